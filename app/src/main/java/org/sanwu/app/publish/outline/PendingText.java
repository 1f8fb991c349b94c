package org.sanwu.app.publish.outline;

import java.util.ArrayList;
import java.util.List;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.app.publish.Html;
import org.sanwu.app.publish.Markdown;
import org.sanwu.app.publish.Wording;

/** The moves and words that have been passed since the text last stopped. */
final class PendingText {
    private final List<String> blocks = new ArrayList<>();
    private final List<String> moves = new ArrayList<>();
    private String label = "";

    /** @param role what the move is, such as a wrong one; may be empty */
    void play(Place place, String role) {
        if (!role.isEmpty()) label = role;
        boolean numbered =
                moves.isEmpty() || place.moveNumber() != place.parent().moveNumber();
        moves.add(numbered ? Wording.move(place) : place.move() + Wording.glyphs(place));
    }

    /** Adds a comment that stands before the next move. */
    void say(String markdown) {
        close("", "");
        blocks.addAll(Markdown.blocks(markdown));
    }

    /** Hands over all blocks of markup, ending with the last move's comment and claim, which may be empty. */
    List<String> take(String comment, String claim) {
        close(comment, claim);
        List<String> all = List.copyOf(blocks);
        blocks.clear();
        return all;
    }

    private void close(String comment, String claim) {
        Html lead = new Html().markup(Paragraphs.tag(label));
        if (!moves.isEmpty()) {
            lead.open("span", "class", "moves");
            for (String move : moves) lead.element("span", "whole", move).text(" ");
            lead.close();
        }
        List<String> said = new ArrayList<>(Markdown.blocks(comment));
        if (said.isEmpty()) said.add("");
        said.set(0, Paragraphs.runIn(lead.toString(), said.get(0)));
        String verdict = claim.isEmpty() ? "" : "<p>" + new Html().element("span", "claim", claim) + "</p>";
        said.add(Paragraphs.joined(said.remove(said.size() - 1), verdict));
        said.remove("");
        blocks.addAll(said);
        moves.clear();
        label = "";
    }
}
