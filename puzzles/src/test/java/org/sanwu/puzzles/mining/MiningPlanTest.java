package org.sanwu.puzzles.mining;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.engine.sparring.PracticeGame;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.library.StudyLibrary;
import org.sanwu.puzzles.judging.Glance;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.judging.Judges;
import org.sanwu.puzzles.judging.Solution;
import org.sanwu.puzzles.judging.Verdict;
import org.sanwu.puzzles.puzzle.Level;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.puzzle.Theme;

class MiningPlanTest {
    private static final Rules CHENGSAN = Game.CHENGSAN.rules();

    @TempDir
    static Path home;

    private static DataFolder folder;

    @BeforeAll
    static void open() {
        folder = DataFolder.open(home);
        folder.setTablesDirectory(SmallTables.STORE.directory());
    }

    @AfterAll
    static void close() {
        folder.close();
    }

    private static List<Puzzle> mine(Set<Origin> origins, String query, Theme theme, int count, long seed) {
        return new MiningPlan(CHENGSAN, origins, query, theme, null, count, seed, 1)
                .mine(folder, Monitor.NONE)
                .puzzles();
    }

    @Test
    void theSameSeedGivesTheSameSetAndAnotherAnother() {
        Set<Origin> both = Set.of(Origin.TABLES, Origin.SELF_PLAY);
        List<Puzzle> puzzles = mine(both, "", null, 9, 5);

        assertThat(puzzles)
                .hasSize(9)
                .isEqualTo(mine(both, "", null, 9, 5))
                .doesNotContainAnyElementsOf(mine(both, "", null, 9, 6));
        assertThat(puzzles)
                .filteredOn(puzzle -> puzzle.position().phase() == Phase.PLACE)
                .hasSize(3);
    }

    @Test
    void eachPuzzleHasOneKeyAndATryThatLooksBetterAndFails() {
        Judge judge = Judges.withTables();
        for (Puzzle puzzle : mine(Set.of(), "", null, 20, 2)) {
            Position position = puzzle.position();
            Move key = puzzle.solution().get(0);
            Verdict attempt =
                    Solution.tries(judge, position, puzzle.goal()).findFirst().orElseThrow();

            assertThat(judge.solutions(position, puzzle.goal())).containsExactly(key);
            assertThat(attempt.kind()).isIn(Verdict.Kind.DRAWS, Verdict.Kind.LOSES);
            assertThat(Glance.score(position, attempt.move())).isGreaterThan(Glance.score(position, key));
        }
    }

    @Test
    void aThemeOrAQueryNarrowsTheSet() {
        assertThat(mine(Set.of(), "", Theme.GREY_STONE_BLOCK, 2, 1))
                .hasSize(2)
                .allMatch(puzzle -> puzzle.themes().contains(Theme.GREY_STONE_BLOCK));
        assertThat(mine(Set.of(), "table:3v4 depth:17 result:win", null, 3, 1))
                .hasSize(3)
                .allSatisfy(puzzle -> {
                    assertThat(Material.of(puzzle.position())).isEqualTo(new Material(3, 4));
                    assertThat(puzzle.solution()).hasSize(17);
                });
        assertThat(mine(Set.of(), "table:3v3 result:loss depth:24", null, 3, 1)).isEmpty();
        assertThatThrownBy(() -> mine(Set.of(), "table:9v9", null, 3, 1)).hasMessageContaining("NOT_SOLVED");
        assertThatThrownBy(() -> mine(Set.of(), "", Theme.SQUARE, 3, 1)).hasMessageContaining("THEME_NOT_IN_GAME");
    }

    @Tag("slow")
    @Test
    void selfPlayIsSteeredTowardsAPatternThatTheSmallTablesCannotHold() {
        MiningPlan plan = new MiningPlan(Game.WUFU.rules(), Set.of(), "", Theme.LONG_DIAGONAL, null, 1, 1, 1);

        assertThat(plan.mine(folder, Monitor.NONE).puzzles())
                .singleElement()
                .matches(puzzle -> puzzle.themes().contains(Theme.LONG_DIAGONAL));
    }

    @Test
    void ownGamesGiveTheMomentsWhereTheResultChanged() {
        Position won = Notation.position("chengsan .../.../..W/....../..B/B.W/WB. b move 0 0");
        Chapter thrownAway = Chapter.of("", Pgn.readMoves(won, "e3-e4"));
        Chapter wellPlayed = Chapter.of(
                "",
                Pgn.readMoves(
                        Notation.position("chengsan B.B/..W/..B/...W../.W./B../... b move 0 0"), "b2-b4 d3-d2 e5-d5"));
        StudyLibrary.of(folder).add(Study.of("Club night", List.of(thrownAway, wellPlayed)));

        assertThat(mine(Set.of(Origin.GAMES), "", null, 10, 1))
                .extracting(Puzzle::position)
                .contains(won);
    }

    @Test
    void aRealGameOfTheUsersGivesWhatItsPlayersMissed() {
        Rules rules = Game.WUFU.rules();
        PracticeGame game = new RealGames(rules, 4).next(Monitor.NONE);
        StudyLibrary.of(folder)
                .add(Study.of(
                        "Played",
                        Chapter.of("", rules.start())
                                .addLine(MovePath.ROOT, game.moves().subList(0, 20))));
        List<Puzzle> puzzles = new MiningPlan(rules, Set.of(Origin.GAMES), "", null, null, 2, 1, 1)
                .mine(folder, Monitor.NONE)
                .puzzles();
        assertThat(puzzles).hasSize(2).extracting(Puzzle::position).isSubsetOf(game.positions());
    }

    @Test
    void realGamesGiveReachablePuzzlesOfALevelInBothPhasesAndAgainTheSame() {
        MiningPlan plan = new MiningPlan(CHENGSAN, Set.of(Origin.REAL_GAMES), "", null, Level.BEGINNER, 6, 1, 1);
        Harvest harvest = plan.mine(folder, Monitor.NONE);
        assertThat(harvest).isEqualTo(plan.mine(folder, Monitor.NONE));
        assertThat(harvest.puzzles())
                .hasSize(6)
                .allSatisfy(puzzle -> {
                    Position at = CHENGSAN.start();
                    for (Move move : harvest.games().get(puzzle.id())) at = at.play(move);
                    assertThat(at).isEqualTo(puzzle.position());
                    assertThat(puzzle.level()).isEqualTo(Level.BEGINNER);
                })
                .filteredOn(puzzle -> puzzle.position().phase() == Phase.PLACE)
                .hasSize(3);
    }

    @Test
    void miningCanBeCancelled() {
        MiningPlan plan = new MiningPlan(CHENGSAN, Set.of(Origin.SELF_PLAY), "", null, null, 10_000, 1, 1);

        assertThatThrownBy(() -> plan.mine(folder, () -> true)).isInstanceOf(CancellationException.class);
    }
}
