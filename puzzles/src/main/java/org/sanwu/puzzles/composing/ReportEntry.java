package org.sanwu.puzzles.composing;

import java.util.List;
import java.util.stream.Stream;
import org.sanwu.analysis.rules.Move;

/**
 * One line of a soundness report.
 *
 * @param before the moves from the study's position to the place of the finding
 * @param moves what is found there: a move with what follows it
 * @param length the moves in which a win is forced, where the kind has one; else 0
 */
public record ReportEntry(Kind kind, List<Move> before, List<Move> moves, int length) {
    public ReportEntry {
        before = List.copyOf(before);
        moves = List.copyOf(moves);
    }

    public enum Kind {
        /** A first move that wins in fewer moves than the goal names. */
        SHORTER_WIN,
        /** Another move that meets the goal, at any step of a main defence. */
        SECOND_SOLUTION,
        /** A first move that wins, but too slowly for the goal. */
        SLOWER_WIN,
        /** A tempting first move, with its refutation. */
        TRY;

        /** Whether it makes the study unsound. */
        public boolean isFlaw() {
            return this == SHORTER_WIN || this == SECOND_SOLUTION;
        }
    }

    /** The whole line from the study's position. */
    public List<Move> line() {
        return Stream.concat(before.stream(), moves.stream()).toList();
    }
}
