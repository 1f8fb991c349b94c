package org.sanwu.app.window.puzzles;

import java.util.List;
import java.util.stream.Stream;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.app.diagram.Hints;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.puzzles.judging.Exercise;
import org.sanwu.puzzles.judging.Glance;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.puzzle.Theme;

/** One step of help: some words, and something to see on the board. */
record Hint(String words, Hints marks) {
    private static final int CANDIDATES = 3;

    enum Step {
        THEME,
        STONE,
        MOVE
    }

    static Hint of(Step step, Exercise exercise, Move key) {
        return switch (step) {
            case THEME -> new Hint(theme(exercise.puzzle()), Hints.NONE);
            case STONE -> stone(exercise.position(), key);
            case MOVE -> new Hint(Text.of("trainer.hint.move", key), Hints.NONE.move(key, Tone.ACCENT));
        };
    }

    private static String theme(Puzzle puzzle) {
        Theme theme = puzzle.mainTheme().orElse(null);
        if (theme == null) return Text.of("trainer.idea.none");
        String idea = switch (theme) {
            case SACRIFICE -> Text.of("trainer.idea.sacrifice");
            case GREY_STONE_BLOCK -> Text.of("trainer.idea.grey");
            case FORCED_TAKE -> Text.of("trainer.idea.forcedTake");
            case BLOCKADE -> Text.of("trainer.idea.blockade");
            case ZUGZWANG -> Text.of("trainer.idea.zugzwang");
            case RUNNING_MILL -> Text.of("trainer.idea.runningMill");
            case CHOICE_OF_TAKE -> Text.of("trainer.idea.take");
            case DOUBLE_THREAT -> Text.of("trainer.idea.doubleThreat");
            case QUIET_MOVE -> Text.of("trainer.idea.quiet");
            case TWO_STEP_LIMIT -> Text.of("trainer.idea.limit");
            case LONG_DIAGONAL, FIVE_LINE, FOUR_DIAGONAL, THREE_DIAGONAL, SQUARE -> Text.of("trainer.idea.pattern");
            case OPEN_AND_CLOSE -> Text.of("trainer.idea.open");
            case ONLY_WIN -> Text.of("trainer.idea.onlyWin");
            case MAKE_PATTERN -> Text.of("trainer.idea.make");
            case BLOCK -> Text.of("trainer.idea.block");
            case FORCING_MOVES -> Text.of("trainer.idea.forcing");
            case DEFENCE -> Text.of("trainer.idea.defence");
            case PLACING -> Text.of("trainer.idea.placing");
        };
        return Text.of("trainer.hint.theme", theme, idea);
    }

    /** The stone to move. A placement or a lone take has none, so its point is shown among the likeliest others. */
    private static Hint stone(Position position, Move key) {
        Point from = key.from();
        if (from != null) return new Hint(Text.of("trainer.hint.stone", from), Hints.NONE.light(from, Tone.ACCENT));
        if (key.isPass()) return new Hint(Text.of("trainer.hint.move", key), Hints.NONE);
        List<Point> points = Stream.concat(Stream.of(key), Glance.rank(position, position.legalMoves()).stream())
                .map(move -> move.to() == null ? move.takes().get(0) : move.to())
                .distinct()
                .limit(CANDIDATES)
                .sorted()
                .toList();
        Hints lit = Hints.NONE;
        for (Point point : points) lit = lit.light(point, Tone.ACCENT);
        return new Hint(Text.of("trainer.hint.points", points), lit);
    }
}
