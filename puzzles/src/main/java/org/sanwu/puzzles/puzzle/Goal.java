package org.sanwu.puzzles.puzzle;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;

/**
 * What the side to move has to achieve, in a puzzle or in a lesson's question.
 *
 * @param moves own turns, for the kinds that count them; else 0
 * @param stones how many a {@link Kind#GAIN} still lacks, which is more than one after a sacrifice; else 0
 */
public record Goal(Kind kind, int moves, int stones) {
    /** The most moves that a goal may name. */
    public static final int MOST_MOVES = 200;

    /** How many safe moves hold a draw when no number is given. */
    public static final int SAFE_MOVES = 4;

    public static final Goal WIN = new Goal(Kind.WIN, 0);
    public static final Goal KEEP = new Goal(Kind.KEEP, 0);

    private static final Pattern NOTATION = Pattern.compile(
            "(?:(win|take|gain)(?:\\s*in\\s*(?=\\d)|$)|(draw|safe)(?:\\s*for\\s*(?=\\d)|$))(\\d{1,9})?");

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
        /** Be a stone further ahead within so many moves, whatever is given or taken back on the way. */
        GAIN(6),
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

    public Goal(Kind kind, int moves) {
        this(kind, moves, kind == Kind.GAIN ? 1 : 0);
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

    /** Reads a puzzle's goal, such as {@code win}, {@code gain in 3} or {@code draw for 5}; throws a {@link PuzzleFault}. */
    public static Goal parse(String text) {
        String folded = Typing.fold(text);
        if (folded.equals("keep")) return KEEP;
        if (folded.equals("win")) return WIN;
        Matcher match = NOTATION.matcher(folded);
        if (!match.matches()) throw PuzzleFault.GOAL.exception(Typing.excerpt(text), MOST_MOVES);
        String word = Objects.requireNonNullElse(match.group(1), match.group(2));
        Kind kind = word.equals("win") ? Kind.WIN_IN : Kind.valueOf(word.toUpperCase(Locale.ROOT));
        int usual = kind == Kind.DRAW ? SAFE_MOVES : 1;
        int moves = match.group(3) == null ? usual : Integer.parseInt(match.group(3));
        if (moves < 1 || moves > kind.mostMoves) throw PuzzleFault.GOAL.exception(Typing.excerpt(text), kind.mostMoves);
        return new Goal(kind, moves);
    }

    /** Whether it is met only by the end of the game. */
    public boolean isWin() {
        return kind == Kind.WIN || kind == Kind.WIN_IN;
    }

    /** Whether it is to win the game or a stone, rather than to keep or save something. */
    public boolean isAttack() {
        return isWin() || kind == Kind.GAIN || kind == Kind.TAKE;
    }

    /** Whether it is about taking or saving stones, so that the rules alone decide it. */
    public boolean isAboutStones() {
        return kind == Kind.TAKE || kind == Kind.SAFE || kind == Kind.GAIN;
    }

    public boolean isDraw() {
        return kind == Kind.DRAW;
    }

    /** What is left to do after a line that starts with a good move; nothing if the goal is met or the game is over. */
    public Optional<Goal> after(Position start, List<Move> line) {
        Position at = start;
        int played = 0;
        int gained = 0;
        for (Move move : line) {
            boolean own = at.turn() == start.turn();
            if (own) played++;
            gained += own ? move.takes().size() : -move.takes().size();
            at = at.playUnchecked(move);
        }
        if (at.result().isPresent()) return Optional.empty();
        if (played == 0 || kind == Kind.WIN) return Optional.of(this);
        boolean met = played >= moves || kind == Kind.SAFE || (isAboutStones() && gained >= Math.max(1, stones));
        return met
                ? Optional.empty()
                : Optional.of(new Goal(kind, moves - played, kind == Kind.GAIN ? stones - gained : 0));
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
            case GAIN -> "gain in " + moves;
        };
    }
}
