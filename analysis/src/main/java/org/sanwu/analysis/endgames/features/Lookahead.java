package org.sanwu.analysis.endgames.features;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.packed.MoveGenerator;
import org.sanwu.analysis.rules.packed.PackedMove;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Value;

/** The features that need the values one ply on. Reused from one position to the next. */
final class Lookahead {
    static final long NO_MOVE = -1;

    int winning;
    int drawing;

    private final Lookup codes;
    private final long[] moves = new long[MoveGenerator.MAX_MOVES];

    /** For each point's index, its place in the alphabet. */
    private final int[] letters = new int[PackedMove.NOWHERE + 1];

    private final PackedPosition passed;
    private final PackedPosition child;
    private final Slides replies;
    private @Nullable Sacrifices sacrifices;

    Lookahead(Lookup codes) {
        this.codes = codes;
        passed = new PackedPosition(codes.rules);
        child = new PackedPosition(codes.rules);
        replies = new Slides(child.board);
        List<Point> sorted = child.board.points(child.board.all());
        for (int place = 0; place < sorted.size(); place++)
            letters[sorted.get(place).index()] = place;
    }

    int countMoves(PackedPosition position) {
        return MoveGenerator.generate(position, moves);
    }

    /** Rates every move of a position whose own code is known. */
    void rate(PackedPosition position) {
        winning = 0;
        drawing = 0;
        int count = countMoves(position);
        for (int i = 0; i < count; i++) {
            int code = worth(position, moves[i]);
            if (code == ValueCode.UNKNOWN) {
                winning = Field.ABSENT;
                drawing = Field.ABSENT;
                return;
            }
            if (code == ValueCode.DRAW) drawing++;
            else if (ValueCode.isWin(code)) winning++;
        }
    }

    /** Those of a set of {@link KeyMove}s that best moves make. Few moves need to be looked up for it. */
    int keys(PackedPosition position, int best, int wanted) {
        int missing = best == ValueCode.DRAW ? wanted & KeyMove.OFFERS.bit() : wanted;
        if (missing == KeyMove.OFFERS.bit() && !mayOffer(position, best)) return 0;
        int found = 0;
        for (int i = missing == 0 ? -1 : countMoves(position) - 1; i >= 0 && missing != 0; i--) {
            if (likelyKeys(position, moves[i], missing) == 0 || !isBest(position, moves[i], best)) continue;
            int made = keysOf(position, moves[i], missing);
            found |= made;
            missing &= ~made;
        }
        return found;
    }

    /** An offer needs a stone to spare, unless all is lost, and an enemy that could take if nothing stood in its way. */
    private boolean mayOffer(PackedPosition position, int best) {
        if (position.ownCount() == Material.LEAST && !ValueCode.isLoss(best)) return false;
        child.set(position);
        child.own = 0;
        return replies.threats(child, child.enemy, 0) != 0;
    }

    /** Those of a set of {@link KeyMove}s that a legal move makes. */
    int keysOf(PackedPosition position, long move, int wanted) {
        int likely = likelyKeys(position, move, wanted);
        if ((likely & KeyMove.OFFERS.bit()) == 0) return likely;
        if (sacrifices == null) sacrifices = new Sacrifices(codes.rules);
        return sacrifices.offers(position, move) ? likely : likely & ~KeyMove.OFFERS.bit();
    }

    /** As {@link #keysOf}, but any quiet move that allows a take passes for an offer, which is dear to tell. */
    private int likelyKeys(PackedPosition position, long move, int wanted) {
        int from = PackedMove.from(move);
        if (from == PackedMove.NOWHERE) return 0;
        Board board = position.board;
        int found = PackedMove.takes(move) == 0 ? KeyMove.QUIET.bit() : KeyMove.TAKE.bit();
        if ((board.formed(position.own) & board.patternsThrough(from)) != 0) found |= KeyMove.OPENS.bit();
        if ((wanted & (KeyMove.SACRIFICE.bit() | KeyMove.OFFERS.bit())) == 0) return found & wanted;
        play(position, move);
        if (child.ownCount() < Material.LEAST) return found & wanted;
        if (replies.threats(child, child.own, child.ownBans) == 0) return found & wanted;
        if (PackedMove.takes(move) == 0) found |= KeyMove.OFFERS.bit();
        return (found | KeyMove.SACRIFICE.bit()) & wanted;
    }

    /** Whether a legal move keeps the position's known code: its result, and its length if it has one. */
    boolean isBest(PackedPosition position, long move, int best) {
        if (Lookup.hasLength(best)) {
            play(position, move);
            return !codes.isShallowerThan(child, best - 1) && codes.exactCode(child) == best - 1;
        }
        return Features.result(worth(position, move)) == Features.result(best);
    }

    /** Whether a best move is the one that was written. */
    boolean hasBest(PackedPosition position, long written, int best) {
        for (int i = countMoves(position) - 1; i >= 0; i--) {
            if (isWritten(written, moves[i]) && isBest(position, moves[i], best)) return true;
        }
        return false;
    }

    /** A slide that is written without a take stands for that slide with any. */
    static boolean isWritten(long written, long move) {
        return written == move || written == move - PackedMove.takes(move);
    }

    /** The move with which the best line begins: the alphabetically first best one, or {@link #NO_MOVE}. */
    long firstBest(PackedPosition position, int best) {
        int count = countMoves(position);
        // The top sixteen bits of a packed move are free, and take its place in the alphabet.
        for (int i = 0; i < count; i++) {
            long move = moves[i];
            int take = PackedMove.takes(move) == 0 ? PackedMove.NOWHERE : Long.numberOfTrailingZeros(move);
            int place = (letters[PackedMove.from(move)] << 10) | (letters[PackedMove.to(move)] << 5) | letters[take];
            moves[i] = ((long) place << 48) | move;
        }
        Arrays.sort(moves, 0, count);
        for (int i = 0; i < count; i++) {
            long move = moves[i] & ((1L << 48) - 1);
            if (isBest(position, move, best)) return move;
        }
        return NO_MOVE;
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
        play(position, move);
        return ValueCode.beforeMove(codes.code(child));
    }

    private void play(PackedPosition position, long move) {
        child.set(position);
        child.play(move);
    }
}
