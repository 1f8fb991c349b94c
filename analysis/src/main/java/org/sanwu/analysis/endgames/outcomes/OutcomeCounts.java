package org.sanwu.analysis.endgames.outcomes;

import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Material;

/** How many placements of a material the side to move wins, draws and loses, every symmetric image counted. */
public record OutcomeCounts(long won, long drawn, long lost) {
    /** The counts under rules that share the layer. It stores a full board as lost, which some rules call a draw. */
    public OutcomeCounts under(Rules rules, Material material) {
        boolean full = material.own() + material.enemy() == rules.board().size();
        return full && rules.fullBoardResult(Side.WHITE) == Result.DRAW
                ? new OutcomeCounts(0, won + drawn + lost, 0)
                : this;
    }
}
