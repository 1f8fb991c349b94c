package org.sanwu.analysis.engine.proving;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One thread's search of the first plies of a proof. They hold few of its nodes and decide its size, so here time goes
 * into choosing moves, asking earlier proofs and keeping out of the other threads' way. All threads walk the same tree:
 * each tries a position's likeliest move, leaves for later the others that a thread is at, and drops a position as soon
 * as another has settled it.
 */
final class EarlySearch {
    static final int NO_MOVE = -1;
    /** Earlier proofs are asked for and offered only this far from the end; nearer to it, searching is as quick. */
    private static final int RECALLED_FROM = 15;

    private static final long COSTLY_NODES = 1_000_000;

    private final ProofTask proof;
    private final ProofMemory memory;
    private final LateSearch late;
    private final Estimates estimates;
    private final List<Step> path = new ArrayList<>();
    private int keepingMove = NO_MOVE;

    /** A position on the way from the root, and what is asked of it. */
    private record Step(long address, int asked) {}

    /** Unwinds the search to a step that another thread has settled, or with none all the way. */
    private static final class Overtaken extends RuntimeException {
        final transient @Nullable Step step;

        Overtaken(@Nullable Step step) {
            super(null, null, false, false);
            this.step = step;
        }
    }

    /** What the root's search found: its verdict, and the move that gave the last yes. */
    record Finding(int verdict, int move) {}

    EarlySearch(ProofTask proof, Endings.Reader endings, ProofMemory memory) {
        this.proof = proof;
        this.memory = memory;
        estimates = new Estimates(proof.rules);
        late = new LateSearch(proof, endings, memory, new MoveOrder(proof.rules, estimates), this::poll);
    }

    long nodes() {
        return late.nodes();
    }

    /** Empty if another thread was first. To find the move, the root's own entry in the memory is passed over. */
    Optional<Finding> run(int asked, boolean findMove) {
        try {
            int verdict = findMove ? expand(proof.root, asked) : search(proof.root, asked);
            return Optional.of(new Finding(verdict, keepingMove));
        } catch (Overtaken byAnother) {
            return Optional.empty();
        }
    }

    private void poll() {
        proof.throwIfCancelled();
        if (proof.isOver()) throw new Overtaken(null);
        for (Step step : path) {
            if (Verdict.open(memory.get(step.address()), step.asked()) == 0) throw new Overtaken(step);
        }
    }

    private int search(long at, int asked) {
        if (!LateSearch.isEarly(at) || Placements.isLost(at)) return late.search(at, asked);
        if (Placements.ownHand(at) == 0) return Verdict.opposite(search(Placements.pass(at), Verdict.opposed(asked)));
        poll();
        long address = late.address(at);
        int verdict = memory.get(address);
        if (Verdict.open(verdict, asked) == 0) return verdict;
        Step step = new Step(address, Verdict.open(verdict, asked));
        long before = nodes();
        verdict |= settle(at, step);
        memory.put(address, verdict, nodes() - before);
        if (Placements.left(at) >= RECALLED_FROM && nodes() - before >= COSTLY_NODES) proof.remember(at, verdict);
        return verdict;
    }

    private int settle(long at, Step step) {
        while (true) {
            path.add(step);
            proof.enter(step.address());
            try {
                return expand(at, step.asked());
            } catch (Overtaken overtaken) {
                if (!step.equals(overtaken.step)) throw overtaken;
                int verdict = memory.get(step.address());
                if (Verdict.open(verdict, step.asked()) == 0) return verdict;
            } finally {
                proof.leave(step.address());
                path.remove(path.size() - 1);
            }
        }
    }

    private int expand(long at, int asked) {
        int verdict = Verdict.LOSS;
        List<Integer> open = new ArrayList<>();
        for (int move : late.distinctMoves(at)) {
            int known = Verdict.opposite(known(late.play(at, move), Verdict.opposed(asked)));
            if (Verdict.open(known, asked) != 0) open.add(move);
            else verdict = better(at, verdict, move, known, asked);
            if ((asked & ~verdict) == 0) return Verdict.yes(verdict);
        }
        Deque<Integer> moves = new ArrayDeque<>(likeliestFirst(at, open));
        for (int turn = 0; !moves.isEmpty(); turn++) {
            int move = moves.removeFirst();
            long child = late.play(at, move);
            if (turn > 0 && turn < open.size() && proof.isBusy(late.address(child))) {
                moves.addLast(move);
                continue;
            }
            verdict = better(
                    at, verdict, move, Verdict.opposite(search(child, Verdict.opposed(asked & ~verdict))), asked);
            if ((asked & ~verdict) == 0) return Verdict.yes(verdict);
            // The loser's moves must all be refuted, at the root or right below it, so their count measures the work.
            if (Placements.left(proof.root) - Placements.left(at) < 2)
                proof.progress(1 - (moves.size() + 1.0) / (open.size() + 1));
        }
        return verdict;
    }

    private List<Integer> likeliestFirst(long at, List<Integer> moves) {
        List<Long> favoured = estimates.favourites(at, proof).stream()
                .map(move -> late.address(late.play(at, move)))
                .toList();
        if (favoured.isEmpty()) return moves;
        return moves.stream()
                .sorted(Comparator.comparingInt(move -> {
                    int place = favoured.indexOf(late.address(late.play(at, move)));
                    return place < 0 ? favoured.size() : place;
                }))
                .toList();
    }

    private int known(long at, int asked) {
        int verdict = late.known(at);
        return Verdict.open(verdict, asked) == 0 || Placements.left(at) < RECALLED_FROM
                ? verdict
                : verdict | proof.recall(at);
    }

    private int better(long at, int verdict, int move, int afterMove, int asked) {
        if (at == proof.root && (afterMove & asked & ~verdict) != 0) keepingMove = move;
        return Verdict.either(verdict, afterMove);
    }
}
