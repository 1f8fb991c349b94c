package org.sanwu.db.catalogue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.sanwu.analysis.endgames.blocks.FileId;
import org.sanwu.analysis.endgames.files.TableId;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.solver.ScratchFolder;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.work.AtomicFile;
import org.sanwu.analysis.work.FileFault;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.home.DataFolder;

/** Moves a data folder's tables to another disk, and takes in table files from elsewhere. */
public final class TableMover {
    private final DataFolder folder;
    private final TableStore store;

    public TableMover(DataFolder folder) {
        this.folder = folder;
        store = folder.tables();
    }

    /** What {@link #takeIn} did: the tables that came in, and why any others did not. */
    public record Intake(List<FileId> added, List<Fault> refused) {}

    /** Copies and checks every table, switches to the new place, and only then deletes the old files. */
    public void moveTo(Path directory, Monitor monitor) {
        Path old = store.directory();
        List<FileId> ids = store.files();
        try (TableStore target = TableStore.open(directory)) {
            Files.createDirectories(directory);
            if (Files.exists(old) && Files.isSameFile(old, directory)) return;
            for (int i = 0; i < ids.size(); i++) {
                copy(store, ids.get(i), target, monitor);
                monitor.progress((i + 1.0) / ids.size());
            }
            List<Rules> solved =
                    store.ids().stream().map(TableId::rules).distinct().toList();
            folder.setTablesDirectory(directory);
            for (FileId id : ids) Files.deleteIfExists(id.file(old));
            for (Rules rules : solved) ScratchFolder.removeAll(old, rules);
        } catch (IOException e) {
            throw FileFault.CANNOT_WRITE.because(directory, e);
        }
    }

    /** Copies the sound tables that we lack from another data folder, its folder of tables, or one rule set's. */
    public Intake takeIn(Path source, Monitor monitor) {
        Path chosen = source.toAbsolutePath();
        List<FileId> added = new ArrayList<>();
        List<Fault> refused = new ArrayList<>();
        for (Path root : List.of(chosen, chosen.resolve("tables"), chosen.resolveSibling(""))) {
            try (TableStore other = TableStore.open(root)) {
                List<FileId> ids = other.files();
                for (int i = 0; i < ids.size(); i++) {
                    FileId id = ids.get(i);
                    if (!id.file(root).startsWith(chosen) || store.isIntact(id, monitor)) continue;
                    try {
                        copy(other, id, store, monitor);
                        added.add(id);
                    } catch (FaultException e) {
                        refused.add(e.fault());
                    }
                    monitor.progress((i + 1.0) / ids.size());
                }
            }
        }
        store.changed();
        Catalogue.of(folder).refresh(monitor);
        return new Intake(List.copyOf(added), List.copyOf(refused));
    }

    private static void copy(TableStore from, FileId id, TableStore to, Monitor monitor) {
        from.check(id, monitor);
        Path target = id.file(to.directory());
        try {
            Files.createDirectories(target.resolveSibling(""));
        } catch (IOException e) {
            throw FileFault.CANNOT_WRITE.because(target, e);
        }
        to.delete(id);
        AtomicFile.write(target, out -> Files.copy(id.file(from.directory()), out));
        to.check(id, monitor);
    }
}
