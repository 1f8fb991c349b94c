package org.sanwu.analysis.endgames.solver.rounds;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.sanwu.analysis.endgames.files.SliceCodes;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.work.Crew;
import org.sanwu.analysis.work.Monitor;

/** Decides positions without bans whose quiet slides lead to one another: rows of a table, and rows of its twin. */
public final class Rounds {
    private static final double FIRST_PASS = 0.3;
    private static final long LARGE = 100_000_000;

    /** The values of one side's rows. */
    public record Solved(IntFunction<SliceCodes> codes, FoundZugzwangs zugzwangs) {}

    /** Makes the first pass over one side's positions. */
    public interface FirstPass {
        /** Hands {@code pass} a maker of surveys, whose means can be freed once it returns. */
        void run(int side, Consumer<Supplier<Survey>> pass);
    }

    private final Rules rules;
    private final List<Rows> sides;
    private final Crew crew;
    private final long slots;

    /** Two sides that are each other's twin, or one that is its own. */
    public Rounds(Rules rules, List<Rows> sides, Crew crew) {
        this.rules = rules;
        this.sides = sides;
        this.crew = crew;
        slots = sides.stream().mapToLong(Rows::slots).sum();
    }

    /** Solves whole tables of a game without bans, from the tables below them in a folder. */
    public List<Solved> solve(Path directory, Monitor monitor) {
        return solve(
                (side, pass) -> {
                    // Each smaller slice is read by many work slices, so what has been unpacked is kept.
                    try (TableStore smaller = TableStore.open(directory, Long.MAX_VALUE)) {
                        pass.accept(() ->
                                new TableSurvey(rules, sides.get(twin(side)).index(), smaller));
                    }
                },
                monitor);
    }

    public List<Solved> solve(FirstPass firstPass, Monitor monitor) {
        List<Sweep> sweeps = new ArrayList<>();
        for (int side = 0; side < sides.size(); side++) {
            releaseMemory();
            Sweep sweep =
                    new Sweep(rules, sides.get(twin(side)), sides.get(side).index(), crew);
            Monitor part = monitor.part(FIRST_PASS * side / sides.size(), FIRST_PASS / sides.size());
            firstPass.run(side, surveys -> sweep.firstPass(surveys, part));
            sweeps.add(sweep);
        }
        releaseMemory();
        List<Results> results = decide(sweeps, monitor.part(FIRST_PASS, 1 - FIRST_PASS));
        return IntStream.range(0, sides.size())
                .mapToObj(side -> new Solved(
                        results.get(side).codes(), sweeps.get(twin(side)).zugzwangsOf(results.get(side))))
                .toList();
    }

    private int twin(int side) {
        return sides.size() - 1 - side;
    }

    private List<Results> decide(List<Sweep> sweeps, Monitor monitor) {
        List<Results> results =
                sides.stream().map(rows -> new Results(rows, crew.size())).toList();
        int lastRound = sweeps.stream().mapToInt(Sweep::lastRound).max().orElseThrow();
        long decided = 0;
        for (int depth = 0; depth <= lastRound; depth++) {
            long before = decided;
            for (int side = 0; side < sides.size(); side++) {
                decided += sweeps.get(side).round(depth, results.get(side), results.get(twin(side)));
                monitor.progress((double) decided / slots);
            }
            if (decided > before) lastRound = Math.max(lastRound, depth + 1);
        }
        return results;
    }

    /** Left to itself the collector would grow the heap around the last stage's arrays, far past the estimate. */
    private void releaseMemory() {
        if (slots > LARGE) System.gc();
    }
}
