package org.sanwu.app.window.study;

import java.util.Optional;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.app.text.Text;

/**
 * What a move of the tree is worth to the side that made it.
 *
 * @param before the value of the position before it, if that is known
 */
record MoveWorth(Side mover, Value value, Optional<Value> before) {
    /** Whether it throws away a win or a draw. */
    boolean spoils() {
        return before.isPresent() && value.outcome().compareTo(before.get().outcome()) < 0;
    }

    Optional<Side> winner() {
        return switch (value.outcome()) {
            case WIN -> Optional.of(mover);
            case LOSS -> Optional.of(mover.other());
            case DRAW -> Optional.empty();
        };
    }

    /** The winner's turns, or a sign for a draw. */
    String figure() {
        return value.outcome() == Outcome.DRAW ? "=" : Integer.toString(value.moves());
    }

    String words() {
        String result = Text.value(value, mover);
        if (!spoils()) return result;
        return before.orElseThrow().outcome() == Outcome.WIN
                ? Text.of("study.tree.spoilsWin", result)
                : Text.of("study.tree.spoilsDraw", result);
    }
}
