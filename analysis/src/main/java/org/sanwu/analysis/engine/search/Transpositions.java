package org.sanwu.analysis.engine.search;

import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.packed.PackedMove;
import org.sanwu.analysis.rules.packed.PackedPosition;

/**
 * What a search has learnt of positions, shared by all their symmetric images. An entry is a {@code long}: bits 0-34
 * the best move in the canonical image, 35-50 a score, 51-59 a depth, 60-61 the kind of bound. Zero is no entry.
 */
final class Transpositions {
    static final int LOWER = 1;
    static final int UPPER = 2;
    static final int EXACT = LOWER | UPPER;
    static final int MAX_DEPTH = 511;

    /** No move is zero, since none goes from a point to itself. */
    static final long NO_MOVE = 0;

    private static final long MIX = 0x9E3779B97F4A7C15L;

    /**
     * Buckets of two keys with their entries: the deepest seen, and the latest. A key is stored XORed with its entry, so
     * that threads need no lock: a pair that two have half written matches no key.
     */
    private final long[] slots;

    private final int shift;

    /** A table of {@code 2^bits} entries of 16 bytes. */
    Transpositions(int bits) {
        slots = new long[2 << bits];
        shift = 65 - bits;
    }

    /**
     * The key of a position's image. It spells the position out, so keys without bans never collide; bans are hashed
     * over all 64 bits. Bits 61 and 62 are left to the caller.
     */
    static long key(PackedPosition position, Symmetry symmetry) {
        long key = ((long) symmetry.points(position.own | position.grey) << 25)
                | symmetry.points(position.enemy | position.grey)
                | ((long) position.ownHand << 50)
                | ((long) position.enemyHand << 54)
                | (position.phase == Phase.TAKE ? 1L << 58 : 0)
                | (position.phase == Phase.TAKE2 ? 1L << 59 : 0)
                | (position.turn == Side.BLACK ? 1L << 60 : 0)
                | Long.MIN_VALUE;
        if ((position.ownBans | position.enemyBans) == 0) return key;
        long bans = mix(symmetry.patterns(position.ownBans) + MIX);
        bans = mix(bans + symmetry.patterns(position.ownLongBans));
        bans = mix(bans + symmetry.patterns(position.enemyBans));
        return key ^ mix(bans + symmetry.patterns(position.enemyLongBans));
    }

    static long mix(long value) {
        long mixed = (value ^ (value >>> 32)) * MIX;
        mixed = (mixed ^ (mixed >>> 29)) * MIX;
        return mixed ^ (mixed >>> 32);
    }

    private int bucket(long key) {
        return (int) (((key ^ (key >>> 29)) * MIX) >>> shift) << 2;
    }

    long get(long key) {
        int at = bucket(key);
        long entry = slots[at + 1];
        if ((slots[at] ^ entry) == key) return entry;
        entry = slots[at + 3];
        return (slots[at + 2] ^ entry) == key ? entry : 0;
    }

    void put(long key, Symmetry symmetry, long move, int score, int depth, int bound) {
        int at = bucket(key);
        if ((slots[at] ^ slots[at + 1]) != key && depth < depth(slots[at + 1])) at += 2;
        long image = move == NO_MOVE ? NO_MOVE : transform(move, symmetry);
        long entry = PackedMove.takes(image)
                | ((long) PackedMove.from(image) << 25)
                | ((long) PackedMove.to(image) << 30)
                | ((score & 0xFFFFL) << 35)
                | ((long) depth << 51)
                | ((long) bound << 60);
        slots[at] = key ^ entry;
        slots[at + 1] = entry;
    }

    /** The entry's move in the position that the symmetry makes canonical. */
    static long move(long entry, Board board, Symmetry symmetry) {
        long image = PackedMove.of((int) (entry >>> 25) & 31, (int) (entry >>> 30) & 31, (int) entry & 0x1FFFFFF);
        return image == NO_MOVE ? NO_MOVE : transform(image, board.inverse(symmetry));
    }

    static int score(long entry) {
        return (short) (entry >>> 35);
    }

    static int depth(long entry) {
        return (int) (entry >>> 51) & MAX_DEPTH;
    }

    static int bound(long entry) {
        return (int) (entry >>> 60);
    }

    private static long transform(long move, Symmetry symmetry) {
        return PackedMove.of(
                image(PackedMove.from(move), symmetry),
                image(PackedMove.to(move), symmetry),
                symmetry.points(PackedMove.takes(move)));
    }

    private static int image(int point, Symmetry symmetry) {
        return point == PackedMove.NOWHERE ? point : Integer.numberOfTrailingZeros(symmetry.points(1 << point));
    }
}
