package org.sanwu.analysis.engine.search;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.packed.BoardTables;
import org.sanwu.analysis.rules.packed.PackedMove;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.work.Monitor;

/**
 * Small exact proofs where the whole game is out of reach: can a side force a {@link StoneGoal}? It uses no estimate and
 * no table. "No" says nothing of slower gains.
 *
 * <p>The time grows severalfold with each move. An instance remembers what it has proved in 2 MiB, and serves one thread
 * at a time. Cancelling throws {@link CancellationException}.
 */
public final class StoneSearch {
    private static final int MEMORY_BITS = 17;
    private static final int NEVER = Short.MAX_VALUE;

    private final Budget budget = new Budget();
    private @Nullable Tree tree;

    /** Whether the goal's side, which need not be the one to move, can force it. */
    public boolean reaches(Position position, StoneGoal goal, Monitor monitor) {
        return shortest(position, goal, monitor).isPresent();
    }

    /** The fewest of the side's own moves that force the goal, if those that it allows are enough. */
    public OptionalInt shortest(Position position, StoneGoal goal, Monitor monitor) {
        budget.allow(monitor, Long.MAX_VALUE);
        budget.check();
        if (tree == null || !tree.top.child.rules.equals(position.rules())) tree = new Tree(position.rules());
        PackedPosition packed = PackedPosition.of(position);
        for (int moves = 0; moves <= goal.moves(); moves++) {
            if (tree.forces(packed, goal.side(), goal.stones(), moves, tree.top)) return OptionalInt.of(moves);
        }
        return OptionalInt.empty();
    }

    /** In alphabetical order, the moves that still force the goal if it is the mover's, or else those that prevent it. */
    public List<Move> keepingMoves(Position position, StoneGoal goal, Monitor monitor) {
        boolean attacking = position.turn() == goal.side();
        return position.legalMoves().stream()
                .filter(move -> after(position, move, goal, monitor).isPresent() == attacking)
                .toList();
    }

    /** The moves with which the mover wins a stone by force within this many moves. */
    public List<Move> winningMoves(Position position, int moves, Monitor monitor) {
        return keepingMoves(position, StoneGoal.of(position.turn(), moves), monitor);
    }

    /** The moves after which the other side cannot win a stone by force within this many of its moves. */
    public List<Move> safeMoves(Position position, int moves, Monitor monitor) {
        return keepingMoves(position, StoneGoal.of(position.turn().other(), moves), monitor);
    }

    /** The quickest gain against the longest defence, up to the last take. Empty if the goal cannot be forced. */
    public List<Move> line(Position position, StoneGoal goal, Monitor monitor) {
        List<Move> line = new ArrayList<>();
        Position at = position;
        StoneGoal left = goal.within(shortest(position, goal, monitor).orElse(0));
        while (left.moves() > 0) {
            Move move = best(at, left, monitor);
            line.add(move);
            left = left.after(at, move);
            at = at.playUnchecked(move);
        }
        return List.copyOf(line);
    }

    /** The positions visited so far. A monitor that watches this stops at the same place on every run. */
    public long nodes() {
        return budget.nodes();
    }

    /** A move that keeps a goal at exactly its number of moves, which must be the fewest. */
    private Move best(Position position, StoneGoal goal, Monitor monitor) {
        return position.legalMoves().stream()
                .filter(move -> after(position, move, goal, monitor)
                        .equals(OptionalInt.of(goal.after(position, move).moves())))
                .findFirst()
                .orElseThrow();
    }

    private OptionalInt after(Position position, Move move, StoneGoal goal, Monitor monitor) {
        return shortest(position.playUnchecked(move), goal.after(position, move), monitor);
    }

    /** The search under one set of rules. An entry keeps the most moves known to be too few, and the fewest that do. */
    private final class Tree {
        private final Transpositions memory = new Transpositions(MEMORY_BITS);
        private final BoardTables tables;
        private final MovePicker top;

        Tree(Rules rules) {
            tables = BoardTables.of(rules.board());
            top = new MovePicker(rules);
        }

        boolean forces(PackedPosition position, Side side, int stones, int moves, MovePicker picker) {
            budget.spend();
            Result result = position.result();
            if (result != null) return result == Result.winFor(side);
            boolean attacking = position.turn == side;
            if (attacking && stones <= 0) return true;
            if (moves == 0 && stones > 0) return false;

            Symmetry symmetry = tables.canonical(position);
            long key = Transpositions.key(position, symmetry)
                    ^ Transpositions.mix(2L * stones + (side == Side.WHITE ? 0 : 1));
            long entry = memory.get(key);
            int leastOpen = Transpositions.depth(entry);
            int enough = entry == 0 ? NEVER : Transpositions.score(entry);
            if (moves < leastOpen || moves >= enough) return moves >= enough;

            int left = attacking ? moves - 1 : moves;
            picker.start(position, Transpositions.move(entry, position.board, symmetry), moves + left);
            long move = picker.playNext();
            for (; move != Transpositions.NO_MOVE; move = picker.playNext()) {
                int taken = Integer.bitCount(PackedMove.takes(move));
                int lacking = attacking ? stones - taken : stones + taken;
                if (forces(picker.child, side, lacking, left, picker.deeper()) == attacking) {
                    picker.reward(move, moves);
                    break;
                }
            }
            boolean forced = (move != Transpositions.NO_MOVE) == attacking;
            memory.put(
                    key, symmetry, move, forced ? moves : enough, forced ? leastOpen : moves + 1, Transpositions.EXACT);
            return forced;
        }
    }
}
