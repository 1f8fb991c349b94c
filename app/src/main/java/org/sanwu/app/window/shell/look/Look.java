package org.sanwu.app.window.shell.look;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import com.formdev.flatlaf.util.ColorFunctions;
import java.awt.Color;
import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.util.Locale;
import javax.swing.UIManager;
import org.sanwu.app.diagram.Typefaces;
import org.sanwu.app.text.Tone;

/** The two looks. Their colours stand in the properties files under {@code themes}. */
public enum Look {
    LIGHT,
    DARK;

    private static boolean prepared;

    public static Look current() {
        return FlatLaf.isLafDark() ? DARK : LIGHT;
    }

    /** Gives every window this look. */
    public void apply() {
        if (!prepared) prepare();
        FlatLaf.setup(this == DARK ? new FlatDarkLaf() : new FlatLightLaf());
        FlatLaf.updateUI();
    }

    private static void prepare() {
        prepared = true;
        FlatLaf.registerCustomDefaultsSource("themes");
        if (new Font(Font.DIALOG, Font.PLAIN, 12).canDisplay('棋')) {
            // The system supplies the Chinese characters that Inter lacks.
            FlatInterFont.installLazy();
            FlatLaf.setPreferredFontFamily(FlatInterFont.FAMILY);
        } else {
            Font chinese = Typefaces.chinese(false);
            GraphicsEnvironment.getLocalGraphicsEnvironment().registerFont(chinese);
            FlatLaf.setPreferredFontFamily(chinese.getFamily());
        }
    }

    /** The colour of text in this tone. Ask at each painting, as the theme may change. */
    public static Color colour(Tone tone) {
        return UIManager.getColor(key(tone));
    }

    /** A faint background in this tone, on which {@link #colour} can be read. */
    public static Color wash(Tone tone) {
        return ColorFunctions.mix(colour(tone), card(), 0.14f);
    }

    /** The colour of secondary text. */
    public static Color muted() {
        return UIManager.getColor("Sanwu.muted");
    }

    /** The colour of dividing lines. */
    public static Color line() {
        return UIManager.getColor("Sanwu.line");
    }

    /** The background of cards, lists and text fields. */
    public static Color card() {
        return UIManager.getColor("Sanwu.card");
    }

    /** The background of whatever is selected. */
    public static Color selection() {
        return UIManager.getColor("Sanwu.selection");
    }

    static String key(Tone tone) {
        return "Sanwu." + tone.name().toLowerCase(Locale.ROOT);
    }
}
