package org.sanwu.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.app.diagram.Detail;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.diagram.DiagramExport;
import org.sanwu.app.diagram.DiagramPainter;
import org.sanwu.app.diagram.DiagramStyle;
import org.sanwu.app.diagram.Hints;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "diagram")
final class DiagramCommand extends PositionCommand {

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            required = true)
    Path output = Path.of("");

    @Option(names = "--width", paramLabel = "PIXELS")
    int width = 600;

    @Option(names = "--style", paramLabel = "light|dark|photocopy")
    DiagramStyle style = DiagramStyle.LIGHT;

    @Option(names = "--caption", paramLabel = "TEXT")
    String caption = "";

    @Option(names = "--mark", paramLabel = "MARK", split = ",")
    List<String> marks = new ArrayList<>();

    @Option(names = "--light", paramLabel = "PATTERN", split = ",")
    List<String> lit = new ArrayList<>();

    @Option(names = "--play", paramLabel = "MOVE", split = "[,\\s]+", splitSynopsisLabel = ",")
    List<String> moves = new ArrayList<>();

    @Option(names = "--number")
    boolean number;

    @Option(names = "--show", paramLabel = "DETAIL", split = ",")
    List<Detail> shown = new ArrayList<>();

    @Option(names = "--hide", paramLabel = "DETAIL", split = ",")
    List<Detail> hidden = new ArrayList<>();

    @Option(names = "--rotate", paramLabel = "0-3")
    int rotate;

    @Option(names = "--mirror")
    boolean mirror;

    private int written;

    @Override
    void checkOptions() {
        CliFault.requireRange("--rotate", rotate, 0, 3);
    }

    @Override
    int answer(Position start) {
        Board board = start.board();
        List<Move> line = moves.stream()
                .filter(text -> !text.isBlank())
                .map(text -> Notation.move(board, text))
                .toList();
        Position end = start;
        for (Move move : line) end = end.play(move);
        Hints hints = Hints.NONE;
        for (String text : lit) hints = hints.light(MarkSyntax.pattern(board, text), Tone.ACCENT);
        Diagram diagram = Diagram.of(end)
                .viewedAs(board.symmetries().get(rotate + (mirror ? 4 : 0)))
                .withLastMove(line.isEmpty() ? null : line.get(line.size() - 1))
                .numbering(number ? line : List.of())
                .withMarks(
                        marks.stream().map(text -> MarkSyntax.mark(board, text)).toList())
                .withHints(hints)
                .withCaption(caption)
                .with(shown.toArray(Detail[]::new))
                .without(hidden.toArray(Detail[]::new));
        Path file = nextFile();
        DiagramExport.write(new DiagramPainter(style, Text.language()), diagram, width, file);
        if (!tsv()) out().println(Text.of("diagram.wrote", file));
        return DONE;
    }

    /** Further positions from standard input go to {@code OUT-2.svg} and so on. */
    private Path nextFile() {
        if (++written == 1) return output;
        return Path.of(output.toString().replaceFirst("\\.[^.]*$", "-" + written + "$0"));
    }
}
