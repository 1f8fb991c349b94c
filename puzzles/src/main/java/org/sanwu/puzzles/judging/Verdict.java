package org.sanwu.puzzles.judging;

import java.util.List;
import java.util.stream.Stream;
import org.sanwu.analysis.rules.Move;

/**
 * What one answer is worth.
 *
 * @param moves the winner's own turns to the end of the game, the answer counted if it wins; for
 *     {@link Kind#NO_WIN_IN_TIME} the turns that the goal allowed; else 0
 * @param refutation what follows a mistake, which may be nothing if the game is over
 */
public record Verdict(Move move, Kind kind, int moves, List<Move> refutation) {
    public Verdict {
        refutation = List.copyOf(refutation);
    }

    public enum Kind {
        /** Meets the goal, and no win is quicker. */
        RIGHT,
        /** Meets the goal, though there is a quicker win. */
        RIGHT_BUT_SLOWER,
        /** Wins, but in more moves than the goal allows. It is no mistake. */
        SLOWER,
        DRAWS,
        LOSES,
        /** Does not win in the moves allowed, and nothing more is proved. */
        NO_WIN_IN_TIME
    }

    public boolean passes() {
        return kind == Kind.RIGHT || kind == Kind.RIGHT_BUT_SLOWER;
    }

    public boolean isMistake() {
        return !passes() && kind != Kind.SLOWER;
    }

    /** The move followed by its refutation. */
    public List<Move> line() {
        return Stream.concat(Stream.of(move), refutation.stream()).toList();
    }
}
