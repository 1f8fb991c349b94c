package org.sanwu.analysis.engine.proving;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
    private final Lookups lookups;
    private final MoveOrder order;
    private final Steering steering;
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

    /** What the root's search found: its bounds, and the move that gave the last yes. */
    record Finding(int bounds, int move) {}

    EarlySearch(ProofTask proof, Endings.Reader endings, ProofMemory memory) {
        this.proof = proof;
        this.memory = memory;
        estimates = new Estimates(proof.rules);
        lookups = new Lookups(proof, memory);
        order = new MoveOrder(proof.rules, estimates);
        steering = new Steering(lookups, order, proof.rules.grey());
        late = new LateSearch(proof.rules, endings, lookups, order, this::poll);
    }

    long nodes() {
        return late.nodes();
    }

    /** Empty if another thread was first. To find the move, the root's own entry in the memory is passed over. */
    Optional<Finding> run(int asked, boolean findMove) {
        try {
            int bounds = findMove ? expand(proof.root, asked) : search(proof.root, asked);
            return Optional.of(new Finding(bounds, keepingMove));
        } catch (Overtaken byAnother) {
            return Optional.empty();
        }
    }

    private void poll() {
        proof.throwIfCancelled();
        if (proof.isOver()) throw new Overtaken(null);
        for (Step step : path) {
            if (Bounds.open(memory.get(step.address()), step.asked()) == 0) throw new Overtaken(step);
        }
    }

    private int search(long at, int asked) {
        if (!LateSearch.isEarly(at) || Placements.isLost(at)) return late.search(at, asked);
        if (Placements.ownHand(at) == 0) return Bounds.opposite(search(Placements.pass(at), Bounds.opposed(asked)));
        poll();
        long address = lookups.address(at);
        int bounds = memory.get(address);
        if (Bounds.open(bounds, asked) == 0) return bounds;
        Step step = new Step(address, Bounds.open(bounds, asked));
        long before = nodes();
        bounds |= settle(at, step);
        memory.put(address, bounds, nodes() - before);
        if (Placements.left(at) >= RECALLED_FROM && nodes() - before >= COSTLY_NODES) proof.remember(at, bounds);
        return bounds;
    }

    private int settle(long at, Step step) {
        while (true) {
            path.add(step);
            proof.enter(step.address());
            try {
                return expand(at, step.asked());
            } catch (Overtaken overtaken) {
                if (!step.equals(overtaken.step)) throw overtaken;
                int bounds = memory.get(step.address());
                if (Bounds.open(bounds, step.asked()) == 0) return bounds;
            } finally {
                proof.leave(step.address());
                path.remove(path.size() - 1);
            }
        }
    }

    private int expand(long at, int asked) {
        int bounds = Bounds.LOSS;
        List<Integer> open = new ArrayList<>();
        for (int move : distinctMoves(at)) {
            int known = Bounds.opposite(known(play(at, move), Bounds.opposed(asked)));
            if (Bounds.open(known, asked) != 0) open.add(move);
            else bounds = better(at, bounds, move, known, asked);
            if (Bounds.grants(bounds, asked)) return Bounds.yes(bounds);
        }
        Deque<Integer> moves = new ArrayDeque<>(likeliestFirst(at, asked & ~bounds, open));
        for (int turn = 0; !moves.isEmpty(); turn++) {
            int move = moves.removeFirst();
            long child = play(at, move);
            if (turn > 0 && turn < open.size() && proof.isBusy(lookups.address(child))) {
                moves.addLast(move);
                continue;
            }
            bounds = better(at, bounds, move, Bounds.opposite(search(child, Bounds.opposed(asked & ~bounds))), asked);
            if (Bounds.grants(bounds, asked)) return Bounds.yes(bounds);
            // The loser's moves must all be refuted, at the root or right below it, so their count measures the work.
            if (Placements.left(proof.root) - Placements.left(at) < 2)
                proof.progress(1 - (moves.size() + 1.0) / (open.size() + 1));
        }
        return bounds;
    }

    private long play(long at, int move) {
        return Placements.play(at, move, proof.rules.grey());
    }

    /** One move for each entry that a move leads to. The likeliest stands for its twins, and comes first. */
    private List<Integer> distinctMoves(long at) {
        int[] moves = new int[Placements.MOST_MOVES];
        int count = order.list(at, moves);
        order.rank(at, moves, count);
        Map<Long, Integer> byAddress = new LinkedHashMap<>();
        for (int move : byRank(moves, count)) byAddress.putIfAbsent(lookups.address(play(at, move)), move);
        return List.copyOf(byAddress.values());
    }

    private static List<Integer> byRank(int[] ranked, int count) {
        List<Integer> moves = new ArrayList<>(count);
        for (int i = 0; i < count; i++) moves.add(MoveOrder.next(ranked, i, count));
        return moves;
    }

    private List<Integer> steered(long at, int asked, List<Integer> open) {
        int[] moves = open.stream().mapToInt(move -> move).toArray();
        order.rank(at, moves, moves.length);
        steering.steer(at, asked, moves, moves.length);
        return byRank(moves, moves.length);
    }

    private List<Integer> likeliestFirst(long at, int asked, List<Integer> open) {
        if (open.size() < 2) return open;
        List<Integer> moves = estimates.expectsYes(at, asked) ? steered(at, asked, open) : open;
        List<Long> favoured = estimates.favourites(at, proof).stream()
                .map(move -> lookups.address(play(at, move)))
                .toList();
        if (favoured.isEmpty()) return moves;
        return moves.stream()
                .sorted(Comparator.comparingInt(move -> {
                    int place = favoured.indexOf(lookups.address(play(at, move)));
                    return place < 0 ? favoured.size() : place;
                }))
                .toList();
    }

    private int known(long at, int asked) {
        int bounds = lookups.get(at);
        return Bounds.open(bounds, asked) == 0 || Placements.left(at) < RECALLED_FROM
                ? bounds
                : bounds | proof.recall(at);
    }

    private int better(long at, int bounds, int move, int afterMove, int asked) {
        if (at == proof.root && (afterMove & asked & ~bounds) != 0) keepingMove = move;
        return Bounds.either(bounds, afterMove);
    }
}
