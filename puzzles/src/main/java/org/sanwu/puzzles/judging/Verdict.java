package org.sanwu.puzzles.judging;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.values.Proof;

/**
 * What one answer is worth.
 *
 * @param moves the number that its kind speaks of, {@link #SOME_MOVES} if that is not known, or 0
 * @param refutation what follows a mistake, which may be nothing if the game is over
 */
public record Verdict(Move move, Kind kind, int moves, List<Move> refutation) {
    public static final int SOME_MOVES = -1;

    public Verdict {
        refutation = List.copyOf(refutation);
    }

    public enum Kind {
        /** Meets the goal, and no win is known to be quicker. If it wins, it takes so many moves. */
        RIGHT,
        /** Meets the goal by winning in so many moves, though there is a quicker win. */
        RIGHT_BUT_SLOWER,
        /** Wins in so many moves, which is more than the goal allows. It is no mistake. */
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
        /** Wins a stone in so many moves, which is more than the goal allows. It is no mistake. */
        GAINS_SLOWER,
        /** Wins no stone by force in so many moves. */
        NO_GAIN,
        /** It is not among the author's answers, and nothing is proved against it. */
        NOT_ASKED
    }

    public static Verdict of(Move move, Kind kind, int moves) {
        return new Verdict(move, kind, moves, List.of());
    }

    static Verdict of(Move move, Kind kind, Proof worth) {
        return of(move, kind, worth.isExact() ? worth.moves() : SOME_MOVES);
    }

    public Verdict refutedBy(List<Move> line) {
        return new Verdict(move, kind, moves, line);
    }

    public boolean passes() {
        return kind == Kind.RIGHT || kind == Kind.RIGHT_BUT_SLOWER;
    }

    public boolean isMistake() {
        return !passes() && !isSlow();
    }

    /** Whether it gets there, but not in time. */
    public boolean isSlow() {
        return kind == Kind.SLOWER || kind == Kind.GAINS_SLOWER;
    }

    /** The move followed by its refutation. */
    public List<Move> line() {
        return Stream.concat(Stream.of(move), refutation.stream()).toList();
    }

    /** The enemy's answer that shows why the move fails, given the position in which it was played. */
    public Optional<Move> reply(Position position) {
        return refutation.stream()
                .findFirst()
                .filter(next -> position.playUnchecked(move).turn() != position.turn());
    }
}
