package org.sanwu.puzzles.puzzle;

import java.util.Optional;
import java.util.regex.Matcher;
import org.sanwu.analysis.notation.Typing;

/**
 * What the side to move has to achieve.
 *
 * @param moves the pupil's own turns: at most this many to win, or this many safe ones; 0 for a plain win
 */
public record Goal(Kind kind, int moves) {
    /** The most moves that a goal may name. */
    public static final int MOST_MOVES = 200;

    /** How many safe moves hold a draw when no number is given. */
    public static final int SAFE_MOVES = 4;

    public static final Goal WIN = new Goal(Kind.WIN, 0);

    private static final java.util.regex.Pattern NOTATION =
            java.util.regex.Pattern.compile("win(?:\\s*in\\s*(\\d{1,9}))?|draw(?:\\s*for\\s*(\\d{1,9}))?");

    public enum Kind {
        WIN,
        WIN_IN,
        DRAW
    }

    public Goal {
        if (kind == Kind.WIN ? moves != 0 : moves < 1 || moves > MOST_MOVES)
            throw new IllegalArgumentException(kind + " " + moves);
    }

    public static Goal winIn(int moves) {
        return new Goal(Kind.WIN_IN, moves);
    }

    public static Goal draw(int safeMoves) {
        return new Goal(Kind.DRAW, safeMoves);
    }

    /** Reads {@code win}, {@code win in 3}, {@code draw} or {@code draw for 5}; throws a {@link PuzzleFault}. */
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
        return moves == 1 ? Optional.empty() : Optional.of(new Goal(kind, moves - 1));
    }

    /** The notation that {@link #parse} reads. */
    @Override
    public String toString() {
        return switch (kind) {
            case WIN -> "win";
            case WIN_IN -> "win in " + moves;
            case DRAW -> "draw for " + moves;
        };
    }
}
