package org.sanwu.analysis.endgames.solver;

import java.util.Arrays;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.endgames.numbering.Formations;
import org.sanwu.analysis.endgames.numbering.LoneSlides;
import org.sanwu.analysis.rules.Rules;

/** Every slide or flight between one side's formations on an empty board, listed backwards. */
final class SlideGraph {
    /** Formation f's predecessors by quiet slides begin at {@code first[2f]}, those that take at {@code first[2f+1]}. */
    final int[] first;

    final int[] predecessors;

    // Four sets of points for each formation: those that at least one, two, three and four of its stones can go to.
    private final long[] targets;

    SlideGraph(Rules rules, Formations formations) {
        first = new int[2 * formations.count() + 1];
        targets = new long[2 * formations.count()];
        forEachSlide(rules, formations, (origin, to, list) -> {
            first[list]++;
            int layer = 0;
            while ((targets[2 * origin + layer / 2] & bit(layer, to)) != 0) layer++;
            targets[2 * origin + layer / 2] |= bit(layer, to);
        });
        Arrays.parallelPrefix(first, Math::addExact);
        predecessors = new int[first[first.length - 1]];
        forEachSlide(rules, formations, (origin, to, list) -> predecessors[--first[list]] = origin);
    }

    private static long bit(int layer, int point) {
        return 1L << (32 * (layer % 2) + point);
    }

    private interface Visitor {
        void slide(int origin, int to, int list);
    }

    private static void forEachSlide(Rules rules, Formations formations, Visitor visitor) {
        Board board = rules.board();
        for (int formation = 0; formation < formations.count(); formation++) {
            int origin = formation;
            LoneSlides.forEach(
                    rules,
                    formations.stones(origin),
                    formations.bans(origin),
                    formations.longBans(origin),
                    (to, stones, bans, longBans) -> {
                        boolean takes = (board.formed(stones) & board.patternsThrough(to)) != 0;
                        visitor.slide(origin, to, 2 * formations.find(stones, bans, longBans) + (takes ? 1 : 0));
                    });
        }
    }

    /** How many slides the formation has when only the points of {@code room} are free of the enemy. */
    int slides(int formation, int room) {
        long twice = ((long) room << 32) | room;
        return Long.bitCount(targets[2 * formation] & twice) + Long.bitCount(targets[2 * formation + 1] & twice);
    }

    /** 1 if some slide into the formation takes, else 0. */
    int closes(int formation) {
        return (first[2 * formation + 1] - first[2 * formation + 2]) >>> 31;
    }
}
