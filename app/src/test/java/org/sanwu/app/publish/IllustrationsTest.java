package org.sanwu.app.publish;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.app.diagram.Detail;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.text.Language;
import org.sanwu.puzzles.lesson.marks.BoardTurn;

class IllustrationsTest {
    private static Chapter chapter(String tags, String moves) {
        return Pgn.read("[Rules \"wufu\"]\n" + tags + "\n" + moves + " *")
                .chapters()
                .get(0);
    }

    @Test
    void aFreePictureNamesNoWinner() {
        String square = "[Position \"wufu ...../.WW../.WW../...../..... b move 0 0\"]\n";
        Place free = chapter(square, "{[%diagram] [%show free]}").top();
        Place played = chapter(square, "{[%diagram]}").top();
        Wording wording = new Wording(Language.ENGLISH);

        assertThat(Illustrations.of(played).shows(Detail.SIDES)).isTrue();
        assertThat(wording.turn(played)).contains("White");
        assertThat(Illustrations.of(free).shows(Detail.SIDES)).isFalse();
        assertThat(wording.turn(free)).isEmpty();
    }

    @Test
    void aStoneBearsTheNumberOfItsMove() {
        Place end = chapter("", "1. c3 d2 2. b3 c1 3. b4 {[%diagram A **threat**] [%show numbers]}")
                .top()
                .end();

        Diagram diagram = Illustrations.captioned(Diagram.of(end.position()), end);

        assertThat(new TreeMap<>(diagram.numbers())).hasToString("{b3=2, b4=3, c1=2, c3=1, d2=1}");
        assertThat(diagram.caption()).isEqualTo("A threat");
    }

    @Test
    void aKeptViewSurvivesPgnAndHoldsForTheWholeChapter() {
        Chapter upright = chapter("", "1. c3 d2");
        for (int view = 0; view < 8; view++) {
            Chapter read = Pgn.read(Pgn.write(BoardTurn.keep(upright, view)))
                    .chapters()
                    .get(0);

            assertThat(Illustrations.of(read.top().end()).view().index()).isEqualTo(view);
            assertThat(BoardTurn.keep(read, 0).root()).isEqualTo(upright.root());
        }
        assertThat(BoardTurn.faults(chapter("", "{[%view 45]}").root().annotations()))
                .hasSize(1);
    }
}
