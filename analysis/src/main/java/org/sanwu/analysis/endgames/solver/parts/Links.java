package org.sanwu.analysis.endgames.solver.parts;

import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.endgames.solver.rounds.Harm;

/**
 * The moves of each class's representative, as indexes into an array of {@link Harm}s by place. The moves of its
 * other images differ only in their low three bits, so they are not stored.
 */
final class Links {
    // For each symmetry s, digit t is how the low bits of a place change when its image t is turned by s.
    private static final int[] TURNS = new int[Places.IMAGES];

    static {
        List<Symmetry> symmetries = Board.GRID.symmetries();
        int lopsided = 0b11;
        List<Integer> images = symmetries.stream().map(s -> s.points(lopsided)).toList();
        for (int s = 0; s < TURNS.length; s++) {
            for (int t = 0; t < TURNS.length; t++)
                TURNS[s] |= (t ^ images.indexOf(symmetries.get(s).points(images.get(t)))) << (4 * t);
        }
    }

    private final int[] first;
    private final int[] targets;

    /** {@code moves} gives the targets of a representative to the consumer. */
    Links(Places places, BiConsumer<Formation, IntConsumer> moves) {
        first = new int[places.all().size() + 1];
        IntStream.Builder all = IntStream.builder();
        for (int formationClass = 0; formationClass < first.length - 1; formationClass++) {
            int next = formationClass + 1;
            first[next] = first[formationClass];
            moves.accept(places.representative(formationClass), target -> {
                all.add(target);
                first[next]++;
            });
        }
        targets = all.build().toArray();
    }

    /** The greatest harm that a place's moves do; 0 if it has none. */
    int best(int place, char[] harms) {
        int turns = TURNS[place & 7];
        int best = 0;
        for (int at = first[place >>> 3], end = first[(place >>> 3) + 1]; at < end; at++)
            best = Math.max(best, harms[turned(targets[at], turns)]);
        return best;
    }

    /** How many of a place's moves are possible. */
    int count(int place, char[] harms) {
        int turns = TURNS[place & 7];
        int count = 0;
        for (int at = first[place >>> 3], end = first[(place >>> 3) + 1]; at < end; at++)
            count += -harms[turned(targets[at], turns)] >>> 31;
        return count;
    }

    private static int turned(int target, int turns) {
        return target ^ ((turns >>> (target << 2)) & 7);
    }

    /** The targets that these classes have, each divided by the number of images. */
    BitSet reached(Span classes) {
        BitSet reached = new BitSet();
        for (int at = first[classes.first()]; at < first[classes.end()]; at++) reached.set(targets[at] / Places.IMAGES);
        return reached;
    }
}
