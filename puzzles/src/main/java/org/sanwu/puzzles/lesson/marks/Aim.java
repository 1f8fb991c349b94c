package org.sanwu.puzzles.lesson.marks;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sanwu.analysis.notation.Typing;

/**
 * What makes an answer right: the mark {@code [%goal ...]}.
 *
 * @param moves own turns, for the kinds that count them; else 0
 */
public record Aim(Kind kind, int moves) {
    public static final Aim RESULT = new Aim(Kind.RESULT, 0);

    private static final Pattern NOTATION =
            Pattern.compile("([a-z]+)(?:\\s+(?:within|in|for)\\s+([1-9]\\d{0,2})(?:\\s+moves?)?)?");

    public enum Kind {
        /** Keep the win or the draw; when lost, defend longest. */
        RESULT(0),
        /** As {@link #RESULT}, but a win must be a quickest one. */
        QUICKEST(0),
        /** Do not lose. */
        DRAW(0),
        /** Win within so many moves. */
        WIN(200),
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

        /** The most moves that an aim of this kind may name; 0 if it names none. */
        public int mostMoves() {
            return mostMoves;
        }

        private String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Aim {
        if (moves > kind.mostMoves || moves < Math.min(1, kind.mostMoves))
            throw new IllegalArgumentException(kind + " " + moves);
    }

    /** The aim of this kind with the number of moves nearest to the one given. */
    public static Aim nearest(Kind kind, int moves) {
        return new Aim(kind, Math.min(kind.mostMoves, Math.max(1, moves)));
    }

    static Optional<Aim> parse(String text) {
        Matcher match = NOTATION.matcher(Typing.fold(text));
        if (!match.matches()) return Optional.empty();
        if (match.group().equals("win")) return Optional.of(RESULT);
        int moves = match.group(2) == null ? 0 : Integer.parseInt(match.group(2));
        return Arrays.stream(Kind.values())
                .filter(kind -> kind.word().equals(match.group(1)) && moves <= kind.mostMoves)
                .map(kind -> nearest(kind, moves))
                .findFirst();
    }

    @Override
    public String toString() {
        if (moves == 0 || (moves == 1 && kind != Kind.WIN)) return kind.word();
        return kind.word() + (kind == Kind.SAFE ? " for " : " within ") + moves + (moves == 1 ? " move" : " moves");
    }
}
