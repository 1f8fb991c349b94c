package org.sanwu.analysis.endgames.outcomes.solver;

import java.util.stream.IntStream;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.endgames.outcomes.Colourings;
import org.sanwu.analysis.endgames.outcomes.LayerId;

/** Predicts a layer's cost without building anything. Memory is an upper bound; time and disk are fitted averages. */
record LayerCost(double seconds, long memory, long disk) {
    private static final long BASE_MEMORY = 192 << 20;

    static LayerCost of(LayerId id, int threads) {
        Board board = id.rules().board();
        int stones = id.stones();
        long slices = slices(board, stones);
        double cubeWords = Colourings.words(stones);
        double links = IntStream.range(0, board.size())
                .map(point -> Integer.bitCount(board.neighbours(point)))
                .sum();
        double slides = slices * links * stones * (board.size() - stones) / board.size() / (board.size() - 1);
        double seconds = (slides + 0.3 * slices * stones) * (1500e-9 + 35e-9 * cubeWords);
        double plans = slides * (Renaming.planBytes(stones) + 32);
        double buffers = Long.BYTES * cubeWords * (stones + 8.0 * threads);
        double followed = 2.0 * Long.BYTES * (slices << stones) / LayerSolver.SPARSE;
        return new LayerCost(
                seconds / Math.pow(Math.min(threads, Runtime.getRuntime().availableProcessors()), 0.9),
                BASE_MEMORY + (long) (2.0 * Long.BYTES * words(id) + plans + buffers + followed),
                (long) (3.2 * slices * cubeWords));
    }

    /** The length of an array that can hold the planes of this layer, and those of the layer below. */
    static long words(LayerId id) {
        Board board = id.rules().board();
        int stones = id.stones();
        return Math.max(2 * slices(board, stones), slices(board, stones - 1)) * Colourings.words(stones);
    }

    /** By Burnside's lemma, the mean number of sets that a symmetry leaves in place: those made of whole cycles. */
    static long slices(Board board, int stones) {
        long sum = 0;
        for (Symmetry symmetry : board.symmetries()) {
            long[] unions = new long[stones + 1];
            unions[0] = 1;
            for (int rest = board.all(); rest != 0; ) {
                int length = 0;
                for (int point = Integer.lowestOneBit(rest);
                        (rest & point) != 0;
                        point = symmetry.points(point), length++) rest ^= point;
                for (int size = stones; size >= length; size--) unions[size] += unions[size - length];
            }
            sum += unions[stones];
        }
        return sum / board.symmetries().size();
    }
}
