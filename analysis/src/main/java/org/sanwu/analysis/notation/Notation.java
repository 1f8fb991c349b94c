package org.sanwu.analysis.notation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Option;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Setup;

/**
 * Reads the notation in any letter case, with options, takes and bans in any order. Every method throws a
 * {@link FaultException} that names what is wrong.
 */
public final class Notation {
    private Notation() {}

    /** Reads a rules name such as {@code chengsan,stones=9}. */
    public static Rules rules(String text) {
        String[] parts = Typing.fold(text).split("\\s*,\\s*", -1);
        Game game = named(Game.values(), parts[0]).orElseThrow(() -> refuse(NotationFault.UNKNOWN_GAME, parts[0]));
        Map<Option, String> options = new EnumMap<>(Option.class);
        for (int i = 1; i < parts.length; i++) {
            String[] pair = parts[i].split("\\s*=\\s*", 2);
            Option option = named(Option.values(), pair[0])
                    .orElseThrow(() -> NotationFault.UNKNOWN_OPTION.exception(
                            Typing.excerpt(pair[0]),
                            game.rules().options().keySet().stream()
                                    .map(Option::toString)
                                    .toList()));
            if (options.put(option, pair.length == 2 ? Typing.excerpt(pair[1]) : "") != null)
                throw refuse(NotationFault.OPTION_TWICE, pair[0]);
        }
        return Rules.of(game, options);
    }

    /** Reads and validates a position. */
    public static Position position(String text) {
        List<Fault> faults = new ArrayList<>();
        Setup setup = PositionReader.read(text, faults);
        faults.addAll(setup.faults());
        if (!faults.isEmpty()) throw new FaultException(faults);
        return setup.validate();
    }

    /** Reads a position without validating it, for an editor. */
    public static Setup setup(String text) {
        List<Fault> faults = new ArrayList<>();
        Setup setup = PositionReader.read(text, faults);
        if (!faults.isEmpty()) throw new FaultException(faults);
        return setup;
    }

    /** Reads a point such as {@code d6}. */
    public static Point point(Board board, String text) {
        return board.point(Typing.fold(text)).orElseThrow(() -> refuse(NotationFault.UNKNOWN_POINT, text));
    }

    /** Reads a move such as {@code d2-d3xg1} or {@code D2–D3 ×g1}, without judging whether it is legal. */
    public static Move move(Board board, String text) {
        String plain = Typing.fold(text).replace(" ", "").replace("\t", "").replace("->", "-");
        if (plain.equals("pass")) return Move.PASS;
        String[] parts = plain.split("x", -1);
        String[] ends = parts[0].split("-", -1);
        if (plain.isEmpty() || ends.length > 2) throw refuse(NotationFault.MOVE, text);
        Point from = ends.length == 2 ? pointOfMove(board, ends[0], text) : null;
        Point to = parts[0].isEmpty() ? null : pointOfMove(board, ends[ends.length - 1], text);
        List<Point> takes = new ArrayList<>();
        for (int i = 1; i < parts.length; i++) takes.add(pointOfMove(board, parts[i], text));
        return new Move(from, to, takes);
    }

    private static Point pointOfMove(Board board, String name, String move) {
        if (name.length() != 2 || !Character.isLetter(name.charAt(0)) || !Character.isDigit(name.charAt(1))) {
            throw refuse(NotationFault.MOVE, move);
        }
        return point(board, name);
    }

    static <T> Optional<T> named(T[] values, String name) {
        return Arrays.stream(values)
                .filter(value -> value.toString().equalsIgnoreCase(name))
                .findFirst();
    }

    static FaultException refuse(NotationFault reason, String text) {
        return reason.exception(Typing.excerpt(text));
    }
}
