package org.sanwu.app.window.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import javax.swing.JComboBox;
import javax.swing.JTabbedPane;
import javax.swing.JTextArea;
import javax.swing.UIManager;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.app.window.board.BoardView;
import org.sanwu.app.window.library.Imports;
import org.sanwu.app.window.shell.Desk;
import org.sanwu.app.window.shell.PageId;
import org.sanwu.app.window.shell.look.Look;
import org.sanwu.app.window.study.TreeView;
import org.sanwu.db.home.DataFolder;
import org.sanwu.puzzles.composing.EarlierMove;
import org.sanwu.puzzles.puzzle.Goal;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.puzzle.Theme;
import org.sanwu.puzzles.sets.PuzzleLibrary;
import org.sanwu.puzzles.sets.PuzzlePgn;
import org.sanwu.puzzles.sets.PuzzleSet;
import org.sanwu.puzzles.training.Grade;
import org.sanwu.puzzles.training.Pupils;
import org.sanwu.puzzles.training.PuzzleAttempt;
import org.sanwu.puzzles.training.Rating;

class PuzzlesIT {
    private static final Position CASE = Notation.position("chengsan WW./.../..B/.....W/B.B/W../... w move 0 0");
    private static final Position TRAP = Notation.position("wufu ...W./...W./.WBW./...BB/B.... w move 0 0");

    @RegisterExtension
    final Desk desk = new Desk();

    private void openWith(Position position, Goal goal) {
        try (DataFolder folder = DataFolder.open(desk.home())) {
            Puzzle puzzle = new Puzzle(position, goal, List.of(), Set.of(Theme.SQUARE), 1100, "");
            PuzzleLibrary.of(folder).add(new PuzzleSet("homework", "Homework", false, List.of(puzzle)));
        }
        desk.setting("puzzles.set", "homework").open(PageId.PUZZLES);
        awaitBoard(position, "");
    }

    private void awaitBoard(Position start, String moves) {
        Position at = start;
        for (Move move : MovePath.parse(start.board(), moves).moves()) at = at.play(move);
        Setup expected = at.setup();
        BoardView board = desk.board();
        desk.await("the board after " + moves, () -> board.diagram().setup().equals(expected));
    }

    private List<PuzzleAttempt> attempts() {
        desk.awaitIdle();
        Pupils pupils = new Pupils(desk.workbench().folder().database());
        return pupils.history(pupils.current()).attempts();
    }

    private void tab(int index) {
        JTabbedPane tabs = desk.find(JTabbedPane.class);
        desk.click(tabs, desk.get(() -> tabs.getBoundsAt(index)), 1);
    }

    @Test
    void failsAPuzzleSeesTheRefutationSolvesItAndFindsTheAttemptAfterARestart() {
        Position fork = Notation.position("chengsan .../.../..W/....../..B/B.W/WB. b move 0 0");
        openWith(fork, Goal.winIn(2));
        desk.awaitText("Black to play and win in 2");

        desk.play("e3-e4");
        desk.awaitText("e3-e4 only draws.");
        awaitBoard(fork, "e3-e4 e5-f6");
        assertThat(attempts()).extracting(PuzzleAttempt::grade).containsExactly(Grade.MISSED);
        desk.screenshot("puzzles-refuted");

        desk.click("Try again");
        awaitBoard(fork, "");
        desk.play("b2-d2");
        awaitBoard(fork, "b2-d2 a1-a4");
        desk.play("e3-d3xa4");
        desk.awaitText("Black has won");
        desk.click("Solution");
        desk.find(TreeView.class);
        desk.press("RIGHT");
        awaitBoard(fork, "b2-d2");
        desk.screenshot("puzzles-solution");

        desk.restart();
        desk.awaitText("Puzzle 1, once more");
        tab(1);
        desk.awaitText("Solved after a mistake");
        assertThat(attempts()).singleElement().satisfies(attempt -> {
            assertThat(attempt.grade()).isEqualTo(Grade.CORRECTED);
            assertThat(attempt.rating().value()).isLessThan(Rating.START.value());
        });
    }

    @Test
    void aMoveIsTheSameByDragByClicksOrTypedAndASlowerWinCostsNothing() {
        openWith(CASE, Goal.winIn(1));
        desk.play("b2-d2");
        desk.awaitText("b2-d2 wins, but slower");
        assertThat(attempts()).isEmpty();
        desk.click("Try again");

        List<Runnable> ways = List.of(
                () -> {
                    desk.drag("g4", "g7");
                    desk.clickPoints("c3");
                },
                () -> desk.clickPoints("g4", "g7", "c3"),
                () -> {
                    desk.fill("answer", "G4-G7 xc3");
                    desk.press("ENTER");
                });
        for (Runnable way : ways) {
            awaitBoard(CASE, "");
            way.run();
            desk.awaitText("White has won");
            JTextArea line = desk.find(JTextArea.class, "1. g4-g7xc3");
            assertThat(desk.get(line::getForeground)).isEqualTo(UIManager.getColor("TextArea.foreground"));
            desk.click("Finish");
            // While the summary is shown, the line is out of the window.
            desk.run(() -> desk.workbench().setTheme(Look.DARK));
            desk.click("Start again");
        }
        assertThat(attempts())
                .extracting(PuzzleAttempt::grade)
                .containsExactly(Grade.SOLVED, Grade.SOLVED, Grade.SOLVED);
    }

    @Tag("slow")
    @Test
    void hintsComeInStepsAndEachPupilHasTheirOwnRecord() {
        openWith(TRAP, Goal.WIN);
        desk.click("Hint");
        desk.awaitText("Square: that is the pattern to aim for.");
        desk.click("Hint");
        desk.awaitText("Move the stone on d3.");
        assertThat(attempts()).isEmpty();
        desk.click("Hint");
        desk.awaitText("Play d3-e3.");
        assertThat(attempts()).extracting(PuzzleAttempt::grade).containsExactly(Grade.MISSED);

        desk.click("Manage pupils");
        desk.click("Add pupils…");
        desk.fill("Names", "小梅");
        desk.click("Add");
        desk.awaitText("1 pupil");
        desk.go(PageId.PUZZLES);
        JComboBox<?> pupils = desk.find(JComboBox.class, "Pupil");
        desk.await("the new pupil", () -> pupils.getItemCount() == 2);
        desk.run(() -> pupils.setSelectedIndex(1));
        desk.awaitText("1 of 1");
        assertThat(attempts()).isEmpty();
    }

    @Tag("slow")
    @Test
    void thePupilGoesOnToMeetTheOtherDefence() {
        Position fork = Notation.position("morris ..B/.../.../..WB../.../.../BWW b move 0 0");
        openWith(fork, Goal.winIn(2));
        desk.play("e4-a7");
        awaitBoard(fork, "e4-a7 c4-a4");
        desk.play("a1-d7xa4");
        desk.awaitText("One other defence needs a different answer.");

        desk.click("Other defence");
        BoardView board = desk.board();
        desk.await(
                "the block on d7", () -> board.diagram().setup().at(Notation.point(fork.board(), "d7")) == Stone.WHITE);
        desk.play("g7-a4xd7");
        desk.awaitText("Black has won");
        assertThat(attempts()).extracting(PuzzleAttempt::grade).containsExactly(Grade.SOLVED);
    }

    @Tag("slow")
    @Test
    void anImportedFalseClaimIsRefutedAndLeftOut() {
        Puzzle right = new Puzzle(CASE, Goal.WIN, List.of(), Set.of(), 0, "");
        Puzzle wrong = new Puzzle(TRAP, Goal.winIn(2), List.of(), Set.of(), 0, "Too quick");
        desk.open(PageId.PUZZLES);
        desk.run(() -> new Imports(desk.workbench()).text(Pgn.write(PuzzlePgn.study("Sheet", List.of(right, wrong)))));

        desk.awaitText("1 puzzle imported, 1 left out");
        desk.awaitText("Puzzle 2 (Too quick): No move meets the goal. d3-e3 wins, but slower: it takes 5 moves.");
        desk.click("OK");
        desk.awaitText("Sheet");
        desk.screenshot("puzzles-sets");
        desk.click("Train this set");
        awaitBoard(CASE, "");
    }

    @Tag("slow")
    @Test
    void aTeacherMinesASetAndCollectsFromIt() {
        desk.open(PageId.PUZZLES);
        tab(2);
        desk.click("Find new…");
        desk.fill("Title of the set", "Monday");
        desk.click("Find puzzles");
        desk.awaitText("Monday");
        PuzzleGrid grid = desk.find(PuzzleGrid.class);
        desk.run(() -> grid.setSelectionInterval(1, 3));
        List<Puzzle> chosen = desk.get(grid::getSelectedValuesList);
        desk.click("Add to a set…");
        JComboBox<?> target = desk.find(JComboBox.class, "Set");
        desk.run(() -> target.setSelectedIndex(1));
        desk.fill("Title of the set", "Three");
        desk.click("Add");
        desk.awaitIdle();

        List<PuzzleSet> sets = PuzzleLibrary.of(desk.workbench().folder()).sets();
        assertThat(sets.subList(5, 7)).extracting(PuzzleSet::title).containsExactly("Monday", "Three");
        assertThat(sets.get(5).puzzles()).hasSize(20);
        assertThat(sets.get(6).puzzles()).isEqualTo(chosen);
    }

    @Test
    void aComposerSeesTheReportAndMakesAPuzzleWithOneClick() {
        desk.open(PageId.ANALYSE);
        desk.run(() -> desk.workbench().studies().openPosition(CASE));
        desk.menu("Make a puzzle of this position");
        desk.awaitText("Added to “My puzzles”: White to play and win in 1");

        desk.menu("Set up");
        assertThat(desk.texts()).noneMatch(text -> text.contains("Make a puzzle"));
        desk.click("Check as a puzzle");
        desk.awaitText("Sound: one solution at every step");
        desk.awaitText("1. b2-d2 (wins in 2)");
        desk.awaitText("My puzzles, puzzle 1");
        desk.screenshot("puzzles-composer");
    }

    @Test
    void aComposerPutsAnIntroductionBeforeAStudy() {
        desk.open(PageId.ANALYSE);
        desk.run(() -> desk.workbench().studies().openPosition(CASE));
        desk.menu("Moves that lead here…");
        EarlierMoves list = desk.find(EarlierMoves.class);
        EarlierMove chosen = desk.get(list::getSelectedValue);
        desk.screenshot("puzzles-retro");

        desk.click("Put before the position");
        awaitBoard(chosen.before(), "");
        desk.press("RIGHT");
        awaitBoard(CASE, "");
    }
}
