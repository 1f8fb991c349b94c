package org.sanwu.app.publish.outline;

import java.util.List;
import org.sanwu.app.publish.Edition;
import org.sanwu.app.publish.Html;
import org.sanwu.app.publish.Markdown;
import org.sanwu.app.publish.outline.Block.Paragraph;

/** Joins and measures the markup of running text. */
public final class Paragraphs {
    /** Millimetres that an average letter takes for each point of type size. */
    private static final double LETTER = 0.165;

    /** The height of a line, likewise. */
    private static final double LINE = 0.45;

    private Paragraphs() {}

    /** About how many millimetres so many lines take. */
    static double height(double lines, Edition edition) {
        return lines * LINE * edition.typeSize();
    }

    /** Both, with the second's first paragraph carrying on the first's last. */
    static String joined(String first, String second) {
        return first.stripTrailing().endsWith("</p>") && second.startsWith("<p>")
                ? first.substring(0, first.lastIndexOf("</p>")) + " " + second.substring("<p>".length())
                : first + second;
    }

    /** A word such as "Hint" to begin a paragraph with; nothing for an empty one. */
    static String tag(String word) {
        return word.isEmpty()
                ? ""
                : new Html().element("span", "tag", word).text(" ").toString();
    }

    /** Puts some words at the start of the first paragraph, or before whatever else comes first. */
    static String runIn(String lead, String blocks) {
        if (lead.isEmpty()) return blocks;
        return blocks.startsWith("<p>")
                ? "<p>" + lead + blocks.substring("<p>".length())
                : "<p>" + lead + "</p>" + blocks;
    }

    static double lines(List<Paragraph> text, double width, Edition edition) {
        return text.stream()
                .mapToDouble(paragraph -> lines(paragraph.markup(), width, edition))
                .sum();
    }

    /** About how many lines the markup takes in a column so many millimetres wide, with the gaps between its blocks. */
    public static double lines(String markup, double width, Edition edition) {
        double lines = 0;
        for (String block : markup.split("</(?:p|li|h4|tr)>|<br />", -1)) {
            double letters = letters(block.replaceAll("<[^>]*>", "").strip());
            if (letters > 0) lines += Math.ceil(letters * LETTER * edition.typeSize() / width) + 0.3;
        }
        return lines;
    }

    /** About how many Latin letters are as wide as the text. */
    public static double letters(String text) {
        return text.codePoints().mapToDouble(c -> Markdown.isWide(c) ? 2.1 : 1).sum();
    }
}
