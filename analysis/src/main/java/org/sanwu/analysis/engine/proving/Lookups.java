package org.sanwu.analysis.engine.proving;

import java.util.List;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.rules.Rules;

/** One thread's way to what has been proved: under which address a position is kept, and in which memory. */
final class Lookups {
    /** Positions with fewer placements left are too many and too cheap for the shared memory. */
    static final int SHARED_FROM = 6;
    /** With fewer left, turning a position to its least image costs more than its twins save. */
    private static final int TURNED_FROM = 8;

    private static final int RULES_SHIFT = 56;

    private final ProofMemory shared;
    private final RecentBounds recent;
    private final List<Symmetry> symmetries;
    private final Images images;
    private final boolean grey;
    /** The options on which bounds depend, as the top bits of a key. */
    private final long options;

    private final long[] addresses = new long[Placements.MOST_MOVES];

    Lookups(ProofTask proof, ProofMemory shared) {
        Rules rules = proof.rules;
        this.shared = shared;
        recent = new RecentBounds(Placements.left(proof.root));
        symmetries = rules.board().symmetries();
        images = new Images(rules);
        grey = rules.grey();
        options = ((grey ? 1L : 0)
                        | (rules.lastPlacerSlidesFirst() ? 2 : 0)
                        | (rules.flying() ? 4 : 0)
                        | (rules.board().equals(Board.RINGS) ? 8 : 0))
                << RULES_SHIFT;
    }

    long address(long at) {
        return addressAsItStands(Placements.left(at) >= TURNED_FROM ? Placements.least(at, symmetries) : at);
    }

    private long addressAsItStands(long at) {
        return ProofMemory.address(options | Placements.key(at));
    }

    int get(long at) {
        return get(address(at), Placements.left(at));
    }

    int get(long address, int left) {
        return left < SHARED_FROM ? recent.get(address) : shared.get(address);
    }

    /** Writes the bounds of the position after each move, as its own mover sees them. */
    void getAfter(long at, int[] moves, int count, int[] bounds) {
        int left = Placements.left(at) - 1;
        if (left >= TURNED_FROM) {
            images.startFrom(at);
            for (int i = 0; i < count; i++) addresses[i] = addressAsItStands(images.leastAfter(moves[i]));
        } else {
            for (int i = 0; i < count; i++) addresses[i] = addressAsItStands(Placements.play(at, moves[i], grey));
        }
        if (left < SHARED_FROM) recent.getAll(addresses, count, bounds);
        else shared.getAll(addresses, count, bounds);
    }

    void put(long address, int left, int bounds, long nodes) {
        if (left < SHARED_FROM) recent.put(address, bounds);
        else shared.put(address, bounds, nodes);
    }
}
