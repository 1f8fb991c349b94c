package org.sanwu.puzzles.repertoire;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.studies.tree.Place;

/** One sitting: the cards to ask, along the lines of the tree as far as they go. It belongs to one thread. */
public final class Drill {
    /** More new moves than this are not learnt at one sitting. */
    private static final int NEW_CARDS = 20;

    /** The first is being asked. */
    private final List<Card> pending;

    private final int size;
    private int recalled;
    private boolean missed;

    public Drill(List<Card> cards) {
        pending = new ArrayList<>(cards);
        size = cards.size();
    }

    /** What is due, and then some new cards. */
    public static Drill of(Memory.Standing standing) {
        return new Drill(
                Stream.concat(standing.due().stream(), standing.fresh().stream().limit(NEW_CARDS))
                        .toList());
    }

    public Optional<Card> card() {
        return pending.stream().findFirst();
    }

    public int size() {
        return size;
    }

    public int done() {
        return size - pending.size();
    }

    /** How many were answered at the first try and without help. */
    public int recalled() {
        return recalled;
    }

    /** Whether the card being asked has had a wrong move, or been shown. */
    public boolean isMissed() {
        return missed;
    }

    public void giveUp() {
        missed = true;
    }

    /** Where a right move leads. The next card is then the nearest on that line, if it has one. */
    public Optional<Place> answer(Move move) {
        Optional<Place> after = pending.get(0).answer(move);
        if (after.isEmpty()) {
            missed = true;
            return after;
        }
        if (!missed) recalled++;
        missed = false;
        pending.remove(0);
        pending.stream()
                .filter(card -> card.place().path().startsWith(after.get().path()))
                .min(Comparator.comparingInt(card -> card.place().path().length()))
                .ifPresent(nearest -> Collections.rotate(pending.subList(0, pending.indexOf(nearest) + 1), 1));
        return after;
    }
}
