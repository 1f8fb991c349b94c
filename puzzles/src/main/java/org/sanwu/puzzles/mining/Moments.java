package org.sanwu.puzzles.mining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.puzzles.puzzle.Goal;

/** Finds the moves of a game that changed its result. */
record Moments(Values values) {
    /** The longest win that is looked for beyond the tables, at every move of every game. */
    private static final int HORIZON = 3;

    /** For each such move, the position before it, to do better, and the one after it, to punish it. */
    Stream<List<Position>> of(Chapter game) {
        List<List<Position>> moments = new ArrayList<>();
        Position before = game.start();
        for (Move move : game.root().mainLine()) {
            Position after = before.playUnchecked(move);
            Side mover = before.turn();
            boolean threwWin = wins(before, mover) && !wins(after, mover);
            boolean allowedWin = wins(after, mover.other()) && !wins(before, mover.other());
            if (threwWin || (allowedWin && values.inTables(before).isPresent())) moments.add(List.of(before));
            if (allowedWin && after.turn() != mover) moments.add(List.of(after));
            before = after;
        }
        return moments.stream();
    }

    private boolean wins(Position position, Side side) {
        int moves = values.inTables(position).isPresent() ? Goal.MOST_MOVES : HORIZON;
        return values.winWithin(position, side, moves).isPresent();
    }
}
