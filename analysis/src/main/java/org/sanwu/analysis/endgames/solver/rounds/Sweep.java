package org.sanwu.analysis.endgames.solver.rounds;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.endgames.numbering.BitScan;
import org.sanwu.analysis.endgames.numbering.Bits;
import org.sanwu.analysis.endgames.numbering.Formations;
import org.sanwu.analysis.endgames.numbering.Ranking;
import org.sanwu.analysis.endgames.numbering.SliceIndex;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.work.Crew;
import org.sanwu.analysis.work.Monitor;

/**
 * The work on one table's rows. It is sliced by the waiting side, like the twin's results, so the twin's slice holds
 * the successors of the same work slice.
 */
final class Sweep {
    private final Rows workRows;
    private final int[] slices;
    private final SliceIndex work;
    private final SliceIndex target;
    private final Crew crew;
    private final Slab open;
    private final Agenda agenda;
    private final List<Worker> workers;

    /** {@code target} is the table's own index, and {@code workRows} are those of its twin. */
    Sweep(Rules rules, Rows workRows, SliceIndex target, Crew crew) {
        this.workRows = workRows;
        this.target = target;
        this.crew = crew;
        work = workRows.index();
        slices = workRows.slices().stream().mapToInt(Integer::intValue).toArray();
        open = new Slab(workRows);
        agenda = new Agenda(work.slices());
        workers = IntStream.range(0, crew.size())
                .mapToObj(number -> new Worker(number, Slides.of(rules, work)))
                .toList();
    }

    /** Counts every position's slides and notes what finished positions settle. */
    void firstPass(Supplier<Survey> surveying, Monitor monitor) {
        List<Survey> surveys = crew.each(surveying);
        List<Findings> allFindings = crew.each(() -> new Findings(work.plainSlots()));
        crew.forEach(slices.length, (worker, row) -> {
            Findings findings = allFindings.get(worker);
            findings.begin(open, slices[row]);
            surveys.get(worker).survey(slices[row], findings);
            findings.fileUnder(agenda, slices[row]);
            if (row % 256 == 0) monitor.progress((double) row / slices.length);
        });
    }

    int lastRound() {
        return agenda.lastRound();
    }

    /** Decides the positions of this depth and returns how many work slots they fill. */
    long round(int depth, Results own, Results twin) {
        crew.forEach(
                slices.length,
                (worker, row) -> workers.get(worker).step(slices[row], depth, own.frontier(depth), twin));
        return workers.stream()
                .mapToLong(worker -> worker.finishRound(own.frontier(depth)))
                .sum();
    }

    /** The twin's mutual zugzwangs, once both tables are decided. */
    FoundZugzwangs zugzwangsOf(Results twin) {
        return ZugzwangFinder.find(workRows, twin, open, crew);
    }

    private final class Worker {
        private static final int BATCH = 1024;

        private final int number;
        private final Slides slides;
        private final int[] slots = new int[work.plainSlots() + BitScan.SPARE];
        private final int[] found = new int[slots.length];
        private final int[] waiterImages = new int[16];
        private final long[] pending = new long[BATCH + 16];
        private int pendingCount;
        private long decided;

        Worker(int number, Slides slides) {
            this.number = number;
            this.slides = slides;
        }

        void step(int slice, int depth, Frontier frontier, Results twin) {
            byte[] page = open.page(slice);
            int start = open.start(slice);
            boolean lost = (depth & 1) == 1;
            if (depth > 0) {
                int successors = twin.store(slice, depth - 1, slots);
                if (successors > 0) {
                    slides.enter(work.outer().room(slice));
                    decide(slice, slides.unmove(slots, successors, false, lost, page, start, found), frontier);
                }
                int closers = agenda.take(slice, Agenda.capture(depth), slots);
                if (closers > 0) {
                    if (successors == 0) slides.enter(work.outer().room(slice));
                    decide(slice, slides.unmove(slots, closers, true, lost, page, start, found), frontier);
                }
            }
            int exits = agenda.take(slice, Agenda.exit(depth + 1), slots);
            decide(slice, Counters.decide(slots, exits, lost, page, start, found), frontier);
        }

        /** Turns each position into the mover's own slice, once for every symmetry that leads there. */
        private void decide(int slice, int count, Frontier frontier) {
            if (count == 0) return;
            decided += count;
            Formations movers = target.outer();
            int room = work.outer().room(slice);
            for (int i = 0; i < count; i++)
                found[i] = Ranking.rank(movers.size(), Bits.expand(movers.plainStones(found[i]), room));
            Board board = movers.board();
            for (int symmetry = 0; symmetry < board.symmetries().size(); symmetry++)
                waiterImages[symmetry] = movers.turned(board.all() & ~room, symmetry);
            for (int i = 0; i < count; ) {
                i = address(i, count);
                if (pendingCount >= BATCH) flush(frontier);
            }
        }

        private int address(int first, int count) {
            Formations movers = target.outer();
            int size = pendingCount;
            int i = first;
            for (; i < count && size < BATCH; i++) {
                int home = movers.classOf(found[i]);
                int turns = movers.turns(found[i]);
                assert turns != 0 : "no symmetry leads to the representative";
                do {
                    int image = waiterImages[Integer.numberOfTrailingZeros(turns) & 15];
                    pending[size++] = ((long) home << 32) | target.plainSlot(home, image);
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
