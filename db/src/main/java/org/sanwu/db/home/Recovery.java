package org.sanwu.db.home;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.db.integrity.Harm;

/**
 * What came of rescuing a database.
 *
 * @param backup when the automatic backup from which rows were taken was made
 * @param harms each a {@link Harm}
 * @param setAside where the old file now lies, unchanged
 */
public record Recovery(Basis basis, Optional<Instant> backup, List<Fault> harms, Optional<Path> setAside) {
    /** Where most of the rows come from. */
    public enum Basis {
        /** The database, in which no row was harmed. */
        SOUND_FILE,
        DAMAGED_FILE,
        AUTOMATIC_BACKUP,
        NOTHING
    }

    /** Builds the new database before it moves the old one. */
    static Recovery run(Path folder, boolean rollBack) throws IOException, SQLException {
        DatabaseFile file = DatabaseFile.of(folder);
        try {
            Recovery rescued;
            try (Draft draft = Draft.beside(file)) {
                rescued = new Rescue(folder).into(draft, !rollBack);
            }
            if (rollBack && rescued.basis == Basis.NOTHING) throw HomeFault.NO_AUTOMATIC_BACKUP.exception(folder);
            DataFolder.noteFormat(folder);
            Optional<Path> setAside = Optional.empty();
            if (rescued.basis != Basis.SOUND_FILE && Files.exists(file.data())) {
                int number = 1;
                while (Files.exists(damaged(file, number))) number++;
                setAside = Optional.of(Files.move(file.data(), damaged(file, number)));
            }
            file.adoptAside();
            return new Recovery(rescued.basis, rescued.backup, rescued.harms, setAside);
        } finally {
            Files.deleteIfExists(file.aside().data());
        }
    }

    private static Path damaged(DatabaseFile file, int number) {
        return new DatabaseFile(file.directory(), "set-aside-" + number).data();
    }
}
