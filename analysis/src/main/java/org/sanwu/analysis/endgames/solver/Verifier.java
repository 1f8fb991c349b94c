package org.sanwu.analysis.endgames.solver;

import java.util.Arrays;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.sanwu.analysis.endgames.files.SliceCodes;
import org.sanwu.analysis.endgames.files.Table;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.endgames.numbering.SliceIndex;
import org.sanwu.analysis.endgames.solver.rounds.KnownCodes;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.packed.MoveGenerator;
import org.sanwu.analysis.rules.packed.PackedMove;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.TableFault;
import org.sanwu.analysis.work.Crew;
import org.sanwu.analysis.work.Monitor;

/**
 * Checks a table: its checksums, then its values against their successors. It uses the ordinary move generator and
 * none of the solver's un-moves. If every table passes in full, all values are right, by induction on depth.
 */
public final class Verifier {
    /** The sample size that checks every position, those with bans included. */
    public static final long ALL = Long.MAX_VALUE;

    // The table is read all over, and a cache of the usual size would keep unpacking the same blocks.
    private static final long CACHE_BYTES = Runtime.getRuntime().maxMemory() / 5 * 2;

    private final TableStore store;
    private final int threads;
    private final long sample;
    private final long directoryBytes;

    /** Checks {@code sample} positions of each table, the same ones on every run. */
    public Verifier(TableStore store, int threads, long sample) {
        this(store, threads, sample, CACHE_BYTES / 2);
    }

    Verifier(TableStore store, int threads, long sample, long directoryBytes) {
        this.store = store;
        this.threads = threads;
        this.sample = sample;
        this.directoryBytes = directoryBytes;
    }

    /** What is wrong with the table, or why it cannot be checked; nothing if it is sound. */
    public Optional<Fault> fault(Rules rules, Material material, Monitor monitor) {
        try (TableStore roomy = TableStore.open(store.directory(), CACHE_BYTES);
                Crew crew = new Crew(threads, monitor)) {
            Table table = roomy.table(rules, material);
            table.checkBlocks(monitor);
            Table twin = roomy.table(rules, material.twin());
            SliceIndex own = table.id().index(directoryBytes);
            Supplier<Checker> checkers = () -> new Checker(table, own, twin, new KnownCodes(roomy, table.rules()));
            int slices = twin.index().slices();
            // One band of movers at a time, or nearly every position with bans would build a directory anew.
            int bands = sample == ALL ? own.bands() : 1;
            crew.forEach(bands * slices, checkers, (checker, item) -> {
                if (sample == ALL) checker.checkBand(item % slices, item / slices);
                else checker.checkSome(item, share(sample, item, slices));
                if (item % 16 == 0) monitor.progress((double) item / slices / bands);
            });
            return Optional.empty();
        } catch (FaultException e) {
            return Optional.of(e.fault());
        }
    }

    /** The slice's part of the sample, with the remainder spread evenly. */
    public static long share(long sample, int slice, int slices) {
        long rest = sample % slices;
        return sample / slices + (slice + 1) * rest / slices - slice * rest / slices;
    }

    /** Goes through the positions by the waiting side's formation, which keeps their successors in a few slices. */
    private static final class Checker {
        private final Table table;
        private final Table twin;
        private final SliceIndex own;
        private final SliceIndex other;
        private final KnownCodes known;
        private final PackedPosition position;
        private final PackedPosition child;
        private final long[] moves = new long[MoveGenerator.MAX_MOVES];
        private final int[] waiterImages = new int[16];

        // Many slides close the same formation. For each slot and taken stone: the slice plus 1, then the code.
        private long[] afterTakes = {};

        Checker(Table table, SliceIndex own, Table twin, KnownCodes known) {
            this.table = table;
            this.twin = twin;
            this.known = known;
            this.own = own;
            other = twin.index();
            position = new PackedPosition(table.rules());
            child = new PackedPosition(table.rules());
            // Only White can have thirteen stones.
            if (table.material().enemy() > table.rules().stones(Side.BLACK)) position.turn = Side.BLACK;
        }

        void checkBand(int slice, int band) {
            check(
                    slice,
                    Arrays.stream(other.formations(slice))
                            .filter(mover -> own.band(own.outer().classOf(mover)) == band)
                            .toArray());
        }

        void checkSome(int slice, long count) {
            if (count == 0) return;
            int slots = other.slots(slice);
            int[] movers = count >= slots
                    ? other.formations(slice)
                    : new SplittableRandom(slice)
                            .ints(count, 0, slots)
                            .map(slot -> other.formation(slice, slot))
                            .toArray();
            check(slice, movers);
        }

        private void check(int slice, int[] movers) {
            SliceCodes successors = twin.stream(slice);
            int waiter = other.outer().representative(slice);
            other.outer().putAsEnemy(waiter, position);
            int takes = other.slots(slice) * other.outer().size();
            if (afterTakes.length < takes) afterTakes = new long[takes];
            int[] derived = new int[movers.length];
            for (int i = 0; i < movers.length; i++) {
                other.inner().putAsOwn(movers[i], position);
                derived[i] = derive(slice, successors);
            }
            for (int turn = 0; turn < position.board.symmetries().size(); turn++)
                waiterImages[turn] = other.outer().image(waiter, turn);
            // A loop of its own, so that the cache misses overlap.
            for (int i = 0; i < movers.length; i++) compare(movers[i], derived[i]);
        }

        private int derive(int slice, SliceCodes successors) {
            int count = MoveGenerator.generate(position, moves);
            if (count == 0 || moves[0] == PackedMove.PASS) return known.blocked(position);
            int best = 1;
            for (int i = 0; i < count; i++) {
                child.set(position);
                child.play(moves[i]);
                int taken = PackedMove.takes(moves[i]);
                int code = taken != 0 ? afterTake(slice, taken) : successors.get(slotOfChild(slice));
                best = ValueCode.better(best, ValueCode.beforeMove(code));
            }
            return best;
        }

        private int afterTake(int slice, int taken) {
            int at = slotOfChild(slice) * other.outer().size() + Integer.bitCount(position.enemy & (taken - 1));
            if (afterTakes[at] >>> 32 != slice + 1) afterTakes[at] = ((slice + 1L) << 32) | known.code(child);
            return (int) afterTakes[at];
        }

        private int slotOfChild(int slice) {
            if (child.enemyBans == 0) return other.plainSlot(slice, child.enemy);
            return other.directory(slice).slot(other.inner().find(child.enemy, child.enemyBans, child.enemyLongBans));
        }

        /** A symmetric slice holds the position in several slots, and each must be right. */
        private void compare(int mover, int derived) {
            int home = own.outer().classOf(mover);
            for (int turns = own.outer().turns(mover); turns != 0; turns &= turns - 1) {
                int stored = table.codes(home).get(own.slot(home, waiterImages[Integer.numberOfTrailingZeros(turns)]));
                if (stored == derived) continue;
                other.inner().putAsOwn(mover, position);
                throw TableFault.WRONG_VALUE.exception(
                        table.material(), position.toSetup(), ValueCode.value(stored), ValueCode.value(derived));
            }
        }
    }
}
