package org.sanwu.puzzles.judging;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.puzzles.judging.Verdict.Kind;

/** Judges the goals that are about the next take. The rules alone decide it, in any phase. */
final class TakeGoals {
    private TakeGoals() {}

    static Verdict taking(Position position, Move move, int turns) {
        if (!forces(position, move, position.turn(), turns)) return Verdict.of(move, Kind.NO_TAKE, turns);
        int most = position.legalMoves().stream()
                .mapToInt(other -> other.takes().size())
                .max()
                .orElse(0);
        return turns == 1 && move.takes().size() < most
                ? Verdict.of(move, Kind.TAKES_FEWER, most)
                : Verdict.of(move, Kind.RIGHT, 0);
    }

    static Verdict safe(Position position, Move move, int turns) {
        Position after = position.playUnchecked(move);
        Side enemy = position.turn().other();
        for (int needed = 1; needed <= turns; needed++) {
            int left = needed;
            if (!forces(after, enemy, left)) continue;
            Optional<Move> reply = after.legalMoves().stream()
                    .filter(next -> after.turn() == enemy && forces(after, next, enemy, left))
                    .findFirst();
            return new Verdict(move, Kind.ALLOWS_TAKE, left, reply.stream().toList());
        }
        return Verdict.of(move, Kind.RIGHT, 0);
    }

    /** Whether the side takes within so many of its turns, and before the other side does, whatever that plays. */
    private static boolean forces(Position position, Side side, int turns) {
        if (turns == 0 || position.result().isPresent()) return false;
        Stream<Move> legal = position.legalMoves().stream();
        Predicate<Move> succeeds = move -> forces(position, move, side, turns);
        return position.turn() == side ? legal.anyMatch(succeeds) : legal.allMatch(succeeds);
    }

    private static boolean forces(Position position, Move move, Side side, int turns) {
        boolean own = position.turn() == side;
        if (!move.takes().isEmpty()) return own;
        int left = own ? turns - 1 : turns;
        return left > 0 && forces(position.playUnchecked(move), side, left);
    }
}
