package org.sanwu.app.cli;

import java.util.List;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.app.text.Text;
import picocli.CommandLine.Command;

@Command(name = "moves")
final class MovesCommand extends PositionCommand {

    @Override
    int answer(Position at) {
        List<Move> moves = at.legalMoves();
        if (tsv()) {
            row(at, MovePath.of(moves));
        } else {
            TextBoard.print(out(), at);
            out().println(at.result()
                    .map(Text::describe)
                    .orElseGet(() -> Text.of(
                            "cli.legalMoves",
                            at.turn(),
                            moves.size(),
                            MovePath.of(moves).toString())));
        }
        return DONE;
    }
}
