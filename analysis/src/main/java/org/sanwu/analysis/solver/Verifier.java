package org.sanwu.analysis.solver;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.slices.SliceIndex;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.TableFault;
import org.sanwu.analysis.tables.Prober;
import org.sanwu.analysis.tables.SliceCodes;
import org.sanwu.analysis.tables.Table;
import org.sanwu.analysis.tables.TableStore;
import org.sanwu.analysis.tables.ValueCode;
import org.sanwu.analysis.work.Crew;
import org.sanwu.analysis.work.Monitor;

/**
 * Checks a table: its checksums, then its values against their successors. It uses the ordinary move generator and
 * none of the solver's un-moves. If every table passes in full, all values are right, by induction on depth.
 */
public final class Verifier {
    /** The sample size that checks every position, those with bans included. */
    public static final long ALL = Long.MAX_VALUE;

    private final TableStore store;
    private final int threads;
    private final long sample;

    /** Checks {@code sample} positions of each table, the same ones on every run. */
    public Verifier(TableStore store, int threads, long sample) {
        this.store = store;
        this.threads = threads;
        this.sample = sample;
    }

    /** What is wrong with the table, or why it cannot be checked; nothing if it is sound. */
    public Optional<Fault> fault(Rules rules, Material material, Monitor monitor) {
        // Successors lie all over the twin and the smaller tables, which a cache of the usual size would keep
        // rereading.
        try (TableStore roomy =
                        TableStore.open(store.directory(), Runtime.getRuntime().maxMemory() / 2);
                Crew crew = new Crew(threads, monitor)) {
            Table table = roomy.table(rules, material);
            table.checkBlocks(monitor);
            SliceIndex index = table.index();
            List<Checker> checkers = Stream.generate(() -> new Checker(table, roomy.prober(table.rules())))
                    .limit(threads)
                    .toList();
            int slices = index.slices();
            crew.forEach(slices, (worker, slice) -> {
                long share = sample == ALL
                        ? ALL
                        : sample / slices
                                + (slice + 1) * (sample % slices) / slices
                                - slice * (sample % slices) / slices;
                checkers.get(worker).check(slice, share);
                if (slice % 16 == 0) monitor.progress((double) slice / slices);
            });
            return Optional.empty();
        } catch (FaultException e) {
            return Optional.of(e.fault());
        }
    }

    private static final class Checker {
        private final Table table;
        private final SliceIndex index;
        private final Prober prober;
        private final PackedPosition position;

        Checker(Table table, Prober prober) {
            this.table = table;
            this.prober = prober;
            index = table.index();
            position = new PackedPosition(table.rules());
            // Only White can have thirteen stones.
            if (table.material().enemy() > table.rules().stones(Side.BLACK)) position.turn = Side.BLACK;
        }

        void check(int slice, long count) {
            if (count == 0) return;
            SliceCodes codes = table.stream(slice);
            index.outer().putAsOwn(index.outer().representative(slice), position);
            int slots = index.slots(slice);
            if (count < slots) {
                new SplittableRandom(slice)
                        .ints(count, 0, slots)
                        .forEach(slot -> compare(index.formation(slice, slot), codes.get(slot)));
                return;
            }
            int[] formations = index.formations(slice);
            for (int slot = 0; slot < slots; slot++) compare(formations[slot], codes.get(slot));
        }

        private void compare(int formation, int stored) {
            index.inner().putAsEnemy(formation, position);
            int derived = prober.fromSuccessors(position);
            if (derived == ValueCode.UNKNOWN) throw TableFault.NOT_SOLVED.exception(table.rules(), prober.missing());
            if (derived != stored) {
                throw TableFault.WRONG_VALUE.exception(
                        table.material(), position.toSetup(), ValueCode.value(stored), ValueCode.value(derived));
            }
        }
    }
}
