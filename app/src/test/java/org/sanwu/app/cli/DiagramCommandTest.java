package org.sanwu.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Mark;
import org.sanwu.app.diagram.Detail;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.diagram.DiagramPainter;
import org.sanwu.app.diagram.DiagramStyle;
import org.sanwu.app.diagram.Hints;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;

class DiagramCommandTest {
    private static final String START = "chengsan WW./.../.../B..BBB/.../.../..W w place 1 1";

    @TempDir
    Path folder;

    private Cli draw(String file, String... options) {
        Stream<String> fixed =
                Stream.of("diagram", START, "-o", folder.resolve(file).toString());
        return Cli.run(
                folder.resolve("home"), Stream.concat(fixed, Stream.of(options)).toArray(String[]::new));
    }

    @Test
    void drawsWhatTheOptionsSay() throws IOException {
        Cli cli = draw(
                "a.svg",
                "--play",
                "g7xa4 a1",
                "--number",
                "--mark",
                "d7-d6:red,G1",
                "--mark",
                "b2＝甲:blue",
                "--light",
                "g7d7a7",
                "--caption",
                "白先",
                "--style",
                "photocopy",
                "--show",
                "protection",
                "--hide",
                "prisoners",
                "--rotate",
                "1",
                "--width",
                "300");

        Position start = Notation.position(START);
        Board board = start.board();
        List<Move> line = List.of(Notation.move(board, "g7xa4"), Notation.move(board, "a1"));
        Diagram expected = Diagram.of(start.play(line.get(0)).play(line.get(1)))
                .viewedAs(board.symmetries().get(1))
                .withLastMove(line.get(1))
                .withNumbers(Map.of(Notation.point(board, "g7"), 1, Notation.point(board, "a1"), 2))
                .withMarks(List.of(
                        new Mark.Arrow(Mark.Colour.RED, Notation.point(board, "d7"), Notation.point(board, "d6")),
                        new Mark.Ring(Mark.Colour.GREEN, Notation.point(board, "g1")),
                        new Mark.Letter(Mark.Colour.BLUE, Notation.point(board, "b2"), '甲')))
                .withHints(Hints.NONE.light(board.patterns().get(0), Tone.ACCENT))
                .withCaption("白先")
                .with(Detail.PROTECTION)
                .without(Detail.PRISONERS);
        assertThat(cli.status()).isZero();
        assertThat(Files.readString(folder.resolve("a.svg")))
                .isEqualTo(new DiagramPainter(DiagramStyle.PHOTOCOPY, Text.language()).svg(expected, 300));
        assertThat(folder.resolve("home")).doesNotExist();
    }

    @Test
    void writesAFileForEachLineOfInput() throws IOException {
        Cli cli = Cli.pipe(
                START + "\n" + Game.WUFU.rules().start() + "\n",
                folder,
                "diagram",
                "-",
                "-o",
                folder.resolve("b.PNG").toString(),
                "--width",
                "240",
                "--tsv");
        assertThat(cli.out()).isEmpty();
        assertThat(ImageIO.read(folder.resolve("b.PNG").toFile()).getWidth()).isEqualTo(240);
        assertThat(Files.mismatch(folder.resolve("b.PNG"), folder.resolve("b-2.PNG")))
                .isNotNegative();
    }

    @ParameterizedTest
    @CsvSource({
        "a.svg, --mark, a1-a1, 2, is not a mark",
        "a.svg, --mark, a1:pink, 2, is not a mark",
        "a.svg, --mark, a2, 2, a2",
        "a.svg, --light, a1a4, 2, is no pattern",
        "a.svg, --play, g7xf4, 2, protected",
        "a.svg, --width, 0, 2, pixels wide",
        "a.gif, --width, 100, 2, .svg or .png",
        "absent/a.svg, --width, 100, 1, Cannot write"
    })
    void refusesWithTheCauseAndLeavesAnEarlierFileWhole(
            String file, String option, String value, int status, String words) throws IOException {
        Files.writeString(folder.resolve("a.svg"), "earlier");
        Cli cli = draw(file, option, value);
        assertThat(cli.status()).isEqualTo(status);
        assertThat(cli.err()).contains(words);
        assertThat(folder.resolve("a.svg")).hasContent("earlier");
    }
}
