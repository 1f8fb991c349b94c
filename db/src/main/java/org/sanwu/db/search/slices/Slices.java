package org.sanwu.db.search.slices;

import java.util.Optional;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.Features;
import org.sanwu.analysis.endgames.features.Narrowing;
import org.sanwu.analysis.endgames.files.Table;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.values.Proof;

/**
 * The stored positions of one material, laid out for a scan: slices that a condition may rule out unread, each a run of
 * slots with a small code. Safe to share between threads.
 */
public interface Slices {
    Material material();

    /** How many slices there are. */
    int count();

    /** No slice has more slots. */
    int slots();

    Slice slice(int index);

    /** What is left of a condition for all of these positions, which as a rule have no bans. */
    default Condition narrow(Condition condition) {
        return Narrowing.byBans(Narrowing.byMaterial(condition, material()), false);
    }

    /** What is left of such a condition for one slice. Reads nothing. */
    Condition narrow(Condition condition, int slice);

    /** The codes that occur, in order; empty if that is not known without reading. */
    int[] codes();

    /** The code as {@link Features} takes it. */
    default int valueCode(int code) {
        return code;
    }

    /** The value of a position that has this code. */
    default Proof value(Position position, int code) {
        return Proof.of(position, ValueCode.value(code));
    }

    /** No win or loss of the slice has a smaller code. Reads nothing. */
    default int leastCode(int slice) {
        return 1;
    }

    /** No slot of the slice has a greater code. Reads nothing. */
    default int greatestCode(int slice) {
        return ValueCode.MAX;
    }

    /** The table whose summary speaks of just these positions, if there is one. */
    default Optional<Table> summarised() {
        return Optional.empty();
    }
}
