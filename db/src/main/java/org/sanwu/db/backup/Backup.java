package org.sanwu.db.backup;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jooq.DSLContext;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.work.FileFault;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.home.Database;
import org.sanwu.db.home.HomeFault;
import org.sanwu.db.home.Recovery;
import org.sanwu.db.library.StudyLibrary;
import org.sanwu.db.schema.Public;

/** Writes everything that the user made to a folder of plain files, and adds such a folder to a data folder. */
public final class Backup {
    private Backup() {}

    /**
     * Writes a backup. An earlier one in the directory moves into {@code previous} once the new one is complete, and
     * other files are left alone.
     *
     * @param replace whether to go on even if the earlier backup holds something that the new one would not
     * @return if the database is damaged, what was rescued from it and backed up in its place
     */
    public static Optional<Recovery> write(DataFolder folder, Path directory, boolean replace, Monitor monitor) {
        Database database = folder.database();
        try (BackupFolder backup = BackupFolder.claim(directory)) {
            Consumer<List<Fault>> fill = harms -> database.read(sql -> {
                try {
                    if (!replace) requireNoLoss(sql, directory, harms);
                    backup.begin();
                } catch (IOException e) {
                    throw FileFault.CANNOT_WRITE.because(directory, e);
                }
                Studies.write(sql, StudyLibrary.of(folder), backup, monitor);
                UserTables.write(sql, backup);
                return true;
            });
            Optional<Recovery> rescued = Optional.empty();
            try {
                database.readJdbc(snapshot -> {
                    database.check();
                    fill.accept(List.of());
                    return true;
                });
            } catch (FaultException e) {
                if (e.fault().reason() != HomeFault.DAMAGED) throw e;
                rescued = Optional.of(database.readRescued(rescue -> {
                    if (rescue.basis() == Recovery.Basis.NOTHING) throw e;
                    fill.accept(rescue.harms());
                }));
            }
            backup.finish();
            return rescued;
        } catch (IOException e) {
            throw FileFault.CANNOT_WRITE.because(directory, e);
        }
    }

    private static void requireNoLoss(DSLContext sql, Path directory, List<Fault> harms) throws IOException {
        if (!Files.exists(directory.resolve(Manifest.FILE))) return;
        if (!harms.isEmpty())
            throw new FaultException(
                    Stream.concat(Stream.of(BackupFault.WOULD_LOSE_TO_DAMAGE.with(directory)), harms.stream())
                            .toList());
        requireCovered(sql, directory);
        Path previous = directory.resolve(BackupFolder.PREVIOUS);
        if (!Files.exists(previous.resolve(Manifest.FILE))) return;
        requireUnedited(previous);
        // Whoever wrote a backup of format 1 was not asked about the one before it.
        if (Manifest.of(directory).format() == 1) requireCovered(sql, previous);
    }

    private static void requireCovered(DSLContext sql, Path directory) throws IOException {
        requireUnedited(directory);
        Manifest earlier = Manifest.of(directory);
        UserTables.requireKnown(earlier);
        int studies = Studies.lacking(sql, earlier);
        int others = UserTables.lacking(sql, earlier);
        if (studies + others > 0)
            throw BackupFault.WOULD_LOSE.exception(directory, studies, others, Math.min(studies, others));
    }

    private static void requireUnedited(Path directory) throws IOException {
        Optional<String> edited = Manifest.of(directory).edited();
        if (edited.isPresent()) throw BackupFault.WOULD_LOSE_EDIT.exception(directory, edited.get());
    }

    /**
     * Adds what the backup holds and the data folder lacks, all of it or nothing. It deletes and overwrites nothing.
     *
     * @return a warning if files could be read but are not as the backup wrote them: edited, added or damaged
     */
    public static Optional<Fault> restore(DataFolder folder, Path directory, Monitor monitor) {
        Database database = folder.database();
        try {
            if (BackupFolder.isHalfMoved(directory))
                BackupFolder.claim(directory).close();
        } catch (IOException e) {
            throw FileFault.CANNOT_WRITE.because(directory, e);
        }
        Manifest manifest = Manifest.of(directory);
        manifest.requireComplete();
        UserTables.requireKnown(manifest);
        List<Path> changed = manifest.unlisted(Stream.concat(
                        Studies.files(manifest).stream(),
                        Public.PUBLIC.getTables().stream().map(table -> directory.resolve(JsonRows.fileName(table))))
                .toList());
        database.write(sql -> {
            Studies.restore(sql, StudyLibrary.of(folder), manifest, monitor);
            UserTables.restore(sql, manifest, monitor);
        });
        return changed.stream().findFirst().map(file -> BackupFault.NOT_AS_WRITTEN.with(file, changed.size() - 1));
    }
}
