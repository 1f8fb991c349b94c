package org.sanwu.app.window.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javax.swing.JTabbedPane;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.values.Mirrors;
import org.sanwu.app.window.board.BoardView;
import org.sanwu.app.window.shell.Desk;
import org.sanwu.app.window.shell.PageId;
import org.sanwu.app.window.study.TreeView;
import org.sanwu.db.home.DataFolder;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.puzzle.Goal;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.puzzle.Theme;
import org.sanwu.puzzles.sets.BuiltIn;
import org.sanwu.puzzles.sets.PuzzleLibrary;
import org.sanwu.puzzles.sets.PuzzleSet;

/** The ladders as a new pupil meets them, with no table above 4v4. */
class LadderIT {
    @RegisterExtension
    final Desk desk = new Desk();

    private void awaitPuzzle(Puzzle puzzle) {
        BoardView board = desk.board();
        desk.await(
                puzzle.id(),
                () -> board.diagram().setup().equals(puzzle.position().setup()));
    }

    private void solve(Puzzle puzzle) {
        awaitPuzzle(puzzle);
        desk.play(puzzle.solution().get(0).toString());
        desk.awaitText("You have");
    }

    @Test
    void aNewPupilGoesThroughARoundAndAMissIsExplainedGently() {
        List<Puzzle> ladder = BuiltIn.ladder(Game.CHENGSAN).set().puzzles();
        desk.open(PageId.PUZZLES);
        desk.awaitText("1 of 6");
        awaitPuzzle(ladder.get(0));
        desk.screenshot("ladder-first");

        Move idle = ladder.get(0).position().legalMoves().stream()
                .filter(move -> move.takes().isEmpty())
                .findFirst()
                .orElseThrow();
        desk.play(idle.toString());
        desk.awaitText("which blocks your pattern.");
        desk.awaitIdle();
        assertThat(desk.texts()).noneMatch(text -> text.contains("−") || text.contains("Rating"));
        desk.screenshot("ladder-missed");

        desk.click("Next puzzle");
        // After a miss the coach stays with its theme.
        solve(ladder.stream()
                .skip(1)
                .filter(puzzle -> puzzle.mainTheme().equals(ladder.get(0).mainTheme()))
                .findFirst()
                .orElseThrow());
        for (int step = 3; step <= 6; step++) {
            desk.click("Next puzzle");
            desk.awaitText(step + " of 6");
        }
        desk.click("Finish");
        desk.awaitText("1 of 6 solved");
        desk.screenshot("ladder-summary");

        desk.click("Try the unsolved again");
        desk.awaitText("1 of 5");
        awaitPuzzle(ladder.get(0));

        JTabbedPane tabs = desk.find(JTabbedPane.class);
        desk.run(() -> tabs.setSelectedIndex(1));
        desk.awaitText("Rating over time");
        desk.screenshot("ladder-progress");
        desk.menu("Show ratings");
        desk.awaitIdle();
        assertThat(desk.texts()).contains("Latest attempts").noneMatch(text -> text.contains("Rating"));
        desk.screenshot("ladder-progress-unrated");
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"CHENGSAN", "WUFU"})
    void theFirstTwentyCanBeSolvedWithOneMove(Game game) {
        List<Puzzle> first = BuiltIn.ladder(game).set().puzzles().subList(0, 20);
        try (DataFolder folder = DataFolder.open(desk.home())) {
            PuzzleLibrary.of(folder).add(new PuzzleSet("first", "The first twenty", false, first));
        }
        desk.setting("puzzles.set", "first").open(PageId.PUZZLES);
        for (int number = 1; number <= first.size(); number++) {
            desk.awaitText(number + " of 20");
            desk.screenshot("ladder-%s-%02d".formatted(game, number));
            solve(first.get(number - 1));
            desk.click(number < first.size() ? "Next puzzle" : "Finish");
        }
        desk.awaitText("20 of 20 solved");
        desk.screenshot("ladder-" + game + "-summary");
    }

    @Tag("slow")
    @Test
    void aWrongTakeIsExplainedInChinese() {
        Puzzle puzzle = BuiltIn.ladder(Game.WUFU).set().puzzles().stream()
                .filter(each -> each.goal().equals(new Goal(Goal.Kind.GAIN, 1)))
                .findFirst()
                .orElseThrow();
        try (DataFolder folder = DataFolder.open(desk.home())) {
            PuzzleLibrary.of(folder).add(new PuzzleSet("one", "一题", false, List.of(puzzle)));
        }
        Judge judge = new Judge(SmallTables.noValues());
        Move wrong = puzzle.position().legalMoves().stream()
                .filter(move -> !move.takes().isEmpty()
                        && judge.judge(puzzle.position(), puzzle.goal(), move).isMistake())
                .findFirst()
                .orElseThrow();
        desk.setting("language", "CHINESE").setting("puzzles.set", "one").open(PageId.PUZZLES);
        desk.awaitText("净得一子");
        desk.screenshot("ladder-zh-task");

        desk.play(wrong.toString());
        desk.awaitText((puzzle.side() == Side.WHITE ? "黑方" : "白方") + "可以");
        desk.screenshot("ladder-zh-missed");
        desk.click("完成本组");
        desk.awaitText("1 题中解出 0 题");
        desk.screenshot("ladder-zh-summary");
    }

    @Tag("slow")
    @Test
    void theOnlyWinningPlacementIsJudgedWithoutTheWholeGame() {
        Puzzle puzzle = BuiltIn.ladder(Game.CHENGSAN).set().puzzles().stream()
                .filter(each -> each.themes().contains(Theme.ONLY_WIN)
                        && each.position().phase() == Phase.PLACE)
                .findFirst()
                .orElseThrow();
        try (DataFolder folder = DataFolder.open(desk.home())) {
            PuzzleLibrary.of(folder).add(new PuzzleSet("one", "One", false, List.of(puzzle)));
        }
        desk.setting("puzzles.set", "one").open(PageId.PUZZLES);
        desk.awaitText("the only winning move");
        List<Move> keys = Mirrors.of(puzzle.position(), puzzle.solution().get(0));

        desk.play(puzzle.position().legalMoves().stream()
                .filter(move -> !keys.contains(move))
                .findFirst()
                .orElseThrow()
                .toString());
        desk.awaitText(puzzle.side() == Side.WHITE ? "Black can place" : "White can place");
        desk.click("Try again");
        desk.play(keys.get(0).toString());
        desk.awaitText("That move gives nothing away");
        desk.click("Solution");
        desk.find(TreeView.class);
        desk.screenshot("ladder-only-win");
    }
}
