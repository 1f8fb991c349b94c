package org.sanwu.app.cli;

import java.util.List;
import java.util.Locale;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.tablebase.TableFault;
import org.sanwu.app.text.PuzzleWords;
import org.sanwu.app.text.Text;
import org.sanwu.puzzles.composing.EarlierMove;
import picocli.CommandLine.Command;

@Command(name = "retro")
final class RetroCommand extends PositionCommand {

    @Override
    int answer(Position at) {
        List<EarlierMove> moves = EarlierMove.of(values(), at);
        if (tsv()) moves.forEach(this::row);
        else print(at, moves);
        moves.stream()
                .filter(earlier -> earlier.value().isEmpty())
                .flatMap(earlier -> values().missingTable(earlier.before()).stream())
                .findFirst()
                .ifPresent(table ->
                        tell(Text.describe(TableFault.NOT_SOLVED.with(at.rules().toString(), table))));
        return DONE;
    }

    private void row(EarlierMove earlier) {
        String merit = earlier.merit().name().toLowerCase(Locale.ROOT);
        row(earlier.before(), earlier.move(), result(earlier.value()), plies(earlier.value()), merit);
    }

    private void print(Position at, List<EarlierMove> moves) {
        TextBoard.print(out(), at);
        out().println(moves.isEmpty() ? Text.of("composing.retro.none") : Text.of("composing.retro.heading"));
        Columns list = new Columns(4);
        for (EarlierMove earlier : moves)
            list.add(
                    "  " + earlier.move(),
                    PuzzleWords.value(earlier),
                    earlier.merit(),
                    earlier.before().toString());
        list.print(out());
    }
}
