package org.sanwu.app.window.explorer;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JList;
import javax.swing.JSpinner;
import javax.swing.JTable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sanwu.analysis.RandomGames;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Mark;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.app.cli.Cli;
import org.sanwu.app.text.Language;
import org.sanwu.app.window.shell.Desk;
import org.sanwu.app.window.shell.PageId;
import org.sanwu.app.window.shell.look.Clipboards;
import org.sanwu.app.window.shell.look.Look;
import org.sanwu.app.window.study.OpenStudy;
import org.sanwu.app.window.study.StudySession;
import org.sanwu.puzzles.lesson.check.LessonCheck;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.repertoire.DrillBook;
import org.sanwu.puzzles.repertoire.Repertoire;

class GamesIT {
    private static final String CLUB = """
            [White "Wang"] [Black "Li"] [Event "Spring Cup"] [Date "2024.03.01"] [Rules "chengsan"] 1. b4 d2 2. f4 d6 1-0
            [White "Li"] [Black "Zhou"] [Event "Spring Cup"] [Date "2024.03.02"] [Rules "chengsan"] 1. d6 b4 2. d2 f4 3. a1 1/2-1/2
            [White "Zhou"] [Black "Wang"] [Event "Club night"] [Date "2025.01.10"] [Rules "chengsan"] 1. b4 d2 2. b2 0-1
            [White "陈明"] [Black "Wang"] [Event "春季赛"] [Date "2023.??.??"] [Rules "chengsan"] 1. g7 b2 1-0
            [White "Li"] [Black "陈明"] [Rules "wufu"] 1. c3 b2 *
            """;

    @RegisterExtension
    final Desk desk = new Desk();

    /** Waits until the rows begin with these cells, joined by bars. */
    private JTable awaitRows(String name, String... rows) {
        JTable table = desk.find(JTable.class, name);
        desk.await(
                "the rows " + List.of(rows),
                () -> table.getRowCount() == rows.length
                        && IntStream.range(0, rows.length)
                                .allMatch(row -> IntStream.range(0, table.getColumnCount())
                                        .mapToObj(column ->
                                                table.getValueAt(row, column).toString())
                                        .collect(Collectors.joining("|"))
                                        .startsWith(rows[row])));
        return table;
    }

    private void click(JTable table, int row, int column, int times) {
        desk.click(table, desk.get(() -> table.getCellRect(row, column, false)), times);
    }

    private String line() {
        return OpenStudy.ask(desk, session -> session.place().toString());
    }

    @Test
    void importsGamesWalksTheExplorerAndTurnsARuleOfThumbIntoALesson() {
        desk.open(PageId.LIBRARY);
        desk.run(() -> Clipboards.copy(CLUB));
        desk.menu("Import from the clipboard");
        JTable games = awaitRows("games", "Zhou|Wang|0–1|2|Club night", "Li|Zhou|½–½", "Wang|Li", "陈明|Wang", "Li|陈明");
        desk.click(games.getTableHeader(), desk.get(() -> games.getTableHeader().getHeaderRect(0)), 1);
        awaitRows("games", "Li|Zhou", "Li|陈明", "Wang", "Zhou", "陈明");

        desk.screenshot("games");

        desk.run(() ->
                desk.workbench().studies().openPosition(Game.CHENGSAN.rules().start()));
        desk.menu("Opening explorer");
        JTable moves = awaitRows("explorer", "b4|3|White won 1, 1 drawn, Black won 1|", "a1|1|White won 1");
        desk.await("a value", () -> !moves.getValueAt(0, 3).toString().isEmpty());
        click(moves, 1, 2, 1);
        desk.awaitText("1 game with a1");
        click(moves, 0, 0, 1);
        click(awaitRows("explorer", "d2|3"), 0, 0, 1);
        awaitRows("explorer", "f4|2", "b2|1");
        assertThat(line()).isEqualTo("b4 d2");
        Cli.pipe("[White \"Zhao\"] [Rules \"chengsan\"] 1. f4 d6 2. b4 0-1", desk.home(), "import", "-");
        awaitRows("explorer", "f4|3|White won 1, 1 drawn, Black won 1", "b2|1");
        desk.awaitText("4 games here");
        desk.screenshot("explorer");

        JList<?> here = desk.find(JList.class, "gamesHere");
        desk.click(here, desk.get(() -> here.getCellBounds(1, 1)), 2);
        desk.await(
                "the turned game at this position",
                () -> moves.getRowCount() == 2 && moves.getValueAt(0, 0).equals("d2"));
        assertThat(line()).isEqualTo("d6 b4");
        desk.menu("Players and result…");
        JComboBox<?> result = desk.find(JComboBox.class, "Result");
        desk.run(() -> result.setSelectedItem(Optional.of(Result.WHITE_WINS)));
        desk.click("Apply");
        awaitRows("explorer", "d2|3|White won 2, 0 drawn, Black won 1", "b6|1");

        desk.go(PageId.SEARCH);
        desk.fill("query", "table:3v3");
        desk.press("ENTER");
        desk.menu("Find a rule of thumb");
        desk.click("lesson.1");
        desk.await("the lesson on the board", () -> desk.workbench().isShowing(PageId.ANALYSE));
        desk.awaitText("Nobody has been here");
        Study lesson = OpenStudy.ask(desk, StudySession::study);
        assertThat(new Lesson(lesson).sections()).hasSize(4);
        assertThat(lesson.chapters().get(0).root().annotations().marks())
                .as("the points of its two nearly formed patterns")
                .isNotEmpty()
                .allMatch(Mark.Ring.class::isInstance);
        desk.screenshot("rule-lesson");
        assertThat(LessonCheck.of(lesson, SmallTables.values()).findings()).isEmpty();
    }

    @Tag("slow")
    @Test
    void findsAPlayersGamesMergesThemAndDrillsTheTree() {
        Cli.pipe(CLUB, desk.home(), "import", "-");
        desk.open(PageId.LIBRARY);
        desk.fill("libraryWords", "wang");
        desk.click("Show the 3 games");
        awaitRows("games", "Zhou|Wang", "Wang|Li", "陈明|Wang");
        desk.click("Merge into one tree…");
        desk.find(JSpinner.class);
        desk.screenshot("games-merge");
        desk.click("Merge");
        desk.await("the tree", () -> desk.workbench().isShowing(PageId.ANALYSE));
        desk.awaitText("3 games merged");
        desk.menu("Opening explorer");
        awaitRows("explorer", "b4|3", "a1|1");

        desk.click("drill.BLACK");
        desk.awaitText("Position 1 of 3");
        desk.play("a1");
        desk.awaitText("Not a1: your tree has d2.");
        desk.screenshot("drill");
        desk.play("d2");
        desk.awaitText("Position 2 of 3");
        desk.play("d6");
        desk.click("Next");
        desk.awaitText("1. g7");
        desk.play("b2");
        desk.click("Next");
        desk.awaitText("You knew 2 of 3 positions.");
        desk.awaitText("0 due · 0 new · 3 waiting · 0 learnt");
        desk.click("End the drill");

        Chapter tree = OpenStudy.ask(desk, StudySession::chapter);
        DrillBook.current(desk.workbench().folder())
                .note(
                        Repertoire.of(tree.top(), Side.WHITE).cards().get(0),
                        true,
                        Instant.now().minusSeconds(700),
                        Optional.of(2L),
                        tree.id());
        desk.go(PageId.LIBRARY);
        desk.awaitText("1 position of White’s repertoire in “3 games merged” is due.");
        desk.screenshot("drill-reminder");
        desk.click("Review");
        desk.awaitText("What does White play here?");
    }

    @Tag("slow")
    @Test
    void manyGamesAreListedAsTheTableIsScrolledInChinese() {
        RandomGames random = new RandomGames(1);
        List<Chapter> games = Stream.generate(
                        () -> random.game(Game.WUFU.rules().start(), 30, 6))
                .limit(700)
                .toList();
        Cli.pipe(Pgn.write(Study.of("联赛", games)), desk.home(), "import", "-");
        desk.setting("language", Language.CHINESE).setting("theme", Look.DARK).open(PageId.ANALYSE);
        desk.run(() -> desk.workbench().studies().openPosition(Game.WUFU.rules().start()));
        desk.menu("开局浏览器");
        desk.awaitText("此局面共 700 局");
        JTable moves = desk.find(JTable.class, "explorer");
        desk.await("a value", () -> !moves.getValueAt(0, 3).toString().isEmpty());
        desk.screenshot("explorer-zh");
        desk.click("在棋谱库中显示这些对局");
        JTable table = desk.find(JTable.class, "games");
        desk.await("the first rows", () -> table.getRowCount() == 500);
        desk.screenshot("games-zh");
        click(table, 499, 0, 1);
        desk.await("the rest", () -> table.getRowCount() == 700);
        assertThat(desk.get(table::getSelectedRows)).containsExactly(499);
    }
}
