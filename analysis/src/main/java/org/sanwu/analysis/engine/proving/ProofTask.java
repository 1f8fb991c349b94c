package org.sanwu.analysis.engine.proving;

import java.util.concurrent.atomic.AtomicLongArray;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.work.Monitor;

/** One position being proved: what the threads that work on it have in common. */
final class ProofTask {
    private static final int BUSY_SLOTS = 1 << 12;

    final Rules rules;
    final long root;
    private final Proofs proofs;
    private final Monitor monitor;
    /** Who places when so many placements are left. It never depends on the moves. */
    private final Side[] placers;

    /** For the side to move at the root. */
    private final Outcome fullBoard;
    /** The addresses that some thread is searching. One that is overwritten costs a little work done twice. */
    private final AtomicLongArray busy = new AtomicLongArray(BUSY_SLOTS);

    private volatile boolean over;
    private double shown;

    ProofTask(Position position, Proofs proofs, Monitor monitor) {
        this.proofs = proofs;
        this.monitor = monitor;
        rules = position.rules();
        root = Placements.of(position);
        placers = new Side[Placements.left(root) + 1];
        Side side = position.turn();
        for (int left = placers.length - 1, ply = 0; left > 0; ply++, side = side.other()) {
            if (ply / 2 < position.hand(side)) placers[left--] = side;
        }
        fullBoard = PlacingProver.fullBoard(position);
    }

    /** What a full board is worth to the side that is to place. */
    Outcome fullBoard(long at) {
        return placers[Placements.left(at)] == placers[placers.length - 1] ? fullBoard : fullBoard.opposite();
    }

    Position position(long at) {
        return Placements.position(at, rules, placers[Placements.left(at)]);
    }

    /** The bounds of an earlier proof, if there is one. */
    int recall(long at) {
        if (Placements.ownHand(at) == 0) return Bounds.NONE;
        return proofs.outcome(position(at))
                .map(outcome -> Bounds.proving(outcome, fullBoard(at)))
                .orElse(Bounds.NONE);
    }

    void remember(long at, int bounds) {
        Bounds.outcome(bounds, fullBoard(at)).ifPresent(outcome -> proofs.remember(position(at), outcome));
    }

    boolean isBusy(long address) {
        return busy.get(slot(address)) == address;
    }

    void enter(long address) {
        busy.set(slot(address), address);
    }

    void leave(long address) {
        busy.compareAndSet(slot(address), address, 0);
    }

    private static int slot(long address) {
        return (int) (address >>> 32) & (BUSY_SLOTS - 1);
    }

    /** A first try that fails starts again from nothing, but the share that is shown never falls. */
    synchronized void progress(double share) {
        if (share <= shown) return;
        shown = share;
        monitor.progress(share);
    }

    /** Stops the other threads, once one has finished or failed. */
    void end() {
        over = true;
    }

    boolean isOver() {
        return over;
    }

    boolean isStopped() {
        return over || monitor.cancelled();
    }

    void throwIfCancelled() {
        monitor.throwIfCancelled();
    }
}
