package org.sanwu.analysis.endgames.solver;

import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.endgames.numbering.Ranking;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;

/** Predicts a unit's cost without building anything. Memory is an upper bound; time and disk are fitted averages. */
record Cost(double seconds, long memory, long disk) {
    // How many formations a side of 3, 4, 5... stones has for each ban-free one. Beyond 8 stones it is extrapolated.
    private static final double[] WITH_BANS = {1.02, 1.15, 1.42, 1.95, 2.9, 4.5, 7.5, 13, 23, 40, 70};

    private static final long BASE_MEMORY = 96 << 20;

    static Cost of(Rules rules, Material unit, int threads) {
        boolean bans = rules.board() == Board.GRID;
        double slots = 0;
        double smaller = 0;
        double directories = 0;
        for (Material table : Unit.tables(unit)) {
            slots += slots(rules, table);
            if (table.enemy() > Material.LEAST)
                smaller = Math.max(smaller, slots(rules, new Material(table.enemy() - 1, table.own())));
            if (bans) directories += directories(rules, table) + 100 * formations(rules, table.own());
        }
        if (rules.hasTakePhases()) {
            // Blocked positions, and takes that break a ban's pattern, reach further down than one table.
            smaller = Material.all(rules).stream()
                    .filter(table -> table.isWithin(unit) && !unit.isWithin(table))
                    .mapToDouble(table -> slots(rules, table) + (bans ? directories(rules, table) : 0))
                    .sum();
        }
        double agenda = 2 * closingShare(rules, unit) * slots
                + 200 * slices(rules, unit.own())
                + 200 * slices(rules, unit.enemy());
        double results = slots * (1 + Math.min(threads, Frontier.MOST_LANES) / 4.0);
        double numbering = 20 * (formations(rules, unit.own()) + formations(rules, unit.enemy()));
        double buffers = 50.0 * threads * Math.max(slots(rules, unit) / slices(rules, unit.own()), 400_000);
        double memory = slots + agenda + Math.max(results, smaller) + directories + numbering + buffers;
        double seconds = slots
                * (bans ? 200e-9 : 110e-9)
                / Math.pow(Math.min(threads, Runtime.getRuntime().availableProcessors()), 0.9);
        return new Cost(seconds, BASE_MEMORY + (long) (1.15 * memory), (long) (0.4 * slots));
    }

    /** At most this share of the mover's formations holds a pattern. */
    private static double closingShare(Rules rules, Material unit) {
        Board board = rules.board();
        int stones = Math.max(unit.own(), unit.enemy());
        double expected = board.patterns().stream()
                        .mapToInt(pattern -> pattern.points().size())
                        .filter(size -> size <= stones)
                        .mapToDouble(size -> Ranking.count(board.size() - size, stones - size))
                        .sum()
                / Ranking.count(board.size(), stones);
        return Math.min(1, 1.5 * expected);
    }

    private static double formations(Rules rules, int stones) {
        return Ranking.count(rules.board().size(), stones)
                * (rules.reformBan() > 0 ? WITH_BANS[stones - Material.LEAST] : 1);
    }

    /** Symmetric formations add to the count of classes, most where there are few stones. */
    private static double slices(Rules rules, int stones) {
        double formations = formations(rules, stones);
        return formations / rules.board().symmetries().size() + 0.75 * Math.sqrt(formations);
    }

    private static double slots(Rules rules, Material table) {
        int points = rules.board().size();
        double fitting =
                (double) Ranking.count(points - table.own(), table.enemy()) / Ranking.count(points, table.enemy());
        return slices(rules, table.own()) * formations(rules, table.enemy()) * fitting;
    }

    private static double directories(Rules rules, Material table) {
        return slices(rules, table.own())
                * Ranking.count(rules.board().size(), table.own())
                / formations(rules, table.own())
                * formations(rules, table.enemy())
                / 4;
    }
}
