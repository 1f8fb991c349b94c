package org.sanwu.analysis.endgames.solver;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sanwu.analysis.endgames.files.TableId;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.files.TableWriter;
import org.sanwu.analysis.endgames.files.Zugzwangs;
import org.sanwu.analysis.endgames.numbering.SliceIndex;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.work.Crew;

/** Solves a table together with its twin. It reads the files below them and writes theirs, and nothing else. */
final class Unit {
    private static final double FIRST_PASS = 0.3;
    private static final double ROUNDS = 0.6;
    private static final long LARGE = 100_000_000;

    private final Path directory;
    private final Rules rules;
    private final Crew crew;
    private final DoubleConsumer progress;
    private final List<TableId> ids;
    private final List<SliceIndex> indexes;
    private final long slots;

    Unit(Path directory, Rules rules, Material material, Crew crew, DoubleConsumer progress) {
        this.directory = directory;
        this.rules = rules;
        this.crew = crew;
        this.progress = progress;
        ids = tables(material).stream().map(table -> new TableId(rules, table)).toList();
        indexes = ids.stream().map(id -> id.index(Long.MAX_VALUE)).toList();
        slots = indexes.stream()
                .mapToLong(index -> IntStream.range(0, index.slices())
                        .mapToLong(index::slots)
                        .sum())
                .sum();
    }

    /** The one or two tables of a material's unit. */
    static List<Material> tables(Material material) {
        return Stream.of(material, material.twin()).distinct().toList();
    }

    /** Writes those of the tables that are wanted. */
    void solve(List<TableId> wanted) {
        List<Sweep> sweeps = new ArrayList<>();
        for (int side = 0; side < ids.size(); side++) {
            releaseMemory();
            sweeps.add(firstPass(side));
        }
        releaseMemory();
        List<Results> results = decide(sweeps);
        for (int side = 0; side < ids.size(); side++) {
            if (!wanted.contains(ids.get(side))) continue;
            Zugzwangs zugzwangs = sweeps.get(twin(side)).zugzwangsOf(results.get(side));
            TableWriter.write(directory, ids.get(side), indexes.get(side), results.get(side)::codes, zugzwangs, crew);
        }
    }

    private int twin(int side) {
        return ids.size() - 1 - side;
    }

    private List<Results> decide(List<Sweep> sweeps) {
        List<Results> results =
                indexes.stream().map(index -> new Results(index, crew.size())).toList();
        int lastRound = sweeps.stream().mapToInt(Sweep::lastRound).max().orElseThrow();
        long decided = 0;
        for (int depth = 0; depth <= lastRound; depth++) {
            long before = decided;
            for (int side = 0; side < ids.size(); side++) {
                decided += sweeps.get(side).round(depth, results.get(side), results.get(twin(side)));
                progress.accept(FIRST_PASS + ROUNDS * decided / slots);
            }
            if (decided > before) lastRound = Math.max(lastRound, depth + 1);
        }
        return results;
    }

    private Sweep firstPass(int side) {
        Sweep sweep = new Sweep(rules, ids.get(side).material(), indexes.get(twin(side)), indexes.get(side), crew);
        // Each smaller slice is read by many work slices, so what has been unpacked is kept until the pass ends.
        try (TableStore smaller = TableStore.open(directory, Long.MAX_VALUE)) {
            sweep.firstPass(smaller, share -> progress.accept(FIRST_PASS * (side + share) / ids.size()));
        }
        return sweep;
    }

    /** Left to itself the collector would grow the heap around the last stage's arrays, far past the estimate. */
    private void releaseMemory() {
        if (slots > LARGE) System.gc();
    }
}
