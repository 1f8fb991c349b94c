package org.sanwu.analysis.endgames.solver;

import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.endgames.numbering.Ranking;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;

/** About how many formations and positions there are, without numbering any. */
record Census(Rules rules) {
    // For Wu Fu Qi's sides of 3, 4, 5... stones, as ProjectionBenchmark counts them: the formations for each ban-free
    // one, with bans of two turns and of one; the share with a pattern; and the largest kind's share of the ban-free.
    private static final double[] WITH_LONG_BANS = {1.02, 1.14, 1.40, 1.91, 2.81, 4.40, 7.12, 11.6, 18.7, 29.1, 43.6};
    private static final double[] WITH_SHORT_BANS = {1.02, 1.07, 1.20, 1.41, 1.75, 2.23, 2.88, 3.72, 4.73, 5.91, 7.22};
    private static final double[] WITH_PATTERN = {0.002, 0.008, 0.022, 0.051, 0.1, 0.17, 0.27, 0.4, 0.54, 0.69, 0.81};
    private static final double[] LARGEST_KIND = {1, 0.99, 0.98, 0.94, 0.89, 0.8, 0.69, 0.55, 0.4, 0.35, 0.28};

    /** A side's formations for each ban-free one. */
    double withBans(int stones) {
        if (rules.reformBan() == 0) return 1;
        return (rules.reformBan() == 2 ? WITH_LONG_BANS : WITH_SHORT_BANS)[stones - Material.LEAST];
    }

    double formations(int stones) {
        return Ranking.count(rules.board().size(), stones) * withBans(stones);
    }

    /** Symmetric formations add to the count of classes, most where there are few stones. */
    double plainSlices(int stones) {
        double sets = Ranking.count(rules.board().size(), stones);
        return sets / rules.board().symmetries().size() + 0.75 * Math.sqrt(sets);
    }

    double plainSlots(Material table) {
        return plainSlices(table.own()) * Ranking.count(rules.board().size() - table.own(), table.enemy());
    }

    double slots(Material table) {
        return plainSlots(table) * withBans(table.own()) * withBans(table.enemy());
    }

    /** The pairs of a slice and a formation of the other side, whether it fits or not. */
    double pairs(Material table) {
        return plainSlices(table.own()) * withBans(table.own()) * formations(table.enemy());
    }

    /** The slots of a table with bans in which the other side has a pattern, and so may just have closed it. */
    double slotsBeforeTakes(Material table) {
        return slots(table) * WITH_PATTERN[table.enemy() - Material.LEAST];
    }

    /** The most slots of a table that are solved by rounds at one time. */
    double slotsInRounds(Material table) {
        return plainSlots(table) * (rules.reformBan() == 0 ? 1 : LARGEST_KIND[table.own() - Material.LEAST]);
    }

    /** At most this share of a side's sets of stones holds a pattern. */
    double closingShare(int stones) {
        Board board = rules.board();
        double expected = board.patterns().stream()
                        .mapToInt(pattern -> pattern.points().size())
                        .filter(size -> size <= stones)
                        .mapToDouble(size -> Ranking.count(board.size() - size, stones - size))
                        .sum()
                / Ranking.count(board.size(), stones);
        return Math.min(1, 1.5 * expected);
    }
}
