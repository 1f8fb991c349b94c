package org.sanwu.puzzles.judging;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.packed.MoveGenerator;
import org.sanwu.analysis.rules.packed.PackedMove;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.puzzles.judging.Verdict.Kind;

/** Judges the goals that are about the first take, whatever follows it. The rules alone decide it, in any phase. */
final class TakeGoals {
    private final List<long[]> buffers = new ArrayList<>();

    Verdict taking(Position position, Move move, int turns) {
        boolean takes = !move.takes().isEmpty();
        if (!takes && !forces(position.playUnchecked(move), position.turn(), turns - 1))
            return Verdict.of(move, Kind.NO_TAKE, turns);
        if (turns > 1) return Verdict.of(move, Kind.RIGHT, 0);
        int most = position.legalMoves().stream()
                .mapToInt(other -> other.takes().size())
                .max()
                .orElse(0);
        return move.takes().size() < most ? Verdict.of(move, Kind.TAKES_FEWER, most) : Verdict.of(move, Kind.RIGHT, 0);
    }

    Verdict safe(Position position, Move move, int turns) {
        OptionalInt needed =
                shortest(position.playUnchecked(move), position.turn().other(), turns);
        return needed.isPresent()
                ? Verdict.of(move, Kind.ALLOWS_TAKE, needed.getAsInt())
                : Verdict.of(move, Kind.RIGHT, 0);
    }

    /** The fewest turns in which the side forces the first take, if so many are enough. */
    OptionalInt shortest(Position position, Side side, int turns) {
        return IntStream.rangeClosed(1, turns)
                .filter(needed -> forces(position, side, needed))
                .findFirst();
    }

    /** Whether the side takes within so many of its turns, and before the other side does, whatever that plays. */
    boolean forces(Position position, Side side, int turns) {
        return forces(PackedPosition.of(position), side, turns, 0);
    }

    private boolean forces(PackedPosition position, Side side, int turns, int ply) {
        if (turns == 0 || position.result() != null) return false;
        if (ply == buffers.size()) buffers.add(new long[MoveGenerator.MAX_MOVES]);
        long[] moves = buffers.get(ply);
        int count = MoveGenerator.generate(position, moves);
        boolean own = position.turn == side;
        for (int i = 0; i < count; i++) {
            if (PackedMove.takes(moves[i]) != 0) return own;
        }
        PackedPosition next = new PackedPosition(position.rules);
        for (int i = 0; i < count; i++) {
            next.set(position);
            next.play(moves[i]);
            if (forces(next, side, own ? turns - 1 : turns, ply + 1) == own) return own;
        }
        return !own;
    }
}
