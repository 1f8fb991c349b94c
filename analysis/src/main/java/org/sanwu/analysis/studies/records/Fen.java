package org.sanwu.analysis.studies.records;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.MoveFault;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.Stone;

/**
 * A position from Sanmill's FEN, in any of its layouts of 11, 12, 16 or 17 fields.
 *
 * @param begun if the FEN stands between a move and its take, which none of our positions can: a move that leads there
 *     from {@code position}
 */
record Fen(Position position, @Nullable Move begun) {
    /** The inner ring first, each clockwise from the top. */
    private static final List<String> POINTS =
            List.of("d5 e5 e4 e3 d3 c3 c4 c5 d6 f6 f4 f2 d2 b2 b4 b6 d7 g7 g4 g1 d1 a1 a4 a7".split(" ", -1));

    private static final Set<Integer> LAYOUTS = Set.of(11, 12, 16, 17);

    static Fen read(String text, Rules rules) {
        List<String> fields = Arrays.stream(
                        Typing.fold(text).replaceFirst("^fen:?\\s*", "").split("\\s+", -1))
                .filter(field -> !field.contains(":"))
                .toList();
        if (!LAYOUTS.contains(fields.size())) throw RecordFault.FEN_FIELDS.exception(fields.size());
        String board = field(fields, 1, "[o@*x]{8}/[o@*x]{8}/[o@*x]{8}").replace("/", "");
        Side turn = field(fields, 2, "[wb]").equals("w") ? Side.WHITE : Side.BLACK;
        String phase = field(fields, 3, "[pmorn]");
        boolean owing = field(fields, 4, ".").equals("r") && !phase.equals("o");
        for (int i = 5; i <= fields.size(); i++)
            field(fields, i, i <= 8 ? "[0-9]{1,2}" : i <= 10 ? "-?[0-9]{1,4}" : "-?[0-9]+");
        if (rules.board().size() != POINTS.size()) throw RecordFault.FEN_BOARD_DIFFERS.exception(rules);
        int whiteHand = Integer.parseInt(fields.get(5));
        int blackHand = Integer.parseInt(fields.get(7));
        boolean placing = !phase.equals("m") && (owing || whiteHand + blackHand > 0);
        Setup setup = Setup.empty(rules)
                .withTurn(turn)
                .withPhase(placing ? Phase.PLACE : Phase.MOVE)
                .withHands(whiteHand, blackHand);
        for (int i = 0; i < POINTS.size(); i++) {
            Stone stone = switch (board.charAt(i)) {
                case 'o' -> Stone.WHITE;
                case '@' -> Stone.BLACK;
                case 'x' -> placing ? Stone.GREY : Stone.NONE;
                default -> Stone.NONE;
            };
            setup = setup.with(Notation.point(rules.board(), POINTS.get(i)), stone);
        }
        if (!owing) return new Fen(setup.validate(), null);
        int owed = Integer.parseInt(fields.get(fields.size() == 11 || turn == Side.WHITE ? 8 : 9));
        if (owed != 0 && owed != 1) throw RecordFault.FEN_TAKES_OWED.exception();
        return stepBack(setup);
    }

    private static String field(List<String> fields, int number, String shape) {
        String field = fields.get(number - 1);
        if (!field.matches(shape)) throw RecordFault.FEN_FIELD.exception(number, Typing.excerpt(field));
        return field;
    }

    /** Finds a position from which one move makes this one and lacks only its take. */
    private static Fen stepBack(Setup after) {
        Board board = after.rules().board();
        Side mover = after.turn();
        List<Fault> faults = List.of(RecordFault.FEN_TAKES_OWED.with());
        for (Point to : board.points(board.pointsOf(board.formed(after.stones(mover))))) {
            Setup lifted = after.with(to, Stone.NONE);
            Map<Move, Setup> origins = new LinkedHashMap<>();
            if (after.phase() == Phase.PLACE) {
                int white = mover == Side.WHITE ? 1 : 0;
                origins.put(Move.place(to), lifted.withHands(after.whiteHand() + white, after.blackHand() + 1 - white));
            } else {
                for (Point from : board.points(after.vacant()))
                    origins.put(Move.slide(from, to), lifted.with(from, Stone.of(mover)));
            }
            for (Map.Entry<Move, Setup> origin : origins.entrySet()) {
                if (!origin.getValue().faults().isEmpty()) {
                    faults = origin.getValue().faults();
                    continue;
                }
                Position before = origin.getValue().validate();
                if (before.refusal(origin.getKey())
                        .filter(fault -> fault.reason() == MoveFault.TAKE_MISSING)
                        .isPresent()) return new Fen(before, origin.getKey());
            }
        }
        throw new FaultException(faults);
    }

    /** Today's layout, with the counters that we do not keep at their start. */
    static String write(Position position) {
        StringBuilder board = new StringBuilder();
        for (String point : POINTS) {
            if (board.length() % 9 == 8) board.append('/');
            board.append(
                    switch (position.at(Notation.point(position.board(), point))) {
                        case WHITE -> 'O';
                        case BLACK -> '@';
                        case GREY -> 'X';
                        case NONE -> '*';
                    });
        }
        return String.format(
                Locale.ROOT,
                "%s %s %s %d %d %d %d 0 0 -1 -1 -1 -1 0 0 1 ids:nodes",
                board,
                position.turn() == Side.WHITE ? "w" : "b",
                position.phase() == Phase.PLACE ? "p p" : "m s",
                Integer.bitCount(position.stones(Side.WHITE)),
                position.hand(Side.WHITE),
                Integer.bitCount(position.stones(Side.BLACK)),
                position.hand(Side.BLACK));
    }
}
