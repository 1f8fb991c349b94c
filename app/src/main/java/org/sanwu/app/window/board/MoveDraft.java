package org.sanwu.app.window.board;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Pattern;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.MoveFault;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.Stone;

/**
 * A move as far as it has been entered: the stone chosen, then its target, then its takes one by one.
 *
 * @param takes in the order in which they were chosen
 */
record MoveDraft(
        Position position, @Nullable Point from, @Nullable Point to, List<Point> takes) {
    static MoveDraft of(Position position) {
        return new MoveDraft(position, null, null, List.of());
    }

    /** The draft after a point is chosen. Choosing the last point again takes it back. Throws the rule that is broken. */
    MoveDraft touch(Point point) {
        if (position.result().isPresent()) throw MoveFault.GAME_OVER.exception();
        if (to != null) return point.equals(to) ? of(position) : take(point);
        return switch (position.phase()) {
            case TAKE, TAKE2 -> take(point);
            case PLACE -> reach(Move.place(point));
            case MOVE -> {
                if (position.at(point) == Stone.of(position.turn())) {
                    yield new MoveDraft(position, point.equals(from) ? null : point, null, List.of());
                }
                if (from == null) throw MoveFault.NOT_OWN_STONE.exception(point, position.turn());
                yield reach(Move.slide(from, point));
            }
        };
    }

    /** The draft of a whole move, or of one that lacks only takes. Throws the rule that is broken. */
    MoveDraft reach(Move move) {
        Fault fault = position.refusal(move).orElse(null);
        if (fault == null) return new MoveDraft(position, move.from(), move.to(), move.takes());
        if (fault.reason() != MoveFault.TAKE_MISSING) throw new FaultException(List.of(fault));
        MoveDraft draft = new MoveDraft(position, move.from(), move.to(), List.of());
        for (Point stone : move.takes()) draft = draft.take(stone);
        return draft;
    }

    private MoveDraft take(Point stone) {
        if (takes.contains(stone)) return new MoveDraft(position, from, to, takes.subList(0, takes.indexOf(stone)));
        Board board = position.board();
        int left = enemiesLeft();
        if ((left & stone.bit()) == 0)
            throw MoveFault.NOT_ENEMY_STONE.exception(stone, position.turn().other());
        if ((board.takeable(left) & stone.bit()) == 0) {
            throw MoveFault.PROTECTED.exception(
                    stone,
                    board.patterns(board.formed(left) & board.patternsThrough(stone.index()))
                            .get(0));
        }
        return new MoveDraft(
                position,
                from,
                to,
                Stream.concat(takes.stream(), Stream.of(stone)).toList());
    }

    private int enemiesLeft() {
        return position.stones(position.turn().other()) & ~Board.mask(takes);
    }

    /** The move, once nothing is missing. */
    Optional<Move> complete() {
        if (to == null && takes.isEmpty()) return Optional.empty();
        return Optional.of(new Move(from, to, takes)).filter(position::isLegal);
    }

    /** Whether a stone to take is what is wanted next. */
    boolean isTaking() {
        return to != null || position.phase() == Phase.TAKE || position.phase() == Phase.TAKE2;
    }

    /** The patterns that the stone has formed by arriving. */
    List<Pattern> formed() {
        return to == null ? List.of() : position.formedBy(new Move(from, to, List.of()));
    }

    /** The legal moves that the draft can still become. */
    List<Move> candidates() {
        return position.legalMoves().stream()
                .filter(move -> !stepsTowards(move).isEmpty())
                .toList();
    }

    /** The points that may be chosen next on the way to this move; none if the draft leads elsewhere. */
    List<Point> stepsTowards(Move move) {
        if (from != null && !from.equals(move.from())) return List.of();
        if (!isTaking())
            return Stream.ofNullable(from == null && move.isSlide() ? move.from() : move.to())
                    .toList();
        if (!Objects.equals(to, move.to()) || !move.takes().containsAll(takes)) return List.of();
        return position.board()
                .points(Board.mask(move.takes()) & position.board().takeable(enemiesLeft()));
    }

    /** The stones as they stand halfway through the move. */
    Setup shown() {
        Setup setup = position.setup();
        if (to == null) return setup;
        Side mover = position.turn();
        setup = from != null
                ? setup.with(from, Stone.NONE)
                : setup.withHands(
                        setup.whiteHand() - (mover == Side.WHITE ? 1 : 0),
                        setup.blackHand() - (mover == Side.BLACK ? 1 : 0));
        for (Point stone : takes) setup = setup.with(stone, Stone.GREY);
        return setup.with(to, Stone.of(mover));
    }
}
