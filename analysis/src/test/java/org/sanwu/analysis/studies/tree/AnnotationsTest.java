package org.sanwu.analysis.studies.tree;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;

class AnnotationsTest {
    private final Point a1 = Notation.point(Board.GRID, "a1");

    @Test
    void aMoveHasOneVerdictBesideItsOtherGlyphs() {
        Annotations notes = Annotations.NONE
                .withGlyphs(List.of(new Glyph(146)))
                .toggle(Glyph.ONLY_MOVE)
                .toggle(Glyph.GOOD)
                .toggle(Glyph.BRILLIANT);
        assertThat(notes.glyphs().stream().map(Glyph::symbol)).containsExactly("!!", "□", "$146");
        assertThat(notes.toggle(Glyph.BRILLIANT).glyphs()).containsExactly(Glyph.ONLY_MOVE, new Glyph(146));
    }

    @Test
    void drawingAMarkAgainRemovesOrRecoloursIt() {
        Mark green = new Mark.Ring(Mark.Colour.GREEN, a1);
        Mark red = new Mark.Ring(Mark.Colour.RED, a1);
        Mark letter = new Mark.Letter(Mark.Colour.RED, a1, 'A');
        Annotations notes = Annotations.NONE.toggle(letter).toggle(green);
        assertThat(notes.toggle(red).marks()).containsExactly(red, letter);
        assertThat(notes.toggle(green).marks()).containsExactly(letter);
    }

    @Test
    void commandsKeepTheirOrder() {
        Annotations notes = Annotations.NONE
                .withCommands("wrong", List.of("a", "b"))
                .withCommand("hint", "look")
                .withCommand("wrong", "c");
        assertThat(notes.commands()).containsExactly(new NamedCommand("wrong", "c"), new NamedCommand("hint", "look"));
        assertThat(notes.withoutCommand("wrong").command("wrong")).isEmpty();
    }

    @Test
    void aRootHasOneComment() {
        Chapter chapter = Chapter.of("", Game.WUFU.rules().start())
                .annotate(MovePath.ROOT, notes -> notes.withBefore("one").withAfter("two"));
        assertThat(chapter.root().annotations()).isEqualTo(Annotations.NONE.withAfter("one\n\ntwo"));
    }
}
