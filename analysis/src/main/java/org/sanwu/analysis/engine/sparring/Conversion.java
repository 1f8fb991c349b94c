package org.sanwu.analysis.engine.sparring;

import java.util.ArrayList;
import java.util.List;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.packed.MoveGenerator;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.values.ValueLookup;
import org.sanwu.analysis.work.Monitor;

/**
 * Wins a position of which only the result is known. Keeping the win is not enough, as it could be kept for ever. So
 * this finds the fewest moves that force a stone off the board or end the game, the win kept throughout. That number
 * falls with every move, and the stones run out.
 */
final class Conversion {
    private static final int MEMORY_BITS = 22;
    private static final int COUNT_BITS = 7;
    private static final int NEVER = (1 << COUNT_BITS) - 1;
    private static final int POINT_BITS = 25;

    private final ValueLookup known;
    private final Monitor monitor;
    private final Position root;
    private final int stones;
    private final List<long[]> moves = new ArrayList<>();
    private final List<PackedPosition> children = new ArrayList<>();

    /** For positions with the winner to slide: both sets of stones, the most moves too few, the fewest enough. */
    private final long[] memory = new long[1 << MEMORY_BITS];

    private int nodes;

    /** For a position after placing, without bans, that the side to move is known to win. */
    Conversion(Position root, ValueLookup known, Monitor monitor) {
        this.root = root;
        this.known = known;
        this.monitor = monitor;
        stones = root.count(Side.WHITE) + root.count(Side.BLACK);
    }

    /** The moves that get there soonest. None if a table that the search needs is missing or damaged. */
    List<Move> quickest() {
        List<Move> found = List.of();
        for (int turns = 1; turns < NEVER && found.isEmpty(); turns++) {
            int left = turns - 1;
            found = root.legalMoves().stream()
                    .filter(move -> forces(PackedPosition.of(root.playUnchecked(move)), left, 0))
                    .toList();
        }
        return found;
    }

    private boolean forces(PackedPosition position, int turns, int ply) {
        if (++nodes % 1024 == 0) monitor.throwIfCancelled();
        Result result = position.result();
        if (result != null) return result == Result.winFor(root.turn());
        boolean winners = position.turn == root.turn();
        boolean fewer = position.ownCount() + position.enemyCount() < stones;
        if (winners && turns == 0 && !fewer) return false;
        if (fewer) return isWon(position, winners);
        // Whatever the loser does it is still lost, so only the winner's moves need a look at the tables.
        if (!winners && !isWon(position, false)) return false;
        if (!winners || position.phase != Phase.MOVE) return search(position, turns, ply);

        long key = ((long) position.own << POINT_BITS) | position.enemy;
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> (64 - MEMORY_BITS));
        long entry = memory[slot] >>> (2 * COUNT_BITS) == key ? memory[slot] : NEVER;
        int tooFew = (int) (entry >>> COUNT_BITS) & NEVER;
        int enough = (int) entry & NEVER;
        if (turns <= tooFew || turns >= enough) return turns >= enough;
        boolean forced = search(position, turns, ply);
        memory[slot] =
                (key << (2 * COUNT_BITS)) | (forced ? (tooFew << COUNT_BITS) | turns : (turns << COUNT_BITS) | enough);
        return forced;
    }

    private boolean isWon(PackedPosition position, boolean byMover) {
        int code = known.code(position);
        return byMover
                ? code == ValueCode.SOME_WIN || ValueCode.isWin(code)
                : code == ValueCode.SOME_LOSS || ValueCode.isLoss(code);
    }

    private boolean search(PackedPosition position, int turns, int ply) {
        if (ply == moves.size()) {
            moves.add(new long[MoveGenerator.MAX_MOVES]);
            children.add(new PackedPosition(root.rules()));
        }
        long[] buffer = moves.get(ply);
        PackedPosition child = children.get(ply);
        boolean winners = position.turn == root.turn();
        for (int i = MoveGenerator.generate(position, buffer) - 1; i >= 0; i--) {
            child.set(position);
            child.play(buffer[i]);
            if (forces(child, winners ? turns - 1 : turns, ply + 1) == winners) return winners;
        }
        return !winners;
    }
}
