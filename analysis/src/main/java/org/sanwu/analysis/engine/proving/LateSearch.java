package org.sanwu.analysis.engine.proving;

import org.sanwu.analysis.rules.Rules;

/**
 * One thread's search of the last plies, where nearly all nodes of a proof are: alpha-beta on the questions of
 * {@link Bounds}, which allocates nothing.
 */
final class LateSearch {
    /** A position is early while its placements to come and its empty points number this many together. */
    private static final int EARLY = 24;

    private static final int POLL_MASK = 255;

    private final Lookups lookups;
    private final Endings.Reader endings;
    private final Runnable poll;
    private final MoveOrder order;
    private final boolean grey;
    private final boolean lastPlacerSlidesFirst;

    private final int[][] movesByLeft = new int[EARLY / 2][Placements.MOST_MOVES];
    private final int[] known = new int[Placements.MOST_MOVES];
    private long nodes;

    /** Now and then it runs {@code poll}, which may throw to stop the search. */
    LateSearch(Rules rules, Endings.Reader endings, Lookups lookups, MoveOrder order, Runnable poll) {
        this.lookups = lookups;
        this.endings = endings;
        this.poll = poll;
        this.order = order;
        grey = rules.grey();
        lastPlacerSlidesFirst = rules.lastPlacerSlidesFirst();
    }

    static boolean isEarly(long at) {
        return Placements.left(at) + Integer.bitCount(Placements.vacant(at)) >= EARLY
                && Placements.left(at) >= Lookups.SHARED_FROM;
    }

    long nodes() {
        return nodes;
    }

    /** Bounds that answer the questions asked, and any others that came free. */
    int search(long at, int asked) {
        if ((++nodes & POLL_MASK) == 0) poll.run();
        if (Placements.isLost(at)) return Bounds.LOSS;
        int left = Placements.left(at);
        if (Placements.ownHand(at) == 0 && left > 0)
            return Bounds.opposite(search(Placements.pass(at), Bounds.opposed(asked)));

        assert !isEarly(at);
        long address = lookups.address(at);
        int bounds = lookups.get(address, left);
        int open = Bounds.open(bounds, asked);
        if (open == 0) return bounds;
        long before = nodes;
        bounds |= left == 0 ? end(at) : expand(at, open, left);
        lookups.put(address, left, bounds, nodes - before);
        return bounds;
    }

    private int end(long at) {
        int own = Placements.own(at);
        int lastPlacers = Placements.enemy(at);
        if ((own | lastPlacers) == Placements.ALL) return Bounds.FULL_BOARD;
        return lastPlacerSlidesFirst
                ? Bounds.opposite(Bounds.of(endings.outcome(lastPlacers, own)))
                : Bounds.of(endings.outcome(own, lastPlacers));
    }

    private int expand(long at, int asked, int left) {
        int[] moves = movesByLeft[left];
        int count = order.list(at, moves);
        int bounds = Bounds.LOSS;
        if (count > 1) {
            // Looking every move up before searching any makes the winner steer for what is proved already.
            lookups.getAfter(at, moves, count, known);
            int opposed = Bounds.opposed(asked);
            int inAny = Bounds.NONE;
            int inAll = Bounds.WIN;
            int open = 0;
            for (int i = 0; i < count; i++) {
                int answered = (Bounds.open(known[i], opposed) - 1) >> 31;
                inAny |= known[i];
                inAll &= known[i] | ~answered;
                moves[open] = moves[i];
                open += 1 + answered;
            }
            bounds = Bounds.opposite(Bounds.of(Bounds.yes(inAll) & ~Bounds.no(inAny), Bounds.no(inAny)));
            if (Bounds.grants(bounds, asked)) return Bounds.yes(bounds);
            count = open;
        }
        if (left > 2 && count > 1) order.rank(at, moves, count);
        for (int i = 0; i < count; i++) {
            int move = MoveOrder.next(moves, i, count);
            long child = Placements.play(at, move, grey);
            bounds = Bounds.either(bounds, Bounds.opposite(search(child, Bounds.opposed(asked & ~bounds))));
            if (Bounds.grants(bounds, asked)) {
                order.reward(left, move);
                return Bounds.yes(bounds);
            }
        }
        return bounds;
    }
}
