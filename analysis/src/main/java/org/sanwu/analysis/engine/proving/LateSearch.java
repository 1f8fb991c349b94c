package org.sanwu.analysis.engine.proving;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.rules.Rules;

/**
 * One thread's search of the last plies, where nearly all nodes of a proof are: alpha-beta on the questions of a
 * {@link Verdict}, which allocates nothing.
 */
final class LateSearch {
    /** A position is early while its placements to come and its empty points number this many together. */
    private static final int EARLY = 24;
    /** Positions with fewer placements left are too many and too cheap for the shared memory. */
    private static final int SHARED_FROM = 6;

    private static final int POLL_MASK = 255;
    private static final int RULES_SHIFT = 56;

    private final ProofMemory memory;
    private final RecentVerdicts recent;
    private final Endings.Reader endings;
    private final Runnable poll;
    private final MoveOrder order;
    private final List<Symmetry> symmetries;
    private final boolean grey;
    private final boolean lastPlacerSlidesFirst;
    /** The options on which a verdict depends, as the top bits of a key. */
    private final long options;

    private final int[][] movesByLeft = new int[EARLY / 2][Placements.MOST_MOVES];
    private final long[] addresses = new long[Placements.MOST_MOVES];
    private final int[] known = new int[Placements.MOST_MOVES];
    private long nodes;

    /** Now and then it runs {@code poll}, which may throw to stop the search. */
    LateSearch(ProofTask proof, Endings.Reader endings, ProofMemory memory, MoveOrder order, Runnable poll) {
        Rules rules = proof.rules;
        this.memory = memory;
        this.endings = endings;
        this.poll = poll;
        this.order = order;
        recent = new RecentVerdicts(Placements.left(proof.root));
        symmetries = rules.board().symmetries();
        grey = rules.grey();
        lastPlacerSlidesFirst = rules.lastPlacerSlidesFirst();
        options = ((grey ? 1L : 0)
                        | (lastPlacerSlidesFirst ? 2 : 0)
                        | (rules.flying() ? 4 : 0)
                        | (rules.board().equals(Board.RINGS) ? 8 : 0))
                << RULES_SHIFT;
    }

    static boolean isEarly(long at) {
        return Placements.left(at) + Integer.bitCount(Placements.vacant(at)) >= EARLY
                && Placements.left(at) >= SHARED_FROM;
    }

    long nodes() {
        return nodes;
    }

    long play(long at, int move) {
        return Placements.play(at, move, grey);
    }

    /** Only early positions are turned to their least image: later ones seldom meet a twin, and turning is dear. */
    long address(long at) {
        return addressAsItStands(isEarly(at) ? Placements.least(at, symmetries) : at);
    }

    private long addressAsItStands(long at) {
        return ProofMemory.address(options | Placements.key(at));
    }

    int known(long at) {
        return known(address(at), Placements.left(at));
    }

    private int known(long address, int left) {
        return left < SHARED_FROM ? recent.get(address) : memory.get(address);
    }

    /** The moves, likeliest first, without those that lead to the same entry as an earlier one. */
    List<Integer> distinctMoves(long at) {
        int[] moves = new int[Placements.MOST_MOVES];
        int count = order.list(at, moves);
        order.rank(at, moves, count);
        Map<Long, Integer> byAddress = new LinkedHashMap<>();
        for (int i = 0; i < count; i++) {
            int move = MoveOrder.next(moves, i, count);
            byAddress.putIfAbsent(address(play(at, move)), move);
        }
        return List.copyOf(byAddress.values());
    }

    /** A verdict that answers the questions asked, and any others that came free. */
    int search(long at, int asked) {
        if ((++nodes & POLL_MASK) == 0) poll.run();
        if (Placements.isLost(at)) return Verdict.LOSS;
        int left = Placements.left(at);
        if (Placements.ownHand(at) == 0 && left > 0)
            return Verdict.opposite(search(Placements.pass(at), Verdict.opposed(asked)));

        assert !isEarly(at);
        long address = addressAsItStands(at);
        int verdict = known(address, left);
        int open = Verdict.open(verdict, asked);
        if (open == 0) return verdict;
        long before = nodes;
        verdict |= left == 0 ? end(at) : expand(at, open, left);
        if (left < SHARED_FROM) recent.put(address, verdict);
        else memory.put(address, verdict, nodes - before);
        return verdict;
    }

    private int end(long at) {
        int own = Placements.own(at);
        int lastPlacers = Placements.enemy(at);
        if ((own | lastPlacers) == Placements.ALL) return Verdict.FULL_BOARD;
        return lastPlacerSlidesFirst
                ? Verdict.opposite(Verdict.of(endings.outcome(lastPlacers, own)))
                : Verdict.of(endings.outcome(own, lastPlacers));
    }

    private int expand(long at, int asked, int left) {
        int[] moves = movesByLeft[left];
        int count = order.list(at, moves);
        int verdict = Verdict.LOSS;
        if (count > 1) {
            // Looking every move up before searching any makes the winner steer for what is proved already.
            for (int i = 0; i < count; i++) addresses[i] = addressAsItStands(play(at, moves[i]));
            if (left - 1 < SHARED_FROM) recent.getAll(addresses, count, known);
            else memory.getAll(addresses, count, known);
            int opposed = Verdict.opposed(asked);
            int inAny = Verdict.NONE;
            int inAll = Verdict.WIN;
            int open = 0;
            for (int i = 0; i < count; i++) {
                int answered = (Verdict.open(known[i], opposed) - 1) >> 31;
                inAny |= known[i];
                inAll &= known[i] | ~answered;
                moves[open] = moves[i];
                open += 1 + answered;
            }
            verdict = Verdict.opposite(Verdict.of(Verdict.yes(inAll) & ~Verdict.no(inAny), Verdict.no(inAny)));
            if ((asked & ~verdict) == 0) return Verdict.yes(verdict);
            count = open;
        }
        if (left > 2 && count > 1) order.rank(at, moves, count);
        for (int i = 0; i < count; i++) {
            int move = MoveOrder.next(moves, i, count);
            long child = play(at, move);
            verdict = Verdict.either(verdict, Verdict.opposite(search(child, Verdict.opposed(asked & ~verdict))));
            if ((asked & ~verdict) == 0) {
                order.reward(left, move);
                return Verdict.yes(verdict);
            }
        }
        return verdict;
    }
}
