package org.sanwu.analysis.endgames.solver;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.endgames.files.Zugzwangs;
import org.sanwu.analysis.endgames.numbering.Formations;
import org.sanwu.analysis.endgames.numbering.SliceIndex;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.work.Crew;

/**
 * The work on one table of a unit. It is sliced by the waiting side, like the twin's results, so the twin's slice
 * holds the successors of the same work slice.
 */
final class Sweep {
    private final Rules rules;
    private final Material material;
    private final SliceIndex work;
    private final SliceIndex target;
    private final Crew crew;
    private final Slab open;
    private final Agenda agenda;
    private final List<Worker> workers;

    /** {@code target} is the table's own index and {@code work} that of its twin. */
    Sweep(Rules rules, Material material, SliceIndex work, SliceIndex target, Crew crew) {
        this.rules = rules;
        this.material = material;
        this.work = work;
        this.target = target;
        this.crew = crew;
        open = new Slab(work);
        agenda = new Agenda(work.slices());
        int most = IntStream.range(0, work.slices()).map(work::slots).max().orElseThrow();
        Supplier<Slides> slides = slides(rules, work, most);
        workers = IntStream.range(0, crew.size())
                .mapToObj(number -> new Worker(number, slides.get(), most))
                .toList();
    }

    private static Supplier<Slides> slides(Rules rules, SliceIndex work, int mostSlots) {
        if (rules.board() == Board.GRID || (rules.flying() && work.inner().size() == 3)) {
            SlideGraph graph = new SlideGraph(rules, work.inner());
            return () -> new GraphSlides(rules, work, graph, mostSlots);
        }
        Edges edges = new Edges(rules.board());
        return () -> new RingSlides(work, edges);
    }

    /** Counts every position's slides and notes what the smaller tables settle. */
    void firstPass(TableStore store, DoubleConsumer progress) {
        List<SmallerTables> smaller = workers.stream()
                .map(worker -> new SmallerTables(store, rules, material))
                .toList();
        crew.forEach(work.slices(), (worker, slice) -> {
            workers.get(worker).survey(slice, smaller.get(worker));
            if (slice % 256 == 0) progress.accept((double) slice / work.slices());
        });
    }

    int lastRound() {
        return agenda.lastRound();
    }

    /** Decides the positions of this depth and returns how many work slots they fill. */
    long round(int depth, Results own, Results twin) {
        crew.forEach(
                work.slices(), (worker, slice) -> workers.get(worker).step(slice, depth, own.frontier(depth), twin));
        return workers.stream()
                .mapToLong(worker -> worker.finishRound(own.frontier(depth)))
                .sum();
    }

    /** The twin's mutual zugzwangs, once both tables are decided. */
    Zugzwangs zugzwangsOf(Results twin) {
        return ZugzwangFinder.find(work, twin, open, crew);
    }

    private final class Worker {
        private static final int BATCH = 1024;

        private final int number;
        private final Slides slides;
        private final int[] slots;
        private final int[] found;
        private final int[] waiterImages = new int[16];
        private final long[] pending = new long[BATCH + 16];
        private final Agenda.Draft draft = new Agenda.Draft();
        private final PackedPosition position = new PackedPosition(rules);
        private int pendingCount;
        private long decided;

        Worker(int number, Slides slides, int mostSlots) {
            this.number = number;
            this.slides = slides;
            slots = new int[mostSlots + BitScan.SPARE];
            found = new int[mostSlots + BitScan.SPARE];
        }

        void survey(int slice, SmallerTables smaller) {
            byte[] page = open.page(slice);
            int start = open.start(slice);
            slides.enter(slice);
            int closers = slides.survey(page, start, slots);
            slides.bestTakes(slots, closers, smaller, found);
            draft.reserve(work.slots(slice) + closers + 1);
            for (int i = 0; i < closers; i++) draft.add(Agenda.capture(found[i]), slots[i]);
            work.outer().putAsEnemy(work.outer().representative(slice), position);
            for (int slot = 0, end = work.slots(slice); slot < end; slot++) {
                if (page[start + slot] == 0) noteBlocked(slice, slot, smaller);
            }
            Arrays.fill(page, start + work.slots(slice), start + Slab.padded(work.slots(slice)), Counters.WON);
            draft.fileUnder(agenda, slice);
        }

        private void noteBlocked(int slice, int slot, SmallerTables smaller) {
            work.inner().putAsOwn(work.formation(slice, slot), position);
            int code = smaller.blocked(position);
            open.page(slice)[open.start(slice) + slot] = ValueCode.isLoss(code) ? Counters.LOST : Counters.WON;
            if (code != ValueCode.DRAW) draft.add(Agenda.blocked(code), slot);
        }

        void step(int slice, int depth, Frontier frontier, Results twin) {
            byte[] page = open.page(slice);
            int start = open.start(slice);
            boolean lost = (depth & 1) == 1;
            int count = 0;
            if (depth > 0) {
                int successors = twin.store(slice, depth - 1, slots);
                if (successors > 0) {
                    slides.enter(slice);
                    decide(slice, slides.unmove(slots, successors, false, lost, page, start, found), frontier);
                }
                count = agenda.take(slice, Agenda.capture(depth), slots);
                if (count > 0) {
                    if (successors == 0) slides.enter(slice);
                    decide(slice, slides.unmove(slots, count, true, lost, page, start, found), frontier);
                }
            }
            count = agenda.take(slice, Agenda.blocked(depth + 1), slots);
            for (int i = 0; i < count; i++) found[i] = work.formation(slice, slots[i]);
            decide(slice, count, frontier);
        }

        /** Turns each position into the mover's own slice, once for every symmetry that leads there. */
        private void decide(int slice, int count, Frontier frontier) {
            if (count == 0) return;
            decided += count;
            Formations waiters = work.outer();
            int waiter = waiters.representative(slice);
            boolean plain = waiter < waiters.plainCount();
            for (int symmetry = 0; symmetry < rules.board().symmetries().size(); symmetry++) {
                waiterImages[symmetry] =
                        plain ? waiters.turned(waiters.stones(waiter), symmetry) : waiters.image(waiter, symmetry);
            }
            for (int i = 0; i < count; ) {
                i = address(i, count, plain);
                if (pendingCount >= BATCH) flush(frontier);
            }
        }

        private int address(int first, int count, boolean plain) {
            Formations movers = target.outer();
            int size = pendingCount;
            int i = first;
            for (; i < count && size < BATCH; i++) {
                int home = movers.classOf(found[i]);
                int turns = movers.turns(found[i]);
                assert turns != 0 : "no symmetry leads to the representative";
                do {
                    int image = waiterImages[Integer.numberOfTrailingZeros(turns) & 15];
                    pending[size++] = ((long) home << 32)
                            | (plain
                                    ? target.plainSlot(home, image)
                                    : target.directory(home).slot(image));
                    turns &= turns - 1;
                } while (turns != 0);
            }
            pendingCount = size;
            return i;
        }

        private void flush(Frontier frontier) {
            frontier.add(number, pending, pendingCount);
            pendingCount = 0;
        }

        long finishRound(Frontier frontier) {
            flush(frontier);
            long count = decided;
            decided = 0;
            return count;
        }
    }
}
