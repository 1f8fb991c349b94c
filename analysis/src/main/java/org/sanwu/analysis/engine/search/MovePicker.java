package org.sanwu.analysis.engine.search;

import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.packed.BoardTables;
import org.sanwu.analysis.rules.packed.MoveGenerator;
import org.sanwu.analysis.rules.packed.PackedMove;
import org.sanwu.analysis.rules.packed.PackedPosition;

/**
 * One level of a search: hands out a position's moves, likeliest first. The remembered best move comes before any are
 * generated; then takes, the move that last refuted a sibling, blocks, and the rest by their record so far.
 */
final class MovePicker {
    private static final int TAKE = 1 << 28;
    private static final int KILLER = 1 << 26;
    private static final int BLOCK = 1 << 25;
    private static final int HISTORY_LIMIT = 1 << 24;

    /** If none of the first few settles a last ply, all the rest will be tried, and ordering them is wasted. */
    private static final int ORDERED_AT_LAST_PLY = 3;

    /** Ranks moves in place of the usual order, the highest first. */
    @FunctionalInterface
    interface Order {
        int rank(PackedPosition parent, long move, PackedPosition child);
    }

    /** The position after the move last played. */
    final PackedPosition child;

    private final BoardTables tables;
    private final int[] history;
    private final long[] moves = new long[MoveGenerator.MAX_MOVES];
    private final int[] ranks = new int[MoveGenerator.MAX_MOVES];
    private PackedPosition position;
    private @Nullable MovePicker deeper;
    private @Nullable Order order;
    private long hint;
    private long killer;
    private boolean hintPending;
    private int count;
    private int next;
    private int rank;
    private int ordered;

    MovePicker(Rules rules) {
        this(rules, new int[2 * 32 * 32]);
    }

    private MovePicker(Rules rules, int[] history) {
        this.history = history;
        tables = BoardTables.of(rules.board());
        child = new PackedPosition(rules);
        position = child;
    }

    /** The level below, made when a search first gets there. */
    MovePicker deeper() {
        if (deeper == null) deeper = new MovePicker(child.rules, history);
        return deeper;
    }

    /** Begins on a position that is to be searched this deep. */
    void start(PackedPosition parent, long bestKnown, int depth) {
        ordered = depth == 1 ? ORDERED_AT_LAST_PLY : Integer.MAX_VALUE;
        position = parent;
        hint = bestKnown;
        hintPending = bestKnown != Transpositions.NO_MOVE;
        count = -1;
        next = 0;
        order = null;
    }

    void start(PackedPosition parent, long bestKnown, Order newOrder) {
        start(parent, bestKnown, Integer.MAX_VALUE);
        order = newOrder;
    }

    /** Plays the next move into {@link #child} and returns it, or {@link Transpositions#NO_MOVE} after the last. */
    long playNext() {
        long move = pick();
        if (move != Transpositions.NO_MOVE) {
            child.set(position);
            child.play(move);
        }
        return move;
    }

    /** What the {@link Order} gave the move last played, unless that was the remembered one. */
    int rank() {
        return rank;
    }

    /** Remembers a move that settled its position. */
    void reward(long move, int depth) {
        if (PackedMove.takes(move) != 0) return;
        killer = move;
        int at = historyIndex(move);
        history[at] += depth * depth;
        if (history[at] >= HISTORY_LIMIT) {
            for (int i = 0; i < history.length; i++) history[i] /= 2;
        }
    }

    private long pick() {
        if (hintPending) {
            hintPending = false;
            rank = TAKE;
            return hint;
        }
        if (count < 0 && order != null) generate(order);
        if (count < 0) generate();
        if (next == count) return Transpositions.NO_MOVE;
        if (next >= ordered) return moves[next++];
        int best = next;
        rank = ranks[next];
        for (int i = next + 1; i < count; i++) {
            if (ranks[i] > rank) {
                rank = ranks[i];
                best = i;
            }
        }
        long move = moves[best];
        moves[best] = moves[next];
        ranks[best] = ranks[next];
        next++;
        return move;
    }

    private void generate(Order by) {
        int generated = MoveGenerator.generate(position, moves);
        count = 0;
        for (int i = 0; i < generated; i++) {
            if (moves[i] == hint) continue;
            child.set(position);
            child.play(moves[i]);
            moves[count] = moves[i];
            ranks[count++] = by.rank(position, moves[i], child);
        }
    }

    private void generate() {
        int generated = MoveGenerator.generate(position, moves);
        Board board = position.board;
        long unspoilt = ~tables.once(position.own | position.grey);
        long nearlyFormed = unspoilt & ~tables.twice(board.all() & ~position.enemy);
        int gaps = board.pointsOf(nearlyFormed & tables.allPatterns);
        count = 0;
        for (int i = 0; i < generated; i++) {
            long move = moves[i];
            if (move == hint) continue;
            int takes = PackedMove.takes(move);
            int worth = history[historyIndex(move)];
            if (takes != 0) {
                long broken = tables.once(takes);
                worth = TAKE
                        + 256 * Integer.bitCount(takes)
                        + 16 * Long.bitCount(broken & nearlyFormed)
                        + Long.bitCount(broken & unspoilt);
            } else if (move == killer) {
                worth = KILLER;
            }
            if (((gaps >>> PackedMove.to(move)) & 1) != 0) worth += takes == 0 ? BLOCK : 16;
            moves[count] = move;
            ranks[count++] = worth;
        }
    }

    private int historyIndex(long move) {
        return (position.turn == Side.WHITE ? 0 : 1024) + 32 * PackedMove.from(move) + PackedMove.to(move);
    }
}
