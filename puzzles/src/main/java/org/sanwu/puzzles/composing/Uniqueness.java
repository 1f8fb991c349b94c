package org.sanwu.puzzles.composing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sanwu.analysis.endgames.features.Images;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.judging.Verdict;
import org.sanwu.puzzles.puzzle.Puzzle;

/**
 * A report's duals, sorted as a composer would. One that is not proved harmless counts as real.
 *
 * @param through the last move up to which the solution is proved unique; {@link Report#WHOLE} if that is all of the study
 * @param mainThrough the same for the main line alone
 * @param real the early ones first
 */
public record Uniqueness(int through, int mainThrough, List<Dual> real, Map<Harmless, Integer> harmless) {
    public Uniqueness {
        real = List.copyOf(real);
        harmless = Collections.unmodifiableMap(new TreeMap<>(harmless));
    }

    public enum Harmless {
        /** A slower move, after which there is no win that does not come back to the solution. */
        WASTES_TIME,
        /** An equal move, after which a longest defence forces a position of the solution with the next move. */
        MOVE_ORDER,
        AFTER_THE_END
    }

    public static Uniqueness of(Judge judge, Report report) {
        Detours detours = new Detours(judge.values(), report.position());
        MoveOrders orders = new MoveOrders(judge);
        List<Dual> real = new ArrayList<>();
        Map<Harmless, Integer> harmless = new EnumMap<>(Harmless.class);
        for (Dual dual : report.duals()) {
            boolean slower = dual.other().kind() == Verdict.Kind.RIGHT_BUT_SLOWER;
            if (dual.number() > report.ends()) harmless.merge(Harmless.AFTER_THE_END, 1, Integer::sum);
            else if (slower ? detours.comesBack(dual) : orders.transposes(dual))
                harmless.merge(slower ? Harmless.WASTES_TIME : Harmless.MOVE_ORDER, 1, Integer::sum);
            else real.add(dual);
        }
        Set<String> mainLine = mainLine(report);
        return new Uniqueness(
                through(report, real.stream()),
                through(report, real.stream().filter(dual -> mainLine.contains(Images.key(dual.position())))),
                real,
                harmless);
    }

    private static int through(Report report, Stream<Dual> real) {
        return real.findFirst()
                .map(dual -> dual.number() - 1)
                .orElse(report.complete() ? Report.WHOLE : report.examined());
    }

    /** By position, as a dual is reported only on the first road that reaches it. */
    private static Set<String> mainLine(Report report) {
        MovePath solution = MovePath.of(report.puzzle().map(Puzzle::solution).orElse(List.of()));
        return solution.parent().positions(report.position()).stream()
                .map(Images::key)
                .collect(Collectors.toSet());
    }
}
