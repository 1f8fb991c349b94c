package org.sanwu.analysis.rules.packed;

import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.rules.Move;

/** A move in a {@code long}: bits 0-24 the set of takes, 32-36 the origin, 40-44 the target. */
public final class PackedMove {
    /** The origin of what is no slide, and the target of a lone take or a pass. */
    public static final int NOWHERE = 31;

    public static final long PASS = of(NOWHERE, NOWHERE, 0);

    private PackedMove() {}

    public static long of(int from, int to, int takes) {
        return ((long) to << 40) | ((long) from << 32) | takes;
    }

    public static int from(long move) {
        return (int) (move >>> 32) & 31;
    }

    public static int to(long move) {
        return (int) (move >>> 40) & 31;
    }

    public static int takes(long move) {
        return (int) move;
    }

    public static long pack(Move move) {
        return of(index(move.from()), index(move.to()), Board.mask(move.takes()));
    }

    public static Move unpack(Board board, long move) {
        return new Move(point(board, from(move)), point(board, to(move)), board.points(takes(move)));
    }

    private static int index(@Nullable Point point) {
        return point == null ? NOWHERE : point.index();
    }

    private static @Nullable Point point(Board board, int index) {
        return index == NOWHERE ? null : board.point(index);
    }
}
