package org.sanwu.analysis.rules;

import java.util.List;
import java.util.Optional;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Pattern;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.fault.Fault;

/** Names the rule that a move breaks. It shares no code with the generator, so tests can play one against the other. */
final class MoveCheck {
    private MoveCheck() {}

    static Optional<Fault> fault(Position position, Move move) {
        if (position.result().isPresent()) return refuse(MoveFault.GAME_OVER);
        Side mover = position.turn();
        Point from = move.from();
        Point to = move.to();
        return switch (position.phase()) {
            case PLACE ->
                from != null || to == null ? refuse(MoveFault.MUST_PLACE, mover) : arrival(position, move, to);
            case TAKE, TAKE2 ->
                to != null || move.isPass() ? refuse(MoveFault.MUST_TAKE, mover) : takes(position, move.takes(), 1);
            case MOVE -> {
                if (move.isPass()) yield canSlide(position) ? refuse(MoveFault.CANNOT_PASS, mover) : Optional.empty();
                if (to == null) yield refuse(MoveFault.MUST_SLIDE, mover);
                if (from == null) yield refuse(MoveFault.NO_STONE_IN_HAND, mover, to);
                yield position.at(from) == Stone.of(mover)
                        ? arrival(position, move, to)
                        : refuse(MoveFault.NOT_OWN_STONE, from, mover);
            }
        };
    }

    /** A slide that lacks only its take is a slide all the same. */
    private static boolean canSlide(Position position) {
        Board board = position.board();
        return board.points(position.stones(position.turn())).stream()
                .flatMap(from -> board.points().stream()
                        .filter(to -> position.at(to) == Stone.NONE)
                        .map(to -> arrival(position, Move.slide(from, to), to)))
                .anyMatch(fault -> fault.isEmpty() || fault.get().reason() == MoveFault.TAKE_MISSING);
    }

    private static Optional<Fault> arrival(Position position, Move move, Point to) {
        if (position.at(to) == Stone.GREY) return refuse(MoveFault.BLOCKED_BY_GREY, to);
        if (position.at(to) != Stone.NONE) return refuse(MoveFault.OCCUPIED, to);
        Side mover = position.turn();
        Point from = move.from();
        boolean flies = position.rules().flying() && position.count(mover) == 3;
        if (from != null && !flies && (position.board().neighbours(from.index()) & to.bit()) == 0) {
            return refuse(MoveFault.NOT_ADJACENT, from, to);
        }
        List<Pattern> formed = position.formedBy(move);
        for (Ban ban : position.bans()) {
            if (ban.side() == mover && formed.contains(ban.pattern()))
                return refuse(MoveFault.BANNED, ban.pattern(), mover, ban.turns());
        }
        if (formed.isEmpty()) return move.takes().isEmpty() ? Optional.empty() : refuse(MoveFault.NOTHING_FORMED, to);
        int earned = from == null && position.rules().takesForEachPattern() ? formed.size() : 1;
        int due = Math.min(earned, Integer.bitCount(position.stones(mover.other())));
        if (move.takes().size() < due) return refuse(MoveFault.TAKE_MISSING, to, formed.get(0), due);
        return takes(position, move.takes(), due);
    }

    private static Optional<Fault> takes(Position position, List<Point> takes, int due) {
        if (takes.size() > due) return refuse(MoveFault.TOO_MANY_TAKES, due);
        Side enemy = position.turn().other();
        int stones = position.stones(enemy);
        int wanted = 0;
        for (Point point : takes) {
            if ((stones & ~wanted & point.bit()) == 0) return refuse(MoveFault.NOT_ENEMY_STONE, point, enemy);
            wanted |= point.bit();
        }
        return protection(position.board(), stones, wanted);
    }

    /** Protection is judged anew before each take, and any order that works will do. */
    private static Optional<Fault> protection(Board board, int stones, int wanted) {
        if (wanted == 0) return Optional.empty();
        int allowed = wanted & board.takeable(stones);
        if (allowed == 0) {
            Point stone = board.points(wanted).get(0);
            return refuse(
                    MoveFault.PROTECTED,
                    stone,
                    board.patterns(board.formed(stones) & board.patternsThrough(stone.index()))
                            .get(0));
        }
        Optional<Fault> fault = Optional.empty();
        for (Point first : board.points(allowed)) {
            fault = protection(board, stones ^ first.bit(), wanted ^ first.bit());
            if (fault.isEmpty()) break;
        }
        return fault;
    }

    private static Optional<Fault> refuse(MoveFault reason, Object... details) {
        return Optional.of(reason.with(details));
    }
}
