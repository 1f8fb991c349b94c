package org.sanwu.puzzles.puzzle;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sanwu.analysis.notation.Typing;

/**
 * What the side to move has to achieve, in a puzzle or in a lesson's question.
 *
 * @param moves own turns, for the kinds that count them; else 0
 */
public record Goal(Kind kind, int moves) {
    /** The most moves that a goal may name. */
    public static final int MOST_MOVES = 200;

    /** How many safe moves hold a draw when no number is given. */
    public static final int SAFE_MOVES = 4;

    public static final Goal WIN = new Goal(Kind.WIN, 0);
    public static final Goal KEEP = new Goal(Kind.KEEP, 0);

    private static final Pattern NOTATION =
            Pattern.compile("win(?:\\s*in\\s*(\\d{1,9}))?|draw(?:\\s*for\\s*(\\d{1,9}))?");

    public enum Kind {
        /** Win, however long it takes. */
        WIN(0),
        /** Keep the win or the draw; when lost, defend longest. */
        KEEP(0),
        /** As {@link #KEEP}, but a win must be a quickest one. */
        QUICKEST(0),
        /** Do not lose, for so many moves. */
        DRAW(MOST_MOVES),
        /** Win within so many moves. */
        WIN_IN(MOST_MOVES),
        /** Take as many stones as possible at once, or force the first take within so many moves. */
        TAKE(3),
        /** Leave the enemy no way to force the first take within so many of its moves. */
        SAFE(3),
        /** Play one of the author's answers, as for a question on the rules. */
        MARKED(0);

        private final int mostMoves;

        Kind(int mostMoves) {
            this.mostMoves = mostMoves;
        }

        /** The most moves that a goal of this kind may name; 0 if it names none. */
        public int mostMoves() {
            return mostMoves;
        }
    }

    public Goal {
        if (moves > kind.mostMoves || moves < Math.min(1, kind.mostMoves))
            throw new IllegalArgumentException(kind + " " + moves);
    }

    public static Goal winIn(int moves) {
        return new Goal(Kind.WIN_IN, moves);
    }

    public static Goal draw(int safeMoves) {
        return new Goal(Kind.DRAW, safeMoves);
    }

    /** The goal of this kind with the number of moves nearest to the one given. */
    public static Goal nearest(Kind kind, int moves) {
        return new Goal(kind, Math.min(kind.mostMoves, Math.max(1, moves)));
    }

    /** Reads a puzzle's {@code win}, {@code win in 3}, {@code draw} or {@code draw for 5}; throws a {@link PuzzleFault}. */
    public static Goal parse(String text) {
        Matcher match = NOTATION.matcher(Typing.fold(text));
        if (match.matches()) {
            boolean win = match.group().startsWith("win");
            String number = match.group(win ? 1 : 2);
            if (number == null) return win ? WIN : draw(SAFE_MOVES);
            int moves = Integer.parseInt(number);
            if (moves >= 1 && moves <= MOST_MOVES) return win ? winIn(moves) : draw(moves);
        }
        throw PuzzleFault.GOAL.exception(Typing.excerpt(text), MOST_MOVES);
    }

    public boolean isDraw() {
        return kind == Kind.DRAW;
    }

    /** What is left to do after one good move, or nothing if that was the last one that the goal counts. */
    public Optional<Goal> afterMove() {
        if (kind == Kind.WIN) return Optional.of(this);
        return moves <= 1 || kind == Kind.SAFE ? Optional.empty() : Optional.of(new Goal(kind, moves - 1));
    }

    /** The notation of puzzles. */
    @Override
    public String toString() {
        return switch (kind) {
            case WIN, KEEP, QUICKEST, MARKED -> kind.name().toLowerCase(Locale.ROOT);
            case WIN_IN -> "win in " + moves;
            case DRAW -> "draw for " + moves;
            case TAKE -> "take in " + moves;
            case SAFE -> "safe for " + moves;
        };
    }
}
