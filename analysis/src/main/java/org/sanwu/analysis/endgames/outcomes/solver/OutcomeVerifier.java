package org.sanwu.analysis.endgames.outcomes.solver;

import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.files.TableSummary;
import org.sanwu.analysis.endgames.numbering.Bits;
import org.sanwu.analysis.endgames.outcomes.Layer;
import org.sanwu.analysis.endgames.outcomes.LayerId;
import org.sanwu.analysis.endgames.outcomes.OutcomeCounts;
import org.sanwu.analysis.endgames.outcomes.OutcomeFault;
import org.sanwu.analysis.endgames.outcomes.OutcomeProber;
import org.sanwu.analysis.endgames.outcomes.OutcomeTables;
import org.sanwu.analysis.endgames.solver.Verifier;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.work.Crew;
import org.sanwu.analysis.work.Monitor;

/**
 * Checks a layer: its checksums, its counts against any tables with lengths, and its outcomes against their successors.
 * It uses the ordinary move generator and nothing of the solver's.
 */
public final class OutcomeVerifier {
    private final TableStore store;
    private final int threads;
    private final long sample;

    /** Checks {@code sample} positions of each layer, the same ones on every run, or {@link Verifier#ALL}. */
    public OutcomeVerifier(TableStore store, int threads, long sample) {
        this.store = store;
        this.threads = threads;
        this.sample = sample;
    }

    /** What is wrong with the layer, or why it cannot be checked; nothing if it is sound. */
    public Optional<Fault> fault(Rules rules, int stones, Monitor monitor) {
        // This layer and the one below are read all over.
        try (TableStore roomy =
                        TableStore.open(store.directory(), Runtime.getRuntime().maxMemory() / 2);
                Crew crew = new Crew(threads, monitor)) {
            Layer layer = roomy.outcomes().layer(rules, stones);
            layer.file().checkBlocks(monitor);
            for (Material material : layer.id().materials()) compareCounts(layer, material);
            crew.forEach(layer.slices(), () -> new Checker(layer, roomy.outcomes()), (checker, slice) -> {
                checker.check(slice, Verifier.share(sample, slice, layer.slices()));
                if (slice % 16 == 0) monitor.progress((double) slice / layer.slices());
            });
            return Optional.empty();
        } catch (FaultException e) {
            return Optional.of(e.fault());
        }
    }

    /** Successors cannot show that a cycle of draws is stored as wins and losses. Lengths can. */
    private void compareCounts(Layer layer, Material material) {
        TableSummary lengths;
        try {
            lengths = store.table(layer.id().rules(), material).summary();
        } catch (FaultException missingOrDamaged) {
            return;
        }
        OutcomeCounts expected = new OutcomeCounts(
                lengths.placements(Outcome.WIN), lengths.placements(Outcome.DRAW), lengths.placements(Outcome.LOSS));
        if (!layer.counts(material).equals(expected)) throw OutcomeFault.WRONG_COUNTS.exception(material);
    }

    private static final class Checker {
        private final Layer layer;
        private final LayerId id;
        private final OutcomeProber prober;
        private final PackedPosition position;

        Checker(Layer layer, OutcomeTables tables) {
            this.layer = layer;
            id = layer.id();
            prober = tables.prober(id.rules());
            position = new PackedPosition(id.rules());
        }

        void check(int slice, long count) {
            if (count == 0) return;
            int all = 1 << id.stones();
            IntStream colourings = count >= all ? IntStream.range(0, all) : new SplittableRandom(slice).ints(0, all);
            colourings
                    .filter(colouring -> id.holds(Integer.bitCount(colouring)))
                    .limit(count)
                    .forEach(colouring -> compare(slice, colouring));
        }

        private void compare(int slice, int colouring) {
            position.own = Bits.expand(colouring, layer.occupied(slice));
            position.enemy = layer.occupied(slice) ^ position.own;
            // Only White can have thirteen stones.
            position.turn = Integer.bitCount(position.enemy) > id.rules().stones(Side.BLACK) ? Side.BLACK : Side.WHITE;
            Outcome derived = prober.fromSuccessors(position);
            if (derived == null) throw OutcomeFault.NOT_SOLVED.exception(id.rules(), id.stones() - 1);
            Outcome stored = layer.outcome(slice, colouring);
            if (stored != derived)
                throw OutcomeFault.WRONG_OUTCOME.exception(id.stones(), position.toSetup(), stored, derived);
        }
    }
}
