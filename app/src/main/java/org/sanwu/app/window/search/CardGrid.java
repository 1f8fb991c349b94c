package org.sanwu.app.window.search;

import java.util.List;
import javax.swing.DefaultListModel;
import javax.swing.JList;
import org.sanwu.app.text.SearchWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.DiagramCell;
import org.sanwu.app.window.shell.look.DiagramCell.Face;
import org.sanwu.app.window.shell.look.DiagramCell.Line;
import org.sanwu.app.window.shell.look.Widgets;

/** Hits as small diagrams that flow in rows. */
final class CardGrid extends JList<Card> {
    private static final int BOARD = 148;

    private final DefaultListModel<Card> cards = new DefaultListModel<>();

    CardGrid() {
        setModel(cards);
        Widgets.named(this, "hits", Text.of("search.hits"));
        setOpaque(false);
    }

    /** Shows the hits so far, which only grow until they are none. Those from the library say where they stand. */
    void show(List<Card> found, boolean withSources) {
        if (found.isEmpty()) {
            cards.clear();
            DiagramCell.tiles(this, BOARD, withSources ? 4 : 2, CardGrid::face);
        }
        cards.addAll(found.subList(cards.size(), found.size()));
    }

    private static Face face(Card card) {
        // The tip begins with our own words, so Swing never takes a comment for HTML.
        String value = card.value().map(SearchWords::value).orElseGet(card::verdict);
        return new Face(
                card.diagram(),
                card.comment().isEmpty() ? value : value + " · " + card.excerpt(),
                new Line(card.verdict(), null, card.tone()),
                new Line(card.facts()),
                new Line(card.origin()),
                new Line(card.place()));
    }
}
