package org.sanwu.app.window.study;

import java.util.List;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.tablebase.MoveValue;
import org.sanwu.analysis.tablebase.Tablebase;

/**
 * All that the tables say of one position.
 *
 * @param moves every legal move, best first
 * @param bestLine empty unless the position is won or lost
 */
record Appraisal(Position position, List<MoveValue> moves, List<Move> bestLine) {
    /** Reads the tables, so it does not belong on the event thread. */
    static Appraisal of(Position position, Tablebase tables) {
        return new Appraisal(position, tables.moves(position), tables.bestLine(position));
    }
}
