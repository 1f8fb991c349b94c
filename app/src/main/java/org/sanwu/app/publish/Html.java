package org.sanwu.app.publish;

import java.util.ArrayDeque;
import java.util.Deque;
import org.sanwu.analysis.work.Resources;

/** Builds well-formed markup in which nothing that an author wrote can become a tag. */
public final class Html {
    private final StringBuilder out = new StringBuilder();
    private final Deque<String> open = new ArrayDeque<>();

    /** Opens an element; the attributes are names and values in turn. */
    public Html open(String tag, String... attributes) {
        out.append('<').append(tag);
        for (int i = 0; i < attributes.length; i += 2) {
            out.append(' ')
                    .append(attributes[i])
                    .append("=\"")
                    .append(escape(attributes[i + 1]))
                    .append('"');
        }
        out.append('>');
        open.push(tag);
        return this;
    }

    public Html close() {
        out.append("</").append(open.pop()).append('>');
        return this;
    }

    public Html text(String text) {
        return markup(escape(text));
    }

    /** A whole element of one class that holds text. */
    public Html element(String tag, String styleClass, String text) {
        return wrap(tag, styleClass, escape(text));
    }

    /** The same around what is markup already. */
    public Html wrap(String tag, String styleClass, String markup) {
        return open(tag, "class", styleClass).markup(markup).close();
    }

    /** Adds what is markup already. */
    public Html markup(String markup) {
        out.append(markup);
        return this;
    }

    @Override
    public String toString() {
        return out.toString();
    }

    public static String escape(String text) {
        return printable(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    /** The text without the characters that XML forbids, any one of which would abort an export. */
    public static String printable(String text) {
        StringBuilder kept = new StringBuilder(text.length());
        text.codePoints().filter(Html::isPrintable).forEach(kept::appendCodePoint);
        return kept.toString();
    }

    private static boolean isPrintable(int c) {
        if (c < ' ') return c == '\n' || c == '\t';
        return Character.getType(c) != Character.SURROGATE && c != 0xFFFE && c != 0xFFFF;
    }

    /** A style sheet or script that ships with the program. */
    public static String resource(String name) {
        return Resources.text(Html.class, "/publish/" + name).replace("\r\n", "\n");
    }
}
