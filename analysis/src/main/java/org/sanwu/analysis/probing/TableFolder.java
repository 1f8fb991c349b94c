package org.sanwu.analysis.probing;

import java.nio.file.Path;
import java.util.List;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Probe;
import org.sanwu.analysis.tablebase.Tablebase;

/** The tables in a folder, such as {@code tables} in a data folder. It reads files as they are needed and never solves. */
public final class TableFolder implements Tablebase, AutoCloseable {
    private final TableStore store;

    private TableFolder(TableStore store) {
        this.store = store;
    }

    /** The folder need not exist; its tables are then simply not built. */
    public static TableFolder open(Path directory) {
        return new TableFolder(TableStore.open(directory));
    }

    /** The tables of the rules that have a file, in order. */
    public List<Material> solved(Rules rules) {
        return store.solved(rules);
    }

    @Override
    public Probe probe(Position position) {
        return store.probe(position);
    }

    @Override
    public void close() {
        store.close();
    }
}
