package org.sanwu.app.window.shell.look;

import com.formdev.flatlaf.extras.FlatSVGIcon;
import java.awt.Color;
import java.awt.Component;
import java.util.Locale;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JToggleButton;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;
import org.sanwu.app.text.Tone;

/** The program's line icons. Each takes the colour of the text that it stands beside. */
public enum Icons {
    HOME,
    ANALYSE,
    LIBRARY,
    SEARCH,
    LESSONS,
    PUZZLES,
    CLASS,
    TABLES,
    RULES,
    FIRST,
    PREVIOUS,
    NEXT,
    LAST,
    UP,
    DOWN,
    UNDO,
    REDO,
    ADD,
    DELETE,
    CLOSE,
    CHECK,
    EDIT,
    COPY,
    PASTE,
    IMPORT,
    EXPORT,
    ROTATE,
    RESTORE,
    MIRROR,
    SWAP,
    RINGS,
    ERASER,
    ARROW,
    RING,
    LETTER,
    PLAY,
    STOP,
    HINT,
    WARNING,
    INFO,
    QUESTION,
    STAR,
    SETTINGS,
    MORE,
    SHUFFLE,
    PRESENT,
    THEME,
    FLAG,
    USER,
    COMMENT,
    BOLD,
    ITALIC,
    HEADING,
    BULLETS,
    NUMBERS,
    FOLDER,
    EYE,
    DOCUMENT,
    TAG,
    LANGUAGE,
    KEYBOARD,
    PICTURE;

    /** At the size for buttons and menus. */
    public Icon icon() {
        return icon(16);
    }

    public Icon icon(int size) {
        return drawn(size, new FlatSVGIcon.ColorFilter((owner, black) -> ink(owner)));
    }

    public Icon icon(int size, Tone tone) {
        return drawn(size, new FlatSVGIcon.ColorFilter(black -> Look.colour(tone)));
    }

    private Icon drawn(int size, FlatSVGIcon.ColorFilter filter) {
        return new FlatSVGIcon("icons/" + name().toLowerCase(Locale.ROOT) + ".svg", size, size).setColorFilter(filter);
    }

    private static Color ink(@Nullable Component owner) {
        if (owner instanceof JButton button && button.isDefaultButton())
            return UIManager.getColor("Button.default.foreground");
        if (owner instanceof JToggleButton toggle && toggle.isSelected()) return Look.colour(Tone.ACCENT);
        return owner == null ? UIManager.getColor("Label.foreground") : owner.getForeground();
    }
}
