package org.sanwu.analysis.endgames.numbering;

import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.rules.Rules;

/** The slides and flights of one side on an otherwise empty board. */
public final class LoneSlides {
    private LoneSlides() {}

    /** Told of each slide's target and of the side's stones and bans after it. */
    @FunctionalInterface
    public interface Visitor {
        void slide(int to, int stones, long bans, long longBans);
    }

    public static void forEach(Rules rules, int stones, long bans, long longBans, Visitor visitor) {
        Board board = rules.board();
        boolean flies = rules.flying() && Integer.bitCount(stones) == 3;
        long formed = rules.reformBan() == 0 ? 0 : board.formed(stones);
        for (int origins = stones; origins != 0; origins &= origins - 1) {
            int from = Integer.numberOfTrailingZeros(origins);
            long left = formed & board.patternsThrough(from);
            for (int rest = (flies ? board.all() : board.neighbours(from)) & ~stones; rest != 0; rest &= rest - 1) {
                int to = Integer.numberOfTrailingZeros(rest);
                int after = stones ^ (1 << from) ^ (1 << to);
                if ((board.formed(after) & bans) == 0)
                    visitor.slide(to, after, longBans | left, rules.reformBan() == 2 ? left : 0);
            }
        }
    }
}
