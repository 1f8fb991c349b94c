package org.sanwu.analysis.studies.pgn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.studies.tree.Annotations;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Glyph;
import org.sanwu.analysis.studies.tree.Header;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Node;
import org.sanwu.analysis.studies.tree.RandomStudies;
import org.sanwu.analysis.studies.tree.Study;

class PgnTest {
    private static final String LESSON = """
            [StudyName "Mills"]
            [StudyTags "openings, 入门"]
            [Study_Description "Two lines&#10;of \\"text\\""]
            [ChapterName "First"]
            [Rules "chengsan"]
            [Result "1-0"]

            {Start here. [%csl Gd6] [%task]}
            1. d6 f4 2. {Now} d7!? $22 {A set {a&#125;, C:\\new [%cal Rd7d5] [%lbl Bd5A] [%note a&#93;b]}
              (2. d5 d7
                (2... a1))
            2... a1 3. d5xa1 1-0
            """;

    private static Chapter chapter(String text) {
        return Pgn.read(text).chapters().get(0);
    }

    @Test
    void readsAndWritesEveryPartOfTheFormat() {
        Study study = Pgn.read(LESSON);
        assertThat(study.tags()).containsExactly("openings", "入门");
        assertThat(study.header("Description")).contains("Two lines\nof \"text\"");
        Chapter chapter = study.chapters().get(0);
        Annotations d7 =
                chapter.at(MovePath.parse(chapter.start().board(), "d6 f4 d7")).annotations();
        assertThat(d7.before()).isEqualTo("Now");
        assertThat(d7.after()).isEqualTo("A set {a}, C:\\new");
        assertThat(d7.glyphs()).containsExactly(Glyph.INTERESTING, Glyph.ZUGZWANG);
        assertThat(d7.marks()).hasSize(2);
        assertThat(d7.command("note")).contains("a]b");
        assertThat(chapter.root().annotations().command("task")).contains("");
        assertThat(Pgn.write(study)).isEqualTo(LESSON);
    }

    @Test
    void randomStudiesSurviveAndWriteTheSameBytesAgain() {
        for (int seed = 0; seed < 400; seed++) {
            Study study = new RandomStudies(new Random(seed)).study(40);
            String text = Pgn.write(study);
            Study again = Pgn.read(text);
            assertThat(Pgn.write(again)).isEqualTo(text);
            assertThat(again.sameContent(study)).as("seed %d:%n%s", seed, text).isTrue();
        }
    }

    @Test
    void anyCharactersSurviveInEveryPlaceThatHoldsText() {
        Random random = new Random(1);
        String alphabet = "{}[]\\\"&#;%,\n\r\t\0 a1.｛｝［］％“”\u3000\uFEFF\u2028\uD83D\uDE00";
        Supplier<String> text = () -> random.ints(random.nextInt(9), 0, alphabet.length())
                .mapToObj(i -> alphabet.substring(i, i + 1))
                .collect(Collectors.joining());
        Chapter plain = chapter("[Rules \"wufu\"] 1. c3");
        for (int i = 0; i < 5000; i++) {
            Chapter chapter = plain.withTitle(text.get())
                    .withHeader("Note", text.get())
                    .annotate(
                            plain.top().end().path(),
                            notes -> notes.withBefore(text.get())
                                    .withAfter(text.get())
                                    .withCommand("x", text.get()));
            Study study = Study.of(text.get(), chapter).withTags(List.of(text.get(), text.get()));
            String written = new String(Pgn.write(study).getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8);
            assertThat(Pgn.read(written).sameContent(study)).as(written).isTrue();
        }
    }

    @Test
    void headersMayHaveTheNamesOfOurOwnTags() {
        List<Header> headers = Stream.of("Rules", "FEN", "event", "Event", "Event", "_x", "Study_A", "赛事")
                .map(name -> new Header(name, "v"))
                .toList();
        Chapter chapter = Chapter.of("", Game.WUFU.rules().start()).withHeaders(headers);
        assertThat(chapter(Pgn.write(chapter)).withId(chapter.id())).isEqualTo(chapter);
    }

    @Test
    void aLoneTakeIsItsOwnPlyOnlyWhereTheRulesAskForOne() {
        Chapter chapter = chapter("[Position \"wufu WBWBW/WBWBW/BWBWB/WBWBB/WBWB. w place 1 0\"] e1 xa5 xb5");
        assertThat(chapter.root().mainLine()).map(Move::toString).containsExactly("e1", "xa5", "xb5");
        assertThat(chapter("[Rules \"morris\"] d6 f4 d7 a1 d5 ! {why} xa1")
                        .top()
                        .end()
                        .move())
                .hasToString("d5xa1");
    }

    @Test
    void bareMovesAreReadFromAnyPosition() {
        Node root = chapter(LESSON).root();
        assertThat(Pgn.readMoves(root.position(), Pgn.writeMoves(root))).isEqualTo(root);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1. d6 d2 *\n1. a1 a4", "1. d6 d2\n1. a1 a4", "d6 d2 1-0\na1"})
    void bareMovesOfASecondGameAreRefusedAndNotDropped(String moves) {
        FaultException refused = catchThrowableOfType(
                FaultException.class, () -> Pgn.readMoves(Game.CHENGSAN.rules().start(), moves));
        assertThat(refused.fault()).isEqualTo(PgnFault.AT.with("PGN", 2, 1, PgnFault.SECOND_GAME.with()));
    }

    @Test
    void aFaultNamesItsLineAndColumn() {
        FaultException e =
                catchThrowableOfType(FaultException.class, () -> Pgn.read("a.pgn", "[Rules \"morris\"]\n\n1. d6 d6"));
        assertThat(e.fault()).hasToString("AT[a.pgn, 3, 7, ILLEGAL_MOVE[d6, 1, OCCUPIED[d6]]]");
    }
}
