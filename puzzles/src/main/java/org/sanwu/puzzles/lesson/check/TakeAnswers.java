package org.sanwu.puzzles.lesson.check;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.puzzles.lesson.check.Answer.Kind;

/** Judges the answers to a question about the next take. The rules alone decide it, in any phase. */
final class TakeAnswers {
    private TakeAnswers() {}

    static List<Answer> taking(Position position, int turns) {
        List<Move> legal = position.legalMoves();
        int most = legal.stream().mapToInt(move -> move.takes().size()).max().orElse(0);
        return legal.stream()
                .map(move -> {
                    if (!forces(position, move, position.turn(), turns)) return Answer.of(move, Kind.NO_TAKE, turns);
                    return turns == 1 && move.takes().size() < most
                            ? Answer.of(move, Kind.TAKES_FEWER, most)
                            : Answer.of(move, Kind.RIGHT, 0);
                })
                .toList();
    }

    static List<Answer> safe(Position position, int turns) {
        return position.legalMoves().stream()
                .map(move -> safe(position, move, turns))
                .toList();
    }

    private static Answer safe(Position position, Move move, int turns) {
        Position after = position.playUnchecked(move);
        Side enemy = position.turn().other();
        for (int needed = 1; needed <= turns; needed++) {
            int left = needed;
            if (!forces(after, enemy, left)) continue;
            Optional<Move> reply = after.legalMoves().stream()
                    .filter(next -> after.turn() == enemy && forces(after, next, enemy, left))
                    .findFirst();
            return new Answer(move, Kind.ALLOWS_TAKE, left, reply);
        }
        return Answer.of(move, Kind.RIGHT, 0);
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
