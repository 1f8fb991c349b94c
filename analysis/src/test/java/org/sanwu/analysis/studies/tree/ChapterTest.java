package org.sanwu.analysis.studies.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.MoveFault;
import org.sanwu.analysis.rules.Position;

class ChapterTest {
    private static final Position START = Game.MORRIS.rules().start();

    static MovePath path(String moves) {
        return MovePath.parse(Board.RINGS, moves);
    }

    static Chapter chapter(String... lines) {
        Chapter chapter = Chapter.of("", START);
        for (String line : lines)
            chapter = chapter.addLine(MovePath.ROOT, path(line).moves());
        return chapter;
    }

    static String written(Chapter chapter) {
        StringBuilder text = new StringBuilder();
        new TreeVisitor() {
            @Override
            public void move(Place place) {
                text.append(' ').append(place.move());
            }

            @Override
            public boolean startVariation(Place first) {
                text.append(" (");
                return true;
            }

            @Override
            public void endVariation() {
                text.append(')');
            }
        }.visit(chapter.top());
        return text.toString().replace("( ", "(").strip();
    }

    private final Chapter forked = chapter("d6 d2 f4", "d6 b4 f4 g4", "d6 b4 a1", "d6 g7", "a7");

    @Test
    void alternativesAreWrittenAfterTheMoveThatTheyReplace() {
        assertThat(written(forked)).isEqualTo("d6 (a7) d2 (b4 f4 (a1) g4) (g7) f4");
        assertThat(forked.root().size()).isEqualTo(10);
        assertThat(forked.top().stream().skip(1).map(place -> place.move().toString()))
                .containsExactly("d6", "d2", "f4", "b4", "f4", "g4", "a1", "g7", "a7");
    }

    @Test
    void theBuilderReadsWhatTheVisitorWrites() {
        Node root = new RandomStudies(new Random(3)).tree(START, 300, 0.5);
        TreeBuilder builder = new TreeBuilder(START).annotate(none -> root.annotations());
        new TreeVisitor() {
            @Override
            public void move(Place place) {
                builder.play(place.move()).annotate(none -> place.annotations());
            }

            @Override
            public boolean startVariation(Place first) {
                builder.startVariation();
                return true;
            }

            @Override
            public void endVariation() {
                builder.endVariation();
            }
        }.visit(Place.root(root));
        assertThat(builder.build()).isEqualTo(root).hasSameHashCodeAs(root);
    }

    @Test
    void promotingAndDemotingMoveAVariationOnePlace() {
        assertThat(written(forked.promote(path("d6 g7")))).isEqualTo("d6 (a7) d2 (g7) (b4 f4 (a1) g4) f4");
        assertThat(written(forked.promote(path("d6 b4 f4 g4")))).isEqualTo("d6 (a7) b4 (d2 f4) (g7) f4 (a1) g4");
        assertThat(written(forked.demote(path("d6 d2 f4")))).isEqualTo("d6 (a7) b4 (d2 f4) (g7) f4 (a1) g4");
    }

    @Test
    void aMainLineIsFirstAtEveryFork() {
        assertThat(written(forked.makeMainLine(path("d6 b4 a1")))).isEqualTo("d6 (a7) b4 (d2 f4) (g7) a1 (f4 g4)");
    }

    @Test
    void deletingTakesAllThatFollows() {
        assertThat(written(forked.delete(path("d6 d2")))).isEqualTo("d6 (a7) b4 (g7) f4 (a1) g4");
        assertThat(written(forked.delete(MovePath.ROOT))).isEmpty();
    }

    @Test
    void anEditThatChangesNothingReturnsTheSameChapter() {
        assertThat(List.of(
                        forked.addLine(MovePath.ROOT, path("d6 b4").moves()),
                        forked.promote(path("d6 d2")),
                        forked.demote(path("a7")),
                        forked.makeMainLine(path("d6 d2 f4")),
                        forked.paste(MovePath.ROOT, forked.root()),
                        forked.annotate(path("d6"), notes -> notes.withAfter(""))))
                .allSatisfy(edited -> assertThat(edited).isSameAs(forked));
    }

    @Test
    void anEditSharesWhatItLeavesAlone() {
        Chapter edited = forked.annotate(path("d6 d2"), notes -> notes.withAfter("solid"));
        for (String kept : List.of("a7", "d6 b4", "d6 d2 f4"))
            assertThat(edited.at(path(kept)).node())
                    .isSameAs(forked.at(path(kept)).node());
    }

    @Test
    void aPastedBranchIsReplayedFromItsNewPlace() {
        Node branch = forked.annotate(path("d6 b4 a1"), notes -> notes.with(Glyph.GOOD))
                .at(path("d6 b4"))
                .node();
        Place pasted = forked.paste(path("a7"), branch).at(path("a7 b4 a1"));
        assertThat(pasted.position()).isEqualTo(chapter("a7 b4 a1").top().end().position());
        assertThat(pasted.annotations().glyphs()).containsExactly(Glyph.GOOD);
    }

    @Test
    void aBranchWithAnIllegalMoveIsRefusedWithTheRule() {
        Node branch = forked.at(path("d6 b4")).node();
        assertThatThrownBy(() -> chapter("g4").paste(path("g4"), branch))
                .isInstanceOfSatisfying(
                        FaultException.class,
                        e -> assertThat(e.fault().reason()).isEqualTo(MoveFault.OCCUPIED));
    }

    @Test
    void pastingOverKnownMovesKeepsBothComments() {
        Chapter mine = chapter("d6 d2").annotate(path("d6"), notes -> notes.withAfter("mine"));
        Chapter theirs = chapter("d6 b4").annotate(path("d6"), notes -> notes.withAfter("theirs"));
        Chapter both = mine.paste(MovePath.ROOT, theirs.root());
        assertThat(written(both)).isEqualTo("d6 d2 (b4)");
        assertThat(both.at(path("d6")).annotations().after()).isEqualTo("mine\n\ntheirs");
        assertThat(both.paste(MovePath.ROOT, theirs.root())).isSameAs(both);
    }

    @Test
    void aChapterStartsFromAnyNode() {
        Place from = forked.at(path("d6 b4"));
        Chapter started = Chapter.of("Side line", from.node());
        assertThat(started.start()).isEqualTo(from.position());
        assertThat(written(started)).isEqualTo("f4 (a1) g4");
    }

    @Test
    void aSecondTurnInARowGetsANewNumber() {
        Position last = Notation.position("chengsan WW./.../..B/.....W/B.B/W../... w place 1 1");
        Place end = Chapter.of("", last)
                .addLine(MovePath.ROOT, path("d6 a1 a1-d1 d6-f6").moves())
                .top();
        assertThat(end.stream().map(Place::numberedMove))
                .containsExactly("", "1. d6", "1... a1", "2... a1-d1", "3. d6-f6");
    }

    @Test
    void transpositionsAreMarkedWhereLinesMeetAndLinkedInACircle() {
        Chapter chapter = chapter("d6 d2 f4 b4", "f4 d2 d6 b4", "d6 b4 f4 d2");
        Transpositions found = new Transpositions(chapter.root());
        assertThat(found.meetAt(chapter.at(path("f4 d2 d6")).position())).isTrue();
        assertThat(found.meetAt(chapter.at(path("f4 d2")).position())).isFalse();
        assertThat(found.others(chapter.at(path("d6 b4 f4 d2"))).stream().map(Place::toString))
                .containsExactly("f4 d2 d6 b4", "d6 d2 f4 b4");

        Chapter parallel = chapter("d6 d2 f4 b4", "f4 d2 d6 b4");
        assertThat(new Transpositions(parallel.root())
                        .meetAt(parallel.top().end().position()))
                .isFalse();
    }

    @Test
    void aLineOfAHundredThousandPliesNeedsNoDeepStack() {
        Position start = Notation.position("chengsan WW./.../..B/.....W/B.B/W../... w move 0 0");
        List<Move> shuffle = path("g4-g1 c3-c4 g1-g4 c4-c3").moves();
        List<Move> line =
                IntStream.range(0, 100_000).mapToObj(i -> shuffle.get(i % 4)).toList();
        Chapter chapter = Chapter.of("", start).addLine(MovePath.ROOT, line);
        MovePath end = MovePath.of(line);

        Chapter noted = chapter.annotate(end, notes -> notes.withAfter("again"));
        Chapter merged = chapter.paste(MovePath.ROOT, noted.root());
        assertThat(merged).isEqualTo(noted).hasSameHashCodeAs(noted).isNotEqualTo(chapter);
        assertThat(chapter.top().end().path()).isEqualTo(end);
        assertThat(written(chapter.delete(end))).endsWith("g1-g4");
        assertThat(new Transpositions(chapter.root()).others(chapter.top())).hasSize(25_000);
    }
}
