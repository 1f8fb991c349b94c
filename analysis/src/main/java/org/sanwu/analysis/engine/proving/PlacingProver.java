package org.sanwu.analysis.engine.proving;

import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.analysis.work.ByteSize;
import org.sanwu.analysis.work.Crew;
import org.sanwu.analysis.work.Monitor;

/**
 * Proves who wins a placing position of the 24-point board, under any options, by searching to the last placement and
 * asking the tables there. A result that would depend on a missing table is unknown.
 *
 * <p>Keep one prover and share it between threads: its memory serves every later question, also under other rules.
 * Cancelling throws {@link CancellationException} within milliseconds, and what was proved until then stays in memory.
 */
public final class PlacingProver {
    /** A quarter of the heap, up to what the longest proofs can use. */
    public static final ByteSize USUAL_MEMORY =
            new ByteSize(Math.min(1L << 29, Runtime.getRuntime().maxMemory() / 4));

    private final Endings endings;
    private final Proofs proofs;
    private final int threads;
    private final ByteSize memorySize;
    private final LongAdder nodes = new LongAdder();
    private @Nullable ProofMemory memory;

    /** The memory is allocated by the first search. */
    public PlacingProver(Endings endings, Proofs proofs, int threads, ByteSize memory) {
        this.endings = endings;
        this.proofs = proofs;
        this.threads = threads;
        memorySize = memory;
    }

    /** Whether stones are being placed on the 24-point board. */
    public static boolean covers(Position position) {
        return position.phase() == Phase.PLACE && isRingBoard(position);
    }

    /** What a full board would be worth to the side that is to place in a position that is {@linkplain #covers covered}. */
    public static Outcome fullBoard(Position position) {
        Side mover = position.turn();
        Side slider = PackedPosition.of(position).slidesFirst() ? mover : mover.other();
        return Value.of(position.rules().fullBoardResult(slider), mover).outcome();
    }

    private static boolean isRingBoard(Position position) {
        return position.board().size() == Placements.POINTS;
    }

    /** For the side to move. After placing it is the tables' answer, and in Wu Fu Qi only a finished game has one. */
    public Optional<Outcome> outcome(Position position, Monitor monitor) {
        Side mover = position.turn();
        Optional<Result> result = position.result();
        if (result.isPresent() || !isRingBoard(position))
            return result.map(end -> Value.of(end, mover).outcome());
        if (position.phase() != Phase.PLACE) {
            return Optional.ofNullable(
                    endings.reader(position.rules()).outcome(position.stones(mover), position.stones(mover.other())));
        }
        return proofs.outcome(position).or(() -> {
            ProofTask proof = new ProofTask(position, proofs, monitor);
            Outcome fullBoard = proof.fullBoard(proof.root);
            return Bounds.outcome(run(proof, Bounds.questions(fullBoard), false).bounds(), fullBoard);
        });
    }

    /** A placement that is proved to keep a win or a draw. After the position's own proof it costs next to nothing. */
    public Optional<Move> keepingMove(Position position, Monitor monitor) {
        if (!covers(position) || position.result().isPresent()) return Optional.empty();
        Outcome outcome = outcome(position, monitor).orElse(Outcome.LOSS);
        if (outcome == Outcome.LOSS) return Optional.empty();
        ProofTask proof = new ProofTask(position, proofs, monitor);
        int asked = Bounds.yes(Bounds.proving(outcome, proof.fullBoard(proof.root)));
        EarlySearch.Finding finding = run(proof, Integer.lowestOneBit(asked), true);
        return finding.move() == EarlySearch.NO_MOVE
                ? Optional.empty()
                : Optional.of(Placements.unpack(position.board(), finding.move()));
    }

    /** Empties the memory. Call it when tables have come, or what was unknown for want of them stays so. */
    public synchronized void forget() {
        memory = null;
    }

    /** The positions visited by all searches that have ended. */
    public long nodes() {
        return nodes.sum();
    }

    private synchronized ProofMemory memory() {
        if (memory == null) memory = new ProofMemory(memorySize);
        return memory;
    }

    private EarlySearch.Finding run(ProofTask proof, int asked, boolean findMove) {
        ProofMemory shared = memory();
        AtomicReference<EarlySearch.Finding> found = new AtomicReference<>();
        try (Crew crew = new Crew(LateSearch.isEarly(proof.root) ? threads : 1, Monitor.NONE)) {
            crew.forEach(crew.size(), (worker, item) -> {
                EarlySearch search = new EarlySearch(proof, endings.reader(proof.rules), shared);
                try {
                    search.run(asked, findMove).ifPresent(found::set);
                } finally {
                    proof.end();
                    nodes.add(search.nodes());
                }
            });
        }
        return Objects.requireNonNull(found.get());
    }
}
