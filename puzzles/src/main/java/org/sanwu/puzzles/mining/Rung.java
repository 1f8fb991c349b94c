package org.sanwu.puzzles.mining;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.puzzles.puzzle.Goal;
import org.sanwu.puzzles.puzzle.Goal.Kind;
import org.sanwu.puzzles.puzzle.Level;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.puzzle.Theme;

/**
 * One kind of puzzle that a ladder should have.
 *
 * @param theme one that the puzzle must show, if any
 * @param mostStones on the board, grey ones too
 * @param share its weight among the rungs of its phase
 */
record Rung(
        Phase phase,
        Goal.Kind kind,
        int leastMoves,
        int mostMoves,
        @Nullable Theme theme,
        int mostStones,
        int share) {
    private static final int ANY = 25;

    /** A puzzle goes to the first that fits and has room. */
    private static final List<Rung> ALL = List.of(
            new Rung(Phase.PLACE, Kind.TAKE, 1, 1, Theme.SQUARE, 9, 4),
            new Rung(Phase.PLACE, Kind.TAKE, 1, 1, Theme.FOUR_DIAGONAL, 12, 1),
            new Rung(Phase.PLACE, Kind.TAKE, 1, 1, Theme.FIVE_LINE, 14, 1),
            new Rung(Phase.PLACE, Kind.TAKE, 1, 1, null, 8, 9),
            new Rung(Phase.PLACE, Kind.SAFE, 1, 1, Theme.SQUARE, 9, 4),
            new Rung(Phase.PLACE, Kind.SAFE, 1, 1, null, 9, 8),
            new Rung(Phase.PLACE, Kind.TAKE, 1, 1, null, 18, 4),
            new Rung(Phase.PLACE, Kind.SAFE, 1, 1, null, 18, 4),
            new Rung(Phase.PLACE, Kind.GAIN, 2, 4, Theme.SACRIFICE, ANY, 3),
            new Rung(Phase.PLACE, Kind.GAIN, 2, 2, Theme.DOUBLE_THREAT, 10, 10),
            new Rung(Phase.PLACE, Kind.GAIN, 2, 2, null, ANY, 8),
            new Rung(Phase.PLACE, Kind.GAIN, 1, 1, Theme.CHOICE_OF_TAKE, ANY, 10),
            new Rung(Phase.PLACE, Kind.SAFE, 2, 2, null, ANY, 7),
            new Rung(Phase.PLACE, Kind.GAIN, 3, 3, null, ANY, 13),
            new Rung(Phase.PLACE, Kind.GAIN, 4, 4, null, ANY, 7),
            new Rung(Phase.PLACE, Kind.KEEP, 0, 0, null, 10, 3),
            new Rung(Phase.PLACE, Kind.KEEP, 0, 0, null, 18, 10),
            new Rung(Phase.MOVE, Kind.GAIN, 2, 4, Theme.SACRIFICE, ANY, 6),
            new Rung(Phase.MOVE, Kind.GAIN, 2, 4, Theme.OPEN_AND_CLOSE, ANY, 11),
            new Rung(Phase.MOVE, Kind.GAIN, 1, 4, Theme.TWO_STEP_LIMIT, ANY, 7),
            new Rung(Phase.MOVE, Kind.TAKE, 1, 1, Theme.TWO_STEP_LIMIT, ANY, 3),
            new Rung(Phase.MOVE, Kind.GAIN, 2, 3, Theme.DOUBLE_THREAT, ANY, 12),
            new Rung(Phase.MOVE, Kind.TAKE, 1, 1, null, ANY, 10),
            new Rung(Phase.MOVE, Kind.SAFE, 1, 1, null, ANY, 10),
            new Rung(Phase.MOVE, Kind.GAIN, 1, 1, Theme.CHOICE_OF_TAKE, ANY, 9),
            new Rung(Phase.MOVE, Kind.GAIN, 2, 2, null, ANY, 7),
            new Rung(Phase.MOVE, Kind.SAFE, 2, 2, null, ANY, 8),
            new Rung(Phase.MOVE, Kind.GAIN, 3, 3, null, ANY, 10),
            new Rung(Phase.MOVE, Kind.GAIN, 4, 4, null, ANY, 9),
            new Rung(Phase.MOVE, Kind.WIN_IN, 2, 3, null, ANY, 4),
            new Rung(Phase.MOVE, Kind.KEEP, 0, 0, null, ANY, 2));

    /** Those that can give what is asked for; the result of a placement can be kept only if it can be proved. */
    static List<Rung> of(Rules rules, boolean provable, @Nullable Level level) {
        return ALL.stream()
                .filter(rung -> rung.theme == null || rung.theme.occursIn(rules))
                .filter(rung -> provable || rung.kind != Kind.KEEP || rung.phase != Phase.PLACE)
                .filter(rung -> level == null || rung.reaches(level))
                .toList();
    }

    /** Whether its puzzles are often of that level. */
    private boolean reaches(Level level) {
        return switch (level) {
            case BEGINNER -> leastMoves == 1;
            case EASY ->
                kind != Kind.TAKE && (kind == Kind.SAFE ? leastMoves == 2 : leastMoves == 1 || leastMoves == 2);
            case MEDIUM -> mostMoves >= 2 && kind != Kind.SAFE;
            case HARD -> mostMoves >= 3 || kind == Kind.KEEP;
        };
    }

    boolean fits(Position position, Goal goal) {
        int stones = position.board().size() - Integer.bitCount(position.setup().vacant());
        return position.phase() == phase
                && stones <= mostStones
                && goal.kind() == kind
                && goal.moves() >= leastMoves
                && goal.moves() <= mostMoves;
    }

    boolean fits(Puzzle puzzle) {
        return fits(puzzle.position(), puzzle.goal())
                && (theme == null || puzzle.themes().contains(theme));
    }
}
