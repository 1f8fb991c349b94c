package org.sanwu.analysis.endgames.features;

import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.rules.packed.MoveGenerator;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.work.Monitor;

/** Tests a {@link Later} term by playing on from one position after another. */
final class LaterPositions {
    private final Features reached;
    private final Lookahead lookahead;
    private final Monitor monitor;
    private final long[] moves = new long[MoveGenerator.MAX_MOVES];

    /** The features and the lookahead become its own. */
    LaterPositions(Features reached, Lookahead lookahead, Monitor monitor) {
        this.reached = reached;
        this.lookahead = lookahead;
        this.monitor = monitor;
    }

    boolean afterAnyMove(PackedPosition position, Condition wanted) {
        // Nested terms can spend seconds on one position.
        monitor.throwIfCancelled();
        for (int i = MoveGenerator.generate(position, moves) - 1; i >= 0; i--) {
            if (after(position, moves[i], wanted)) return true;
        }
        return false;
    }

    boolean after(PackedPosition position, long move, Condition wanted) {
        reached.position().set(position);
        reached.position().play(move);
        reached.changed(Features.UNREAD);
        return wanted.test(reached);
    }

    /** The position's code is known, and has its length. */
    boolean afterBestMove(PackedPosition position, int code, Condition wanted) {
        monitor.throwIfCancelled();
        // A move's value may cost a block from the disk, so what the board alone decides is asked before it.
        boolean boardFirst = wanted.cost().compareTo(Field.Source.BOARD) <= 0;
        for (int i = MoveGenerator.generate(position, moves) - 1; i >= 0; i--) {
            if (!boardFirst && !lookahead.isBest(position, moves[i], code)) continue;
            reached.position().set(position);
            reached.position().play(moves[i]);
            reached.changed(code == ValueCode.DRAW ? code : code - 1);
            if (wanted.test(reached) && (!boardFirst || lookahead.isBest(position, moves[i], code))) return true;
        }
        return false;
    }

    /** The position is won or lost, and its code has its length. After placing, the sides take turns. */
    boolean alongBestLine(PackedPosition position, int code, Condition wanted) {
        monitor.throwIfCancelled();
        PackedPosition at = reached.position();
        at.set(position);
        for (int left = code; ValueCode.plies(left) >= 2; left -= 2) {
            for (int ply = 0; ply < 2; ply++) {
                long move = lookahead.firstBest(at, left - ply);
                if (move == Lookahead.NO_MOVE) return false;
                at.play(move);
            }
            reached.changed(left - 2);
            if (wanted.test(reached)) return true;
        }
        return false;
    }
}
