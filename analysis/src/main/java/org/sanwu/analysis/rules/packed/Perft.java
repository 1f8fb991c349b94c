package org.sanwu.analysis.rules.packed;

import java.util.Arrays;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;

/** Counts the leaves of the move tree, the usual check on a move generator. */
public final class Perft {
    private final PackedPosition[] stack;
    private final long[][] moves;

    private Perft(Rules rules, int depth) {
        stack = new PackedPosition[depth];
        Arrays.setAll(stack, ply -> new PackedPosition(rules));
        moves = new long[depth][MoveGenerator.MAX_MOVES];
    }

    /** The number of move sequences of exactly {@code depth} plies. */
    public static long count(Position position, int depth) {
        return depth == 0 ? 1 : new Perft(position.rules(), depth).leaves(PackedPosition.of(position), depth - 1);
    }

    private long leaves(PackedPosition position, int below) {
        long[] buffer = moves[below];
        int count = MoveGenerator.generate(position, buffer);
        if (below == 0) return count;
        PackedPosition child = stack[below];
        long total = 0;
        for (int i = 0; i < count; i++) {
            child.set(position);
            child.play(buffer[i]);
            total += leaves(child, below - 1);
        }
        return total;
    }
}
