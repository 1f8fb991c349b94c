package org.sanwu.puzzles.repertoire;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.tree.Glyph;
import org.sanwu.analysis.studies.tree.Place;

/**
 * What one side is to play in a tree.
 *
 * @param cards in the order of the tree
 */
public record Repertoire(List<Card> cards) {
    public Repertoire {
        cards = List.copyOf(cards);
    }

    /** Leaves out the side's moves that are marked as mistakes, with all that follows them, and those that are forced. */
    public static Repertoire of(Place top, Side side) {
        Map<Position, List<Place>> answers = new LinkedHashMap<>();
        Deque<Place> waiting = new ArrayDeque<>(List.of(top));
        while (!waiting.isEmpty()) {
            Place place = waiting.pop();
            boolean own = place.position().turn() == side;
            List<Place> next = place.children().stream()
                    .filter(child -> !own
                            || Collections.disjoint(
                                    child.annotations().glyphs(), List.of(Glyph.MISTAKE, Glyph.BLUNDER)))
                    .toList();
            if (own && !next.isEmpty() && place.position().legalMoves().size() > 1)
                answers.computeIfAbsent(place.position(), unused -> new ArrayList<>())
                        .addAll(next);
            for (int i = next.size() - 1; i >= 0; i--) waiting.push(next.get(i));
        }
        return new Repertoire(answers.values().stream().map(Card::new).toList());
    }
}
