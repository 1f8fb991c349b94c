package org.sanwu.app.window.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Font;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.JLabel;
import org.junit.jupiter.api.Test;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Node;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.studies.tree.TreeBuilder;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.window.study.TreeLayout.Kind;
import org.sanwu.app.window.study.TreeLayout.Piece;

class TreeLayoutTest {
    private static final Position START = Game.MORRIS.rules().start();
    private static final String FORKED = "1. d6 d2 (1... b4 2. f4 (2. a1) g4) 2. f4";

    private static TreeLayout layOut(Node root, TreeFacts facts, int width, String... folded) {
        return new TreeLayout(
                new TreeLayout.Content(root, facts, path -> List.of(folded).contains(path.toString()), notes -> ""),
                new TreeType(new JLabel()),
                width);
    }

    private static List<String> rows(TreeLayout layout) {
        return layout.rows().stream()
                .map(row -> row.pieces().stream()
                        .filter(piece -> !piece.text().isBlank()
                                && (piece.kind() != Kind.MOVE || !piece.place().isRoot()))
                        .map(piece -> piece.text().strip())
                        .collect(Collectors.joining(" ", ">".repeat(row.depth()), "")))
                .toList();
    }

    @Test
    void variationsAreBlocksAndTheLineGoesOnWithItsNumber() {
        assertThat(rows(layOut(Pgn.readMoves(START, FORKED), TreeFacts.none(), 2000)))
                .containsExactly("1. d6 d2", ">1… b4 2. f4", ">>2. a1", ">2… g4", "2. f4");
    }

    @Test
    void aFoldedVariationShowsItsFirstMoveAndHowManyFollow() {
        assertThat(rows(layOut(Pgn.readMoves(START, FORKED), TreeFacts.none(), 2000, "d6 b4")))
                .containsExactly("1. d6 d2", ">1… b4 +3", "2. f4");
    }

    @Test
    void commentsWrapInEnglishAndChineseAndLongWordsAreCut() {
        String comment = "A **mill** ".repeat(9) + "成三棋的开局，".repeat(9) + "x".repeat(90);
        Node root = new TreeBuilder(START)
                .annotate(notes -> notes.withAfter(comment))
                .build();
        List<Piece> pieces = layOut(root, TreeFacts.none(), 300).rows().stream()
                .flatMap(row -> row.pieces().stream())
                .filter(piece -> piece.kind() == Kind.WORD)
                .toList();
        assertThat(pieces).allMatch(piece -> piece.x() + piece.width() <= 300);
        assertThat(pieces.stream().map(Piece::text).collect(Collectors.joining()))
                .isEqualTo(comment.replace("*", ""));
        assertThat(pieces.stream().filter(piece -> piece.style() == Font.BOLD).map(Piece::text))
                .containsOnly("mill");
    }

    @Test
    void aSlideInACommentIsNotBrokenAtItsHyphen() {
        assertThat(Prose.words("A two-step d3-e3xd2, then a1-a4"))
                .extracting(Prose.Word::text)
                .containsExactly("A ", "two-", "step ", "d3-e3xd2, ", "then ", "a1-a4");
    }

    @Test
    void markdownKeepsItsListsAndHtmlStaysText() {
        String shown = Prose.words("Plans:\n\n3. one\n4. <img src='x'>\n\n- [two](y)").stream()
                .map(word -> (word.startsLine() ? "|" : "") + word.text())
                .collect(Collectors.joining());
        assertThat(shown).isEqualTo("Plans:|3. one|4. <img src='x'>|• two");
    }

    @Test
    void aCommentIsReadAsItsPreviewReadsIt() {
        assertThat(Prose.words("**小方：**占角").stream()
                        .filter(word -> word.style() == Font.BOLD)
                        .map(Prose.Word::text)
                        .collect(Collectors.joining()))
                .isEqualTo("小方：");
        assertThat(Prose.words("a | b\n--|--\n1 | 2").stream()
                        .map(word -> (word.startsLine() ? "|" : "") + word.text())
                        .collect(Collectors.joining()))
                .isEqualTo("a · b|1 · 2");
    }

    @Test
    void aMoveSpoilsOnlyWhenBothValuesAreKnownAndTheResultGetsWorse() {
        Values tables = SmallTables.values();
        Position start = Notation.position(AnalyseIT.ONE_WAY_TO_WIN);
        Chapter chapter = Chapter.of("", start);
        for (Move move : start.legalMoves()) chapter = chapter.add(MovePath.ROOT, move);
        TreeFacts facts = TreeFacts.none().update(chapter.root(), tables, Monitor.NONE);
        TreeFacts unsolved = TreeFacts.none().update(chapter.root(), SmallTables.noValues(), Monitor.NONE);

        List<Place> moves = chapter.top().children();
        assertThat(moves.stream().filter(place -> facts.spoilt(place).isEmpty()))
                .hasSize(1);
        for (Place place : moves) {
            assertThat(facts.worth(place).flatMap(Proof::value))
                    .isEqualTo(
                            SmallTables.tablebase().probe(start, place.move()).known());
            assertThat(unsolved.worth(place)).isEmpty();
        }
    }

    @Test
    void pastedTextIsARecordOnlyIfItNamesItsOwnStart() {
        assertThat(List.of("[Rules \"wufu\"]\n1. c3", AnalyseIT.ONE_WAY_TO_WIN, "********/O*******/@******* w p p"))
                .allMatch(Pasting::isRecord);
        assertThat(List.of("1. d6 {[%csl Ga1] and/or} d2 1/2-1/2", "a1-a4 1/2-1/2"))
                .noneMatch(Pasting::isRecord);
    }
}
