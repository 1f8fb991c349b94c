package org.sanwu.analysis.endgames.solver;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.sanwu.analysis.endgames.numbering.FormationCounts;
import org.sanwu.analysis.endgames.numbering.FormationCounts.Kind;
import org.sanwu.analysis.endgames.numbering.Ranking;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;

/**
 * Counts Wu Fu Qi's formations, which gives the figures of {@link Census}, and projects the cost of large solves from
 * them and the rates of {@link Cost}. Arguments: the rules, then tables such as 8v8 or 13v12.
 */
public final class ProjectionBenchmark {
    private final Rules rules;
    private final Map<Integer, Map<Kind, Long>> counts = new HashMap<>();

    private ProjectionBenchmark(Rules rules) {
        this.rules = rules;
    }

    public static void main(String[] args) {
        ProjectionBenchmark projection = new ProjectionBenchmark(Notation.rules(args[0]));
        for (int i = 1; i < args.length; i++) projection.print(Material.parse(projection.rules, args[i]));
    }

    private Map<Kind, Long> side(int stones) {
        return counts.computeIfAbsent(stones, size -> {
            Map<Kind, Long> kinds = FormationCounts.of(rules, size);
            double all = FormationCounts.total(kinds, kind -> true);
            double plain = Ranking.count(rules.board().size(), size);
            System.out.printf(
                    "%d stones: %,.0f formations of %d kinds, %.2f for each without bans; %.3f have a pattern;"
                            + " of those without bans %.3f have none, and the largest kind is %.3f%n",
                    size,
                    all,
                    kinds.size(),
                    all / plain,
                    FormationCounts.total(kinds, kind -> kind.patterns() > 0) / all,
                    FormationCounts.total(kinds, new Kind(0, 0)::equals) / plain,
                    kinds.keySet().stream()
                                    .filter(kind -> kind.turns() == 0)
                                    .mapToLong(kinds::get)
                                    .max()
                                    .orElseThrow()
                            / plain);
            return kinds;
        });
    }

    private void print(Material goal) {
        List<Material> tables = Material.all(rules).stream()
                .filter(table -> table.isWithin(goal))
                .toList();
        List<Cost> costs = tables.stream()
                .filter(unit -> unit.own() >= unit.enemy())
                .map(unit -> Cost.of(rules, unit, 1, 0, 0))
                .toList();
        Cost largest = Collections.max(costs, Comparator.comparingLong(Cost::memory));
        System.out.printf(
                "up to %s: %d tables, %,.0f billion slots, %,.0f tasks, %.1f GiB for the largest (%s), %,.1f CPU hours,"
                        + " %,.1f GiB of tables, %,.1f GiB of scratch files for the largest unit%n",
                goal,
                tables.size(),
                tables.stream()
                                .mapToDouble(table -> slots(table, kind -> true, kind -> true))
                                .sum()
                        / 1e9,
                tables.stream().mapToDouble(this::tasks).sum(),
                gib(largest.memory()),
                largest.unit(),
                costs.stream().mapToDouble(Cost::seconds).sum() / 3600,
                gib(costs.stream().mapToLong(Cost::disk).sum()),
                gib(costs.stream().mapToLong(Cost::scratch).max().orElseThrow()));
    }

    private double slots(Material table, Predicate<Kind> own, Predicate<Kind> enemy) {
        int points = rules.board().size();
        double fitting =
                (double) Ranking.count(points - table.own(), table.enemy()) / Ranking.count(points, table.enemy());
        return fitting
                * FormationCounts.total(side(table.own()), own)
                * FormationCounts.total(side(table.enemy()), enemy)
                / rules.board().symmetries().size();
    }

    /** The table's file, its takes, its forward passes, and half of each step that it shares with its twin. */
    private double tasks(Material table) {
        Kind bare = new Kind(0, 0);
        double wanted =
                Math.max(slots(table, bare::equals, bare::equals) / 2, slots(table, kind -> true, kind -> true) / 32);
        double band = Math.min(1 << 26, wanted);
        double tasks = 1 + Math.ceil(slots(table, kind -> true, kind -> kind.patterns() > 0) / band);
        for (Kind own : side(table.own()).keySet()) {
            for (Kind enemy : side(table.enemy()).keySet())
                tasks += own.turns() + enemy.turns() == 0
                        ? 0.5
                        : Math.ceil(slots(table, own::equals, enemy::equals) / band);
        }
        return tasks;
    }

    private static double gib(long bytes) {
        return bytes / (double) (1 << 30);
    }
}
