package org.sanwu.analysis.engine.proving;

import java.util.List;
import java.util.Objects;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Material;

/**
 * The placing phase on positions that fit a {@code long}, which is thus its own exact key.
 *
 * <p>The low half is the mover's and the high half the other side's. In each, bits 0-23 are the side's stones together
 * with the grey ones, and bits 24-27 its hand. Every move hands the turn over, so a side with an empty hand passes. A
 * move is an {@code int}: bits 0-4 the target, 5-9 the stone taken or {@link #NO_TAKE}.
 */
final class Placements {
    static final int POINTS = 24;
    static final int ALL = (1 << POINTS) - 1;
    static final int NO_TAKE = 31;
    static final int MOVE_BITS = 10;
    /** Every empty point with every enemy stone, which no position reaches. */
    static final int MOST_MOVES = 12 * 12 + POINTS;

    private Placements() {}

    static long of(Position position) {
        Side mover = position.turn();
        return half(position, mover) | (half(position, mover.other()) << 32);
    }

    private static long half(Position position, Side side) {
        return position.stones(side) | position.setup().grey() | (position.hand(side) << POINTS);
    }

    /** Needs a stone in the mover's hand. */
    static Position position(long at, Rules rules, Side mover) {
        long white = mover == Side.WHITE ? at : pass(at);
        return new Setup(
                        rules,
                        own(white),
                        enemy(white),
                        grey(at),
                        mover,
                        Phase.PLACE,
                        ownHand(white),
                        enemyHand(white),
                        List.of())
                .validate();
    }

    static int own(long at) {
        return (int) (at & ~(at >>> 32)) & ALL;
    }

    static int enemy(long at) {
        return (int) (~at & (at >>> 32)) & ALL;
    }

    static int grey(long at) {
        return (int) (at & (at >>> 32)) & ALL;
    }

    static int vacant(long at) {
        return (int) ~(at | (at >>> 32)) & ALL;
    }

    static int ownHand(long at) {
        return (int) (at >>> POINTS) & 15;
    }

    static int enemyHand(long at) {
        return (int) (at >>> (32 + POINTS)) & 15;
    }

    /** How many placements are still to come. */
    static int left(long at) {
        return ownHand(at) + enemyHand(at);
    }

    /** Whether the mover is down to two stones. The other side is not, or the game would have ended sooner. */
    static boolean isLost(long at) {
        return count(at) < Material.LEAST;
    }

    /** The mover's stones on the board and in the hand. */
    static int count(long at) {
        return Integer.bitCount(own(at)) + ownHand(at);
    }

    static int pack(Move move) {
        int take = move.takes().isEmpty() ? NO_TAKE : move.takes().get(0).index();
        return move(Objects.requireNonNull(move.to()).index(), take);
    }

    static Move unpack(Board board, int move) {
        return Move.place(board.point(to(move))).taking(board.points((1 << take(move)) & ALL));
    }

    static int move(int to, int take) {
        return to | (take << 5);
    }

    static int to(int move) {
        return move & 31;
    }

    static int take(int move) {
        return (move >>> 5) & 31;
    }

    static long pass(long at) {
        return Long.rotateLeft(at, 32);
    }

    static long play(long at, int move, boolean grey) {
        long taken = (1L << take(move)) & ALL;
        return pass((at + (1 << to(move)) - (1 << POINTS)) ^ (grey ? taken : taken << 32));
    }

    /** The least of the position's symmetric images. */
    static long least(long at, List<Symmetry> symmetries) {
        long least = at;
        for (Symmetry symmetry : symmetries) least = Math.min(least, image(at, symmetry));
        return least;
    }

    static long image(long at, Symmetry symmetry) {
        long hands = at & ~(ALL | ((long) ALL << 32));
        return hands | symmetry.points((int) at & ALL) | ((long) symmetry.points((int) (at >>> 32) & ALL) << 32);
    }

    /** The position in 56 bits. */
    static long key(long at) {
        return (at & 0xFFF_FFFF) | ((at >>> 32) << 28);
    }
}
