package org.sanwu.puzzles.sets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.MoveValue;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.puzzles.judging.Glance;
import org.sanwu.puzzles.judging.Judges;
import org.sanwu.puzzles.judging.Objection;
import org.sanwu.puzzles.judging.PlainSearch;
import org.sanwu.puzzles.puzzle.Goal;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.puzzle.Theme;

class BuiltInTest {
    private static final int QUICK_SAMPLE = 12;

    private final PlainSearch plain = new PlainSearch();

    @ParameterizedTest
    @EnumSource(Game.class)
    void aSampleIsProvedAnew(Game game) {
        List<Puzzle> puzzles = new ArrayList<>(BuiltIn.of(game).set().puzzles());
        Collections.shuffle(puzzles, new Random(1));
        puzzles.subList(0, QUICK_SAMPLE).forEach(this::prove);
    }

    @Tag("slow")
    @ParameterizedTest
    @EnumSource(Game.class)
    void everyPuzzleIsProvedAnew(Game game) {
        BuiltIn.of(game).set().puzzles().forEach(this::prove);
    }

    /** By the trainer's judge, and again without it: straight from the tables, or by a plain search. */
    private void prove(Puzzle puzzle) {
        Position position = puzzle.position();
        Goal goal = puzzle.goal();
        assertThat(Objection.to(Judges.withTables(), position, goal, puzzle.solution()))
                .as(puzzle.id())
                .isEmpty();

        boolean small = position.phase() != Phase.PLACE && Material.of(position).isWithin(Material.SMALL);
        List<Move> keys = small ? keysByTables(position, goal) : plain.keys(position, goal.moves());
        assertThat(keys).as(puzzle.id()).containsExactly(puzzle.solution().get(0));
        assertThat(Glance.rank(position, position.legalMoves()).get(0)).isNotEqualTo(keys.get(0));
        if (!small) assertThat(goal.kind()).isEqualTo(Goal.Kind.WIN_IN);
        if (goal.isDraw()) return;
        Position end = position;
        for (Move move : puzzle.solution()) end = end.play(move);
        assertThat(end.result()).contains(Result.winFor(puzzle.side()));
    }

    private static List<Move> keysByTables(Position position, Goal goal) {
        Value enough = switch (goal.kind()) {
            case DRAW -> Value.DRAW;
            case WIN -> Value.win(Integer.MAX_VALUE);
            case WIN_IN -> Value.win(2 * goal.moves() - 1);
            default -> throw new AssertionError(goal);
        };
        return SmallTables.tablebase().moves(position).stream()
                .filter(rated -> rated.probe().known().orElseThrow().compareTo(enough) >= 0)
                .map(MoveValue::move)
                .toList();
    }

    @ParameterizedTest
    @EnumSource(Game.class)
    void noTwoAreTwins(Game game) {
        Set<Setup> images = new HashSet<>();
        for (Chapter chapter : Pgn.read(BuiltIn.of(game).pgn()).chapters()) {
            Setup setup = chapter.start().setup();
            assertThat(images.contains(setup)).as("%s", setup).isFalse();
            for (Symmetry symmetry : game.rules().board().symmetries())
                images.addAll(List.of(
                        setup.transform(symmetry), setup.transform(symmetry).swapColours()));
        }
    }

    @ParameterizedTest
    @CsvSource({"CHENGSAN, 150", "WUFU, 150", "MORRIS, 50"})
    void theyAreSpreadOverPhasesAndDifficulty(Game game, int least) {
        List<Puzzle> puzzles = BuiltIn.of(game).set().puzzles();

        assertThat(puzzles).hasSizeGreaterThanOrEqualTo(least);
        for (Phase phase : List.of(Phase.PLACE, Phase.MOVE))
            assertThat(puzzles)
                    .filteredOn(puzzle -> puzzle.position().phase() == phase)
                    .hasSizeGreaterThan(least / 4);
        assertThat(puzzles)
                .extracting(puzzle -> puzzle.rating() / 200 * 200)
                .contains(800, 1000, 1200, 1400, 1600, 1800);
    }

    @Test
    void everyThemeIsThere() {
        Stream<Theme> themes = BuiltIn.ALL.stream()
                .flatMap(builtIn -> builtIn.set().puzzles().stream())
                .flatMap(puzzle -> puzzle.themes().stream());

        assertThat(themes.distinct()).contains(Theme.values());
    }
}
