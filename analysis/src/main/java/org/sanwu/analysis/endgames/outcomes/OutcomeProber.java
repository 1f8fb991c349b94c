package org.sanwu.analysis.endgames.outcomes;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.endgames.blocks.OpenFiles;
import org.sanwu.analysis.endgames.numbering.Bits;
import org.sanwu.analysis.endgames.numbering.Occupancies;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.packed.MoveGenerator;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Value;

/**
 * Finds the outcome of any position after placing, for the side to move. Null means that there is no table for it; a
 * damaged one throws. One for each thread.
 */
public final class OutcomeProber {
    private final Rules rules;
    private final boolean covered;
    private final OpenFiles<LayerId, Layer>.Shortcut layers;
    private final List<PackedPosition> children = new ArrayList<>();
    private final List<long[]> moves = new ArrayList<>();
    // The leaves of a search come in runs with the same occupied points.
    private int lastOccupied;
    private int slice;
    private int representative;
    private Symmetry symmetry;

    OutcomeProber(Rules rules, OpenFiles<LayerId, Layer> files) {
        this.rules = rules;
        covered = OutcomeTables.covers(rules);
        layers = files.shortcut(rules.board().size() + 1, stones -> new LayerId(rules, stones));
        symmetry = rules.board().symmetries().get(0);
    }

    Rules rules() {
        return rules;
    }

    /** Knows finished games without a table, and nothing else while placing. */
    public @Nullable Outcome outcome(PackedPosition position) {
        return outcomeAt(position, 0);
    }

    /** The outcome in phase move. Each side has three stones or more, and a board of rings is not full. */
    public @Nullable Outcome outcome(int own, int enemy) {
        int occupied = own | enemy;
        Layer layer = covered ? layers.get(Integer.bitCount(occupied)) : null;
        if (layer == null) return null;
        assert (own & enemy) == 0 && layer.id().holds(Integer.bitCount(own));
        if (occupied != lastOccupied) {
            Occupancies occupancies = layer.occupancies();
            int home = occupancies.home(occupied);
            slice = Occupancies.slice(home);
            symmetry = occupancies.symmetry(home);
            representative = occupancies.occupied(slice);
            lastOccupied = occupied;
        }
        return layer.outcome(slice, Bits.compress(symmetry.points(own), representative));
    }

    /** The outcome that the position's successors give it, whatever is stored for it. */
    public @Nullable Outcome fromSuccessors(PackedPosition position) {
        Result result = position.result();
        return result != null ? Value.of(result, position.turn).outcome() : search(position, 0);
    }

    private @Nullable Outcome outcomeAt(PackedPosition position, int ply) {
        Result result = position.result();
        if (result != null) return Value.of(result, position.turn).outcome();
        return switch (position.phase) {
            case PLACE -> null;
            case MOVE -> outcome(position.own, position.enemy);
            case TAKE, TAKE2 -> search(position, ply);
        };
    }

    private @Nullable Outcome search(PackedPosition position, int ply) {
        if (ply == moves.size()) {
            moves.add(new long[MoveGenerator.MAX_MOVES]);
            children.add(new PackedPosition(rules));
        }
        long[] buffer = moves.get(ply);
        PackedPosition child = children.get(ply);
        Outcome best = Outcome.LOSS;
        for (int i = MoveGenerator.generate(position, buffer) - 1; i >= 0 && best != Outcome.WIN; i--) {
            child.set(position);
            child.play(buffer[i]);
            Outcome reply = outcomeAt(child, ply + 1);
            if (reply == null) return null;
            if (reply.opposite().compareTo(best) > 0) best = reply.opposite();
        }
        return best;
    }
}
