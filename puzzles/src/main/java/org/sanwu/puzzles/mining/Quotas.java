package org.sanwu.puzzles.mining;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.sanwu.analysis.rules.Position;
import org.sanwu.puzzles.puzzle.Goal;
import org.sanwu.puzzles.puzzle.Puzzle;

/**
 * Shares a set out among the rungs, half of it to each phase. When a rare kind keeps the set waiting, the others' shares
 * grow with every further game.
 */
final class Quotas {
    private final List<Rung> rungs;
    private final int count;
    private final int patience;
    private final boolean anyShares;
    private final Map<Rung, Integer> taken = new HashMap<>();
    private int games;

    Quotas(List<Rung> rungs, MiningPlan plan, int count) {
        this.rungs = rungs;
        this.count = count;
        patience = plan.effort() * (count + 20);
        // A theme narrows the choice enough.
        anyShares = plan.theme() != null;
    }

    void countGame() {
        games++;
    }

    boolean isFull() {
        return sum(rung -> true, this::taken) >= count;
    }

    boolean hasRoom(Position position, Goal goal) {
        return rungs.stream().anyMatch(rung -> rung.fits(position, goal) && hasRoom(rung));
    }

    boolean hasRoom(Puzzle puzzle) {
        return rungFor(puzzle).isPresent();
    }

    void add(Puzzle puzzle) {
        taken.merge(rungFor(puzzle).orElseThrow(), 1, Integer::sum);
    }

    private Optional<Rung> rungFor(Puzzle puzzle) {
        return rungs.stream().filter(rung -> rung.fits(puzzle) && hasRoom(rung)).findFirst();
    }

    private boolean hasRoom(Rung rung) {
        if (isFull()) return false;
        double slack = Math.max(1, (double) games / patience);
        if (anyShares || slack > 3) return true;
        Predicate<Rung> samePhase = other -> other.phase() == rung.phase();
        return sum(samePhase, this::taken) < count / 2.0
                && taken(rung) + 1
                        <= slack * slack * Math.max(1, count / 2.0 * rung.share() / sum(samePhase, Rung::share));
    }

    private int taken(Rung rung) {
        return taken.getOrDefault(rung, 0);
    }

    private int sum(Predicate<Rung> among, ToIntFunction<Rung> number) {
        return rungs.stream().filter(among).mapToInt(number).sum();
    }
}
