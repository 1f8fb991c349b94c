package org.sanwu.app.cli;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.rules.MoveFault;
import org.sanwu.analysis.rules.Position;
import org.sanwu.app.text.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "play")
final class PlayCommand extends SanwuCommand {
    @Parameters(index = "0", paramLabel = "POSITION", descriptionKey = "position")
    String position = "";

    @Parameters(index = "1..*", paramLabel = "MOVE", descriptionKey = "moves")
    List<String> moves = new ArrayList<>();

    @Override
    int run() {
        return eachLine(position, line -> {
            String[] fields = line.strip().split("\t", 2);
            String text = (fields.length == 2 ? fields[1] : "") + " " + String.join(" ", moves);
            Position after = play(
                    Notation.position(fields[0]),
                    Pattern.compile("\\s+")
                            .splitAsStream(Typing.fold(text))
                            .filter(word -> !word.isEmpty())
                            .toList());
            if (tsv()) {
                row(after);
            } else {
                TextBoard.print(out(), after);
                after.result().ifPresent(result -> out().println(Text.describe(result)));
            }
            return DONE;
        });
    }

    private static Position play(Position start, List<String> words) {
        Position at = start;
        Deque<String> rest = new ArrayDeque<>(words);
        for (int number = 1; !rest.isEmpty(); number++) {
            StringBuilder move = new StringBuilder(rest.remove());
            try {
                while (!rest.isEmpty() && rest.element().startsWith("x") && lacksTake(at, move.toString()))
                    move.append(rest.remove());
                at = at.play(Notation.move(at.board(), move.toString()));
            } catch (FaultException e) {
                throw new FaultException(CliFault.BAD_MOVE.with(number, Typing.excerpt(move.toString()), e.fault()), e);
            }
        }
        return at;
    }

    private static boolean lacksTake(Position at, String move) {
        return at.refusal(Notation.move(at.board(), move))
                .filter(fault -> fault.reason() == MoveFault.TAKE_MISSING)
                .isPresent();
    }
}
