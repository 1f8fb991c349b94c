package org.sanwu.analysis.endgames.features;

import java.util.Objects;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.packed.MoveGenerator;
import org.sanwu.analysis.rules.packed.PackedMove;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Value;

/** The features that need the values one ply on. Reused from one position to the next. */
final class Lookahead {
    int winning;
    int drawing;

    /** The set of {@link KeyMove}s that best moves make. */
    int keys;

    private final Lookup codes;
    private final long[] moves = new long[MoveGenerator.MAX_MOVES];
    private final PackedPosition passed;
    private final PackedPosition child;
    private final Slides replies = new Slides();

    Lookahead(Rules rules, Lookup codes) {
        this.codes = codes;
        passed = new PackedPosition(rules);
        child = new PackedPosition(rules);
    }

    int countMoves(PackedPosition position) {
        return MoveGenerator.generate(position, moves);
    }

    /** Rates every move of a position whose own code is known. */
    void rate(PackedPosition position, int best) {
        winning = 0;
        drawing = 0;
        keys = 0;
        int count = countMoves(position);
        for (int i = 0; i < count; i++) {
            int code = worth(position, moves[i]);
            if (code == ValueCode.UNKNOWN) {
                winning = Field.ABSENT;
                drawing = Field.ABSENT;
                keys = Field.ABSENT;
                return;
            }
            if (code == ValueCode.DRAW) {
                drawing++;
            } else {
                if (ValueCode.isWin(code)) winning++;
                if (code == best) keys |= keysOf(position, moves[i]);
            }
        }
    }

    /** Whether a best move does any of this set of {@link KeyMove}s. */
    boolean hasKey(PackedPosition position, int best, int wanted) {
        int count = countMoves(position);
        for (int i = 0; i < count; i++) {
            child.set(position);
            child.play(moves[i]);
            if ((keysOf(position, moves[i]) & wanted) == 0 || codes.isShallowerThan(child, best - 1)) continue;
            if (ValueCode.beforeMove(codes.code(child)) == best) return true;
        }
        return false;
    }

    /** What the move that has just led to {@link #child} does. */
    private int keysOf(PackedPosition position, long move) {
        int from = PackedMove.from(move);
        if (from == PackedMove.NOWHERE) return 0;
        Board board = position.board;
        int found = PackedMove.takes(move) == 0 ? KeyMove.QUIET.bit() : KeyMove.TAKE.bit();
        if ((board.formed(position.own) & board.patternsThrough(from)) != 0) found |= KeyMove.OPENS.bit();
        if (child.ownCount() > 2) {
            replies.survey(child, child.own, child.ownBans);
            if (replies.threats != 0) found |= KeyMove.SACRIFICE.bit();
        }
        return found;
    }

    /**
     * Whether the other side would get less than this outcome if it had to move: 1, 0 or {@link Field#ABSENT}. Its
     * moves are tried, and its own table is not asked, because they lead back into the slice that a search is reading.
     */
    int otherFallsShort(PackedPosition position, Outcome wanted) {
        passed.set(position);
        passed.handOver();
        int count = countMoves(passed);
        if (count == 0) {
            Result result = Objects.requireNonNull(passed.result());
            return Value.of(result, passed.turn).outcome().compareTo(wanted) < 0 ? 1 : 0;
        }
        int answer = 1;
        // The takes come in a second round, as they lead into other slices.
        for (int i = 0; i < 2 * count; i++) {
            long move = moves[i < count ? i : i - count];
            if ((PackedMove.takes(move) == 0) != (i < count)) continue;
            int code = worth(passed, move);
            if (code == ValueCode.UNKNOWN) answer = Field.ABSENT;
            else if (code == ValueCode.DRAW ? wanted == Outcome.DRAW : ValueCode.isWin(code)) return 0;
        }
        return answer;
    }

    private int worth(PackedPosition position, long move) {
        child.set(position);
        child.play(move);
        return ValueCode.beforeMove(codes.code(child));
    }
}
