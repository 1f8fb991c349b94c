package org.sanwu.analysis.engine.explain;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.sanwu.analysis.board.Pattern;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.rules.Ban;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.Side;

/** The facts that follow from the stones and the rules alone, without a search. */
final class Threats {
    private Threats() {}

    /** The same stones with the side to move, if it could have the turn in this phase. */
    static Optional<Position> withTurn(Position position, Side side) {
        if (position.phase() == Phase.TAKE || position.phase() == Phase.TAKE2) return Optional.empty();
        Setup setup = position.setup().withTurn(side);
        return setup.faults().isEmpty() ? Optional.of(setup.validate()) : Optional.empty();
    }

    /** The legal placements and slides that form a pattern, without their takes. */
    static List<Move> closing(Position position) {
        return position.legalMoves().stream()
                .filter(move -> !position.formedBy(move).isEmpty())
                .map(move -> move.taking(List.of()))
                .distinct()
                .toList();
    }

    static Optional<Fact> threat(Position position) {
        Side side = position.turn().other();
        return withTurn(position, side).flatMap(turned -> {
            Set<Point> targets = new HashSet<>();
            List<Move> moves = closing(turned).stream()
                    .filter(move -> targets.add(Objects.requireNonNull(move.to())))
                    .toList();
            return moves.stream()
                    .findFirst()
                    .map(first ->
                            new Fact.Threat(side, moves, turned.formedBy(first).get(0)));
        });
    }

    /** For the side to move. Under the two-step limit no mill runs. */
    static Optional<Fact> runningMill(Position position) {
        if (position.rules().reformBan() > 0) return Optional.empty();
        return closing(position).stream()
                .flatMap(move -> left(position, move).stream()
                        .<Fact>map(left -> new Fact.RunningMill(
                                position.turn(),
                                move,
                                left,
                                position.formedBy(move).get(0))))
                .findFirst();
    }

    /** A formed pattern that the move leaves. */
    static Optional<Pattern> left(Position position, Move move) {
        return position.formed(position.turn()).stream()
                .filter(pattern -> move.isSlide() && pattern.points().contains(move.from()))
                .findFirst();
    }

    /** For the side to move. */
    static Optional<Fact> forbidden(Position position) {
        if (position.bans().isEmpty()) return Optional.empty();
        Position unbanned = position.setup().withBans(List.of()).validate();
        for (Move move : closing(unbanned)) {
            for (Ban ban : position.bans()) {
                if (ban.side() == position.turn() && position.formedBy(move).contains(ban.pattern())) {
                    return Optional.of(new Fact.Forbidden(ban, move));
                }
            }
        }
        return Optional.empty();
    }

    static Optional<Fact> protection(Position position, Side side) {
        int stones = position.stones(side);
        int safe = stones & ~position.board().takeable(stones);
        return safe == 0
                ? Optional.empty()
                : Optional.of(new Fact.Protected(side, position.board().points(safe)));
    }
}
