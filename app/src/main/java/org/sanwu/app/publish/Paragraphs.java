package org.sanwu.app.publish;

import java.util.ArrayList;
import java.util.List;
import org.sanwu.app.publish.Block.Paragraph;

/** Sets running text for paper. */
final class Paragraphs {
    private static final int DEEPEST_INDENT = 4;

    private Paragraphs() {}

    /**
     * The blocks that a run of moves and the Markdown comment after it make. Any part may be empty.
     *
     * @param label what a question's variation is: a wrong move or a further answer
     */
    static List<String> markup(String label, List<String> moves, String comment, String claim) {
        Html lead = new Html();
        if (!label.isEmpty()) lead.element("span", "tag", label).text(" ");
        if (!moves.isEmpty()) {
            lead.open("span", "class", "moves");
            for (String move : moves) lead.element("span", "whole", move).text(" ");
            lead.close();
        }
        List<String> blocks = new ArrayList<>(Markdown.blocks(comment));
        if (blocks.isEmpty()) blocks.add("");
        blocks.set(0, runIn(lead.toString(), blocks.get(0)));
        String verdict = claim.isEmpty() ? "" : "<p>" + new Html().element("span", "claim", claim) + "</p>";
        blocks.add(joined(blocks.remove(blocks.size() - 1), verdict));
        blocks.remove("");
        return blocks;
    }

    /** Both, with the second's first paragraph carrying on the first's last. */
    static String joined(String first, String second) {
        return first.stripTrailing().endsWith("</p>") && second.startsWith("<p>")
                ? first.substring(0, first.lastIndexOf("</p>")) + " " + second.substring("<p>".length())
                : first + second;
    }

    static String html(Paragraph paragraph) {
        return "<div class=\"depth" + Math.min(paragraph.depth(), DEEPEST_INDENT) + "\">" + paragraph.markup()
                + "</div>";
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
