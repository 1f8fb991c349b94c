package org.sanwu.puzzles.judging;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sanwu.analysis.endgames.features.Sacrifices;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.packed.MoveGenerator;
import org.sanwu.analysis.rules.packed.PackedMove;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Material;

/**
 * The shallow search that stands for a player's first look: two plies deep, counting stones. Among moves that are equal
 * in stones it likes a threat, and then freedom to slide. It is kept apart from the engine's evaluation so that tuning
 * the engine changes no puzzle.
 */
public final class Glance {
    private static final int GAME = 100_000;
    private static final int STONE = 1000;
    private static final int THREAT = 100;
    private static final ThreadLocal<long[]> BUFFER = ThreadLocal.withInitial(() -> new long[MoveGenerator.MAX_MOVES]);

    private Glance() {}

    /** How good a legal move looks; only the order of the scores of one position means anything. */
    public static int score(Position position, Move move) {
        PackedPosition after = PackedPosition.of(position);
        after.play(PackedMove.pack(move));
        Result result = after.result();
        if (result != null) return result == Result.DRAW ? 0 : result == Result.winFor(position.turn()) ? GAME : -GAME;
        int lost = 0;
        if (after.turn != position.turn()) {
            lost = takes(after).map(Integer::bitCount).max().orElse(0);
            after.handOver();
        }
        if (after.ownCount() - lost < Material.LEAST) return -GAME;
        return STONE * (move.takes().size() - lost)
                + (targets(after) != 0 ? THREAT : 0)
                + slides(after, after.own)
                - slides(after, after.enemy);
    }

    /** The moves with the best-looking first; those that look alike keep their order. */
    public static List<Move> rank(Position position, List<Move> moves) {
        if (moves.size() < 2) return moves;
        Map<Move, Integer> scores =
                moves.stream().collect(Collectors.toMap(move -> move, move -> score(position, move)));
        return moves.stream()
                .sorted(Comparator.comparingInt(move -> -scores.getOrDefault(move, 0)))
                .toList();
    }

    /** The legal moves that look at least as good as the best-looking of these, the most tempting first. */
    public static List<Move> asTemptingAs(Position position, List<Move> moves) {
        int bar = score(position, rank(position, moves).get(0));
        return rank(position, position.legalMoves()).stream()
                .takeWhile(move -> score(position, move) >= bar)
                .toList();
    }

    /** The set of points on which the side could form a pattern and take, if it were its turn. */
    public static int targets(Position position, Side side) {
        PackedPosition packed = PackedPosition.of(position);
        if (packed.turn != side) packed.handOver();
        return targets(packed);
    }

    private static int targets(PackedPosition position) {
        return Sacrifices.targets(position, BUFFER.get());
    }

    private static IntStream takes(PackedPosition position) {
        long[] moves = BUFFER.get();
        return Arrays.stream(moves, 0, MoveGenerator.generate(position, moves)).mapToInt(PackedMove::takes);
    }

    /** Grey stones do not count as in the way, since they leave before anyone slides. */
    private static int slides(PackedPosition position, int stones) {
        int free = position.vacant() | position.grey;
        int slides = 0;
        for (int rest = stones; rest != 0; rest &= rest - 1)
            slides += Integer.bitCount(position.board.neighbours(Integer.numberOfTrailingZeros(rest)) & free);
        return slides;
    }
}
