package org.sanwu.analysis.values;

import java.util.List;
import java.util.Optional;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Probe;

/** The tables that know lengths, as a source of values. Where they know a position, they know all that can follow it. */
public record LengthTables(TableStore store) implements ValueLookup {
    @Override
    public Optional<Proof> lookUp(Position position) {
        Probe probe = store.probe(position);
        if (probe instanceof Probe.Damaged damaged) throw new FaultException(List.of(damaged.fault()));
        return probe.known().map(value -> Proof.of(position, value));
    }

    @Override
    public int code(PackedPosition position) {
        return store.code(position);
    }
}
