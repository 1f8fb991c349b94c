package org.sanwu.puzzles.lesson.check;

import java.util.Optional;
import org.sanwu.analysis.rules.Move;

/**
 * What a legal move is worth as the answer to a question.
 *
 * @param moves the number that its kind speaks of, or 0
 * @param refutation the enemy's reply that shows why a wrong move fails, where there is one
 */
public record Answer(Move move, Kind kind, int moves, Optional<Move> refutation) {
    public enum Kind {
        RIGHT,
        /** Meets the aim by winning in so many moves, though there is a quicker win. */
        RIGHT_BUT_SLOWER,
        /** Wins in so many moves, which is more than was asked. It is no mistake. */
        SLOWER,
        DRAWS,
        /** The enemy wins in so many moves. */
        LOSES,
        /** Loses in so many moves, where another defence lasts longer. */
        SHORTER_DEFENCE,
        /** Does not win in so many moves, and nothing more is proved. */
        NO_WIN_IN_TIME,
        /** Forces no take in so many moves. */
        NO_TAKE,
        /** Another move takes so many stones. */
        TAKES_FEWER,
        /** The enemy forces a take in so many moves. */
        ALLOWS_TAKE,
        /** It is not among the author's answers, and nothing is proved against it. */
        NOT_ASKED
    }

    static Answer of(Move move, Kind kind, int moves) {
        return new Answer(move, kind, moves, Optional.empty());
    }

    public boolean isRight() {
        return kind == Kind.RIGHT || kind == Kind.RIGHT_BUT_SLOWER;
    }
}
