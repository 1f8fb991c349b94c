package org.sanwu.app.window.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import javax.swing.JList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.app.diagram.Hints;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.board.BoardView;
import org.sanwu.app.window.shell.Desk;
import org.sanwu.app.window.shell.PageId;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.library.StudyLibrary;

class SearchToolIT {
    private static final Position WON = Notation.position("chengsan B../.B./B../....../.../..W/WW. w move 0 0");

    @RegisterExtension
    final Desk desk = new Desk();

    private Setup onBoard() {
        BoardView board = desk.board();
        return desk.get(() -> board.diagram().setup());
    }

    @Test
    void theBoardLeadsToItsWhatIfMapItsOtherPlacesAndItsLikes() {
        Position turned = WON.setup()
                .swapColours()
                .validate()
                .transform(WON.board().symmetries().get(9));
        try (DataFolder folder = DataFolder.open(desk.home())) {
            StudyLibrary.of(folder)
                    .add(Study.of("Club evening", Chapter.of("Round two", Pgn.readMoves(turned, "{Seen it before.}"))));
        }
        desk.open(PageId.ANALYSE);
        desk.run(() -> desk.workbench().studies().openPosition(WON));
        desk.menu("What-if map");
        desk.awaitText("Click a stone");
        desk.clickPoints("f2");
        desk.awaitText("With the stone from f2 elsewhere");
        BoardView board = desk.board();
        Map<Point, Hints.Label> labels = desk.get(() -> board.diagram().hints().labels());
        assertThat(labels).hasSize(24 - 6 + 1);
        for (Point target : WON.board().points(WON.setup().vacant())) {
            Setup moved = WON.setup()
                    .with(Notation.point(WON.board(), "f2"), Stone.NONE)
                    .with(target, Stone.WHITE);
            assertThat(labels.get(target).tone())
                    .isEqualTo(Tone.of(desk.workbench()
                            .folder()
                            .tables()
                            .probe(moved.validate())
                            .known()
                            .orElseThrow()
                            .outcome()));
        }
        assertThat(labels.get(Notation.point(WON.board(), "g4")).text()).isEqualTo("W1");
        desk.awaitText("In 1 other place");
        desk.screenshot("search-what-if");

        desk.clickPoints("g4");
        desk.awaitText("With the stone from g4 elsewhere");
        assertThat(onBoard()).hasToString("chengsan B../.B./B../.....W/.../.../WW. w move 0 0");

        desk.menu("Positions like this one");
        // A win in one, and what is within a move of that.
        desk.awaitText(
                "table:3v3 result:win depth:[0 TO 3] own.patterns:0 enemy.patterns:0 own.threats:1 enemy.threats:1");
        desk.awaitText(" won");
        desk.screenshot("search-similar");

        desk.run(() -> desk.workbench().studies().openPosition(WON));
        desk.awaitText("other place");
        JList<?> places = desk.find(JList.class, "elsewhere");
        desk.click(places, desk.get(() -> places.getCellBounds(0, 0)), 2);
        desk.await("the study", () -> board.diagram().setup().equals(turned.setup()));
    }
}
