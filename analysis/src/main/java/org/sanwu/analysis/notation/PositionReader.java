package org.sanwu.analysis.notation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Pattern;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.rules.Ban;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.SetupFault;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.Stone;

/** Reads {@code RULES BOARD TURN PHASE WHITE_HAND BLACK_HAND [BANS]}. */
final class PositionReader {
    private PositionReader() {}

    /** Throws what is not notation. Bans that name no pattern go to {@code faults}, to be reported with the rest. */
    static Setup read(String text, List<Fault> faults) {
        String[] fields = Typing.fold(text)
                .replaceAll("\\s+", " ")
                .replaceAll(" ?, ?", ",")
                .split(" ", -1);
        if (fields.length < 6 || fields.length > 7) {
            throw NotationFault.POSITION_FIELDS.exception(
                    Typing.excerpt(text.strip()), fields[0].isEmpty() ? 0 : fields.length);
        }
        Setup stones = stones(Notation.rules(fields[0]), fields[1]);
        Phase phase = Notation.named(Phase.values(), fields[3])
                .orElseThrow(() -> Notation.refuse(NotationFault.PHASE, fields[3]));
        return stones.withTurn(side(fields[2]))
                .withPhase(phase)
                .withHands(hand(fields[4]), hand(fields[5]))
                .withBans(fields.length == 7 ? bans(stones.rules().board(), fields[6], faults) : List.of());
    }

    private static Setup stones(Rules rules, String rows) {
        Setup setup = Setup.empty(rules);
        String shape = setup.toString().split(" ", -1)[1];
        if (!rows.replaceAll("[^/]", ".").equals(shape))
            throw NotationFault.BOARD_SHAPE.exception(Typing.excerpt(rows), shape);
        int[] letters = rows.replace("/", "").codePoints().toArray();
        for (Point point : rules.board().points()) {
            int letter = letters[point.index()];
            setup = switch (letter) {
                case 'w' -> setup.with(point, Stone.WHITE);
                case 'b' -> setup.with(point, Stone.BLACK);
                case 'x' -> setup.with(point, Stone.GREY);
                case '.' -> setup;
                default -> throw Notation.refuse(NotationFault.BOARD_LETTER, Character.toString(letter));
            };
        }
        return setup;
    }

    private static Side side(String text) {
        return switch (text) {
            case "w" -> Side.WHITE;
            case "b" -> Side.BLACK;
            default -> throw Notation.refuse(NotationFault.TURN, text);
        };
    }

    private static int hand(String text) {
        if (!text.matches("[0-9]{1,4}")) throw Notation.refuse(NotationFault.HAND, text);
        return Integer.parseInt(text);
    }

    private static List<Ban> bans(Board board, String list, List<Fault> faults) {
        List<Ban> bans = new ArrayList<>();
        for (String text : list.split(",", -1)) {
            if (!text.matches("[wb]:([a-z][0-9]){1,25}:[0-9]{1,4}")) throw Notation.refuse(NotationFault.BAN, text);
            String[] parts = text.split(":", -1);
            String sorted =
                    Arrays.stream(parts[1].split("(?=[a-z])", -1)).sorted().collect(Collectors.joining());
            Notation.named(board.patterns().toArray(Pattern[]::new), sorted)
                    .ifPresentOrElse(
                            pattern -> bans.add(new Ban(side(parts[0]), pattern, Integer.parseInt(parts[2]))),
                            () -> faults.add(SetupFault.BAN_NAMES_NO_PATTERN.with(parts[1])));
        }
        return bans;
    }
}
