package org.sanwu.app.window.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JList;
import javax.swing.JTextField;
import javax.swing.ListModel;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.endgames.features.FieldTerm;
import org.sanwu.analysis.endgames.outcomes.solver.OutcomeSolver;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Node;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.text.Language;
import org.sanwu.app.window.board.BoardView;
import org.sanwu.app.window.shell.Desk;
import org.sanwu.app.window.shell.PageId;
import org.sanwu.app.window.shell.look.Look;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.library.StudyLibrary;
import org.sanwu.db.search.query.Scope;

class SearchPageIT {
    @RegisterExtension
    final Desk desk = new Desk();

    private String query() {
        JTextField field = desk.find(JTextField.class, "query");
        return desk.get(field::getText);
    }

    private void choose(String name, Object item) {
        JComboBox<?> box = desk.find(JComboBox.class, name);
        desk.post(() -> box.setSelectedItem(item));
    }

    private Object chosen(String name) {
        JComboBox<?> box = desk.find(JComboBox.class, name);
        return desk.get(box::getSelectedItem);
    }

    private void search(String text) {
        desk.fill("query", text);
        desk.press("ENTER");
    }

    private List<Card> cards() {
        desk.awaitIdle();
        ListModel<?> model = desk.find(JList.class, "hits").getModel();
        return desk.get(() -> IntStream.range(0, model.getSize())
                .mapToObj(i -> (Card) model.getElementAt(i))
                .toList());
    }

    private void clickHit(int index, int times) {
        JList<?> hits = desk.find(JList.class, "hits");
        desk.click(hits, desk.get(() -> hits.getCellBounds(index, index)), times);
    }

    @Test
    void aDrawnShapeFindsHitsThatOpenAndGoIntoAStudy() {
        desk.open(PageId.SEARCH);
        desk.screenshot("search-empty");
        choose("own.stones", FieldTerm.is(Field.OWN_STONES, 4));
        choose("enemy.stones", FieldTerm.is(Field.ENEMY_STONES, 3));
        choose("result", FieldTerm.result(Outcome.WIN));
        desk.clickPoints("a1", "d1");
        desk.click("brush.ENEMY");
        desk.clickPoints("d2");
        assertThat(query()).isEqualTo("table:4v3 result:win shape:\"own a1 d1 enemy d2\"");
        desk.awaitText("32,027 positions");
        List<Card> first = cards();
        Board board = Game.CHENGSAN.rules().board();
        assertThat(first)
                .hasSize(SearchRun.PAGE)
                .allSatisfy(card -> assertThat(Stream.of("a1", "d1", "d2")
                                .map(name -> card.position().at(Notation.point(board, name))))
                        .containsExactly(Stone.WHITE, Stone.WHITE, Stone.BLACK));
        clickHit(1, 1);
        desk.screenshot("search-shape");
        desk.click("Show more");
        assertThat(cards())
                .hasSize(2 * SearchRun.PAGE)
                .startsWith(first.toArray(Card[]::new))
                .doesNotHaveDuplicates();
        choose("sorting", Request.Sorting.SHUFFLE);
        assertThat(cards()).hasSize(SearchRun.PAGE).isNotEqualTo(first);
        desk.awaitText("32,027 won");

        Position hit = cards().get(2).position();
        clickHit(2, 2);
        desk.await("the hit on the board", () -> desk.workbench().isShowing(PageId.ANALYSE));
        desk.find(BoardView.class, view -> view.diagram().setup().equals(hit.setup()));
        desk.go(PageId.SEARCH);
        desk.click("Add to a study…");
        desk.fill("newTitle", "Two in a row");
        desk.click("Add");
        StudyLibrary library = StudyLibrary.of(desk.workbench().folder());
        desk.await("the study", () -> !library.list().isEmpty());
        Study study = library.load(library.list().get(0).id()).study();
        assertThat(study.title()).isEqualTo("Two in a row");
        assertThat(study.chapters()).extracting(Chapter::start).containsExactly(hit);
    }

    @Test
    void aCountThatWouldTakeLongCanBeStoppedAndKeepsItsHits() {
        desk.open(PageId.SEARCH);
        String dear =
                IntStream.range(100, 400).mapToObj(moves -> moves + " OR ").collect(Collectors.joining());
        search("result:win (moves:(" + dear + "99) OR winning:1)");
        desk.awaitText("Counting");
        desk.click("Stop");
        desk.awaitText("Stopped; at least 60");
        assertThat(cards()).hasSize(SearchRun.PAGE);
    }

    @Test
    void theFormFollowsTheTextAndKeepsWhatItCannotShow() {
        desk.setting("theme", Look.DARK).open(PageId.SEARCH);
        choose("game", Game.WUFU);
        search(
                "(moves:9 OR moves:11) own.threats:0 NOT key:take table:3v3 depth:[3 TO 15] shape:\"own c3 empty c4 d3\"");
        assertThat(chosen("own.stones")).isEqualTo(FieldTerm.is(Field.OWN_STONES, 3));
        assertThat(chosen("key")).hasToString("NOT key:take");
        assertThat(cards()).hasSize(SearchRun.PAGE);
        desk.screenshot("search-dark");
        desk.fill("depth.most", "");
        desk.click("Remove “Own threats”");
        assertThat(query())
                .isEqualTo("table:3v3 depth:[3 TO *] (moves:9 OR moves:11) NOT key:take shape:\"own c3 empty c4 d3\"");
        choose("game", Game.MORRIS);
        assertThat(query()).isEqualTo("table:3v3 depth:[3 TO *] (moves:9 OR moves:11) NOT key:take");
        search("table:3v3 resutl:win");
        desk.awaitText("Unknown field “resutl” at column 11. Did you mean result?");
        desk.screenshot("search-fault");
    }

    @Tag("slow")
    @Test
    void aTableThatIsNotSolvedIsOfferedAndSearchedOnceItIs() {
        desk.open(PageId.SEARCH);
        search("table:5v3 result:draw");
        desk.awaitText("5v3 is not solved");
        desk.screenshot("search-unsolved");
        desk.click("solveGap");
        desk.awaitText("of memory");
        desk.click("Solve");
        desk.awaitText("Searched 5v3.");
        assertThat(cards()).isNotEmpty().allMatch(card -> card.facts().matches("5v3( · [a-g][1-7]\\S+)?"));
    }

    @Test
    void aTableThatDoesNotFitThisComputerIsNotOffered() {
        desk.open(PageId.SEARCH);
        desk.run(() -> desk.workbench().search().openSearch(Game.WUFU.rules(), "table:9v9"));
        desk.click("solveGap");
        desk.awaitText("Solve 9v9?");
        assertThat(desk.texts()).contains("OK").noneMatch(text -> text.contains("You can work on meanwhile"));
        desk.click("OK");
    }

    @Tag("slow")
    @Test
    void anOutcomeTableAnswersUntilTheQueryNeedsLengths() {
        desk.open(PageId.SEARCH);
        search("table:5v3 result:loss own.patterns:1");
        desk.click("Solve the whole game…");
        desk.click("Cancel");
        new OutcomeSolver(desk.workbench().folder().tables()).solve(Game.CHENGSAN.rules(), 8, Monitor.NONE);
        search("table:5v3 result:win winning:1 best:(*)");
        desk.awaitText("This search needs lengths, which are not solved for 5v3.");
        search("table:5v3 result:win winning:1 NOT next:(own.threats:>0 enemy.patterns:1)");
        desk.awaitText("Results have no length in 5v3.");
        assertThat(cards())
                .hasSize(SearchRun.PAGE)
                .allMatch(card -> card.facts().startsWith("5v3 · no length · "));
        desk.screenshot("search-outcomes");
    }

    @Tag("slow")
    @Test
    void aSavedQueryOfTheLibraryComesBackAfterARestart() {
        try (DataFolder folder = DataFolder.open(desk.home())) {
            Node line = Pgn.readMoves(Game.CHENGSAN.rules().start(), "1. d6 d2 {先手成三} 2. b6");
            StudyLibrary.of(folder).add(Study.of("<html>开局", Chapter.of("第一章", line)));
        }
        desk.setting("language", Language.CHINESE).open(PageId.SEARCH);
        choose("scope", Scope.LIBRARY);
        search("成三 OR depth:>40");
        assertThat(cards()).anyMatch(card -> card.place().equals("1... d2 · 第一章"));
        desk.screenshot("search-library-zh");
        search("成三");
        desk.menu("保存此查询…");
        desk.fill("为这个查询命名", "我的三连");
        desk.click("保存");
        desk.awaitIdle();
        desk.menu("重新开始");
        choose("scope", Scope.PUZZLES);
        desk.restart().awaitIdle();
        desk.click("常用问题");
        desk.click("我的查询");
        desk.click("我的三连");
        assertThat(chosen("scope")).isEqualTo(Scope.LIBRARY);
        assertThat(cards()).extracting(Card::origin).containsExactly("<html>开局");
    }
}
