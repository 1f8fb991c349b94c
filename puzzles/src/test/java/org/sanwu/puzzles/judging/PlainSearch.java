package org.sanwu.puzzles.judging;

import java.util.List;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.packed.MoveGenerator;
import org.sanwu.analysis.rules.packed.PackedMove;
import org.sanwu.analysis.rules.packed.PackedPosition;

/** Whether a side wins the game or a stone within so many of its own turns, by trying everything. It shares no code with the engine. */
public final class PlainSearch {
    private static final int MOST_PLIES = 32;

    private final long[][] moves = new long[MOST_PLIES][MoveGenerator.MAX_MOVES];

    public boolean wins(Position position, Side side, int turns) {
        return wins(PackedPosition.of(position), side, turns, 0);
    }

    /** The first moves that win within the turns. */
    public List<Move> keys(Position position, int turns) {
        return position.legalMoves().stream()
                .filter(move -> wins(position.play(move), position.turn(), turns - 1))
                .toList();
    }

    /** Whether the side gets so many stones further ahead, and still is when its turn comes again. */
    public boolean gains(Position position, Side side, int stones, int turns) {
        return gains(PackedPosition.of(position), side, stones, turns, 0);
    }

    private boolean gains(PackedPosition position, Side side, int stones, int turns, int ply) {
        Result result = position.result();
        if (result != null) return result == Result.winFor(side);
        boolean own = position.turn == side;
        if (own && stones <= 0) return true;
        if (turns == 0 && stones > 0) return false;
        PackedPosition next = new PackedPosition(position.rules);
        int count = MoveGenerator.generate(position, moves[ply]);
        for (int i = 0; i < count; i++) {
            int taken = Integer.bitCount(PackedMove.takes(moves[ply][i]));
            next.set(position);
            next.play(moves[ply][i]);
            if (gains(next, side, own ? stones - taken : stones + taken, own ? turns - 1 : turns, ply + 1) == own)
                return own;
        }
        return !own;
    }

    private boolean wins(PackedPosition position, Side side, int turns, int ply) {
        Result result = position.result();
        if (result != null) return result == Result.winFor(side);
        boolean own = position.turn == side;
        if (own && turns == 0) return false;
        PackedPosition next = new PackedPosition(position.rules);
        int count = MoveGenerator.generate(position, moves[ply]);
        for (int i = 0; i < count; i++) {
            next.set(position);
            next.play(moves[ply][i]);
            if (wins(next, side, own ? turns - 1 : turns, ply + 1) == own) return own;
        }
        return !own;
    }
}
