package org.sanwu.app.publish;

import org.sanwu.app.publish.Block.Paragraph;

/** Sets running text for paper. */
final class Paragraphs {
    /** Parts the moves of a run; a line may break nowhere else in it. */
    static final char BETWEEN_MOVES = '\t';

    private static final int DEEPEST_INDENT = 4;

    private Paragraphs() {}

    static String html(Paragraph paragraph) {
        Html lead = new Html();
        if (!paragraph.label().isEmpty())
            lead.element("span", "tag", paragraph.label()).text(" ");
        if (!paragraph.moves().isEmpty()) {
            lead.open("span", "class", "moves");
            for (String move : paragraph.moves().split(String.valueOf(BETWEEN_MOVES), -1))
                lead.element("span", "whole", move).text(" ");
            lead.close();
        }
        String text = runIn(lead.toString(), Markdown.html(paragraph.comment()));
        if (!paragraph.claim().isEmpty()) {
            String claim =
                    new Html().element("span", "claim", paragraph.claim()).toString();
            text = text.stripTrailing().endsWith("</p>")
                    ? text.substring(0, text.lastIndexOf("</p>")) + " " + claim + "</p>"
                    : text + "<p>" + claim + "</p>";
        }
        return "<div class=\"depth" + Math.min(paragraph.depth(), DEEPEST_INDENT) + "\">" + text + "</div>";
    }

    /** Markdown that begins with a label, such as "Hint"; nothing for an empty text. */
    static String labelled(String styleClass, String label, String markdown) {
        if (markdown.isBlank()) return "";
        String lead = new Html().element("span", "tag", label).text(" ").toString();
        return "<div class=\"" + styleClass + "\">" + runIn(lead, Markdown.html(markdown)) + "</div>";
    }

    /** Puts some words at the start of the first paragraph, or before whatever else comes first. */
    static String runIn(String lead, String blocks) {
        if (lead.isEmpty()) return blocks;
        return blocks.startsWith("<p>")
                ? "<p>" + lead + blocks.substring("<p>".length())
                : "<p>" + lead + "</p>" + blocks;
    }

    /** About how many lines the markup takes in a column of so many Latin letters, with the gaps between its blocks. */
    static double lines(String markup, int column) {
        double lines = 0;
        for (String block : markup.split("</(?:p|li|h4|tr)>|<br />", -1)) {
            String text = block.replaceAll("<[^>]*>", "").strip();
            int width = text.codePoints().map(c -> Markdown.isWide(c) ? 9 : 4).sum() / 4;
            if (width > 0) lines += Math.ceil((double) width / column) + 0.4;
        }
        return lines;
    }
}
