package org.sanwu.app.window.study;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Font;
import java.awt.FontMetrics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.swing.JComponent;

/** The fonts of the tree, and the measured words of its comments, which are kept from one layout to the next. */
final class TreeType {
    /** A word of a comment with its width. */
    record Measured(Prose.Word word, int width) {}

    private final FontMetrics[] styles = new FontMetrics[4];
    private final FontMetrics small;
    private Map<String, List<Measured>> comments = new HashMap<>();
    private Map<String, List<Measured>> earlier = Map.of();

    TreeType(JComponent component) {
        Font font = component.getFont();
        for (int style = 0; style < styles.length; style++)
            styles[style] = component.getFontMetrics(font.deriveFont(style));
        small = component.getFontMetrics(font.deriveFont(font.getSize2D() * 0.85f));
    }

    /** The metrics for a {@link Font#getStyle()}. */
    FontMetrics of(int style) {
        return styles[style];
    }

    FontMetrics small() {
        return small;
    }

    int rowHeight() {
        return styles[Font.PLAIN].getHeight() + UIScale.scale(6);
    }

    /** Forgets the comments that the last layout did not ask for. */
    void startLayout() {
        earlier = comments;
        comments = new HashMap<>(2 * earlier.size());
    }

    List<Measured> words(String comment) {
        return comments.computeIfAbsent(comment, text -> {
            List<Measured> known = earlier.get(text);
            if (known != null) return known;
            return Prose.words(text).stream()
                    .map(word -> new Measured(word, of(word.style()).stringWidth(word.text())))
                    .toList();
        });
    }
}
