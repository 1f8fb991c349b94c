package org.sanwu.db.home;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Optional;
import java.util.zip.ZipException;

/**
 * What came of replacing a damaged database.
 *
 * @param setAside where the old file now lies, unchanged; nothing if there was none
 * @param backup when the automatic backup that took its place was made; nothing if the new database is empty
 */
public record Recovery(Optional<Path> setAside, Optional<Instant> backup) {
    /** Builds the new database before it moves the old one, from the newest copy that is sound. */
    static Recovery run(Path folder) throws IOException, SQLException {
        DatabaseFile file = DatabaseFile.of(folder);
        Optional<Instant> backup = Optional.empty();
        for (Path copy : AutomaticBackups.copies(folder)) {
            try {
                file.buildAside(connection -> AutomaticBackups.load(copy, connection));
                backup = Optional.of(AutomaticBackups.time(copy));
                break;
            } catch (ZipException | EOFException damagedToo) {
                // The next older one may be whole.
            }
        }
        Optional<Path> setAside = Optional.empty();
        if (Files.exists(file.data())) {
            int number = 1;
            while (Files.exists(damaged(file, number))) number++;
            setAside = Optional.of(Files.move(file.data(), damaged(file, number)));
        }
        if (backup.isPresent()) file.adoptAside();
        else Files.deleteIfExists(file.seal());
        return new Recovery(setAside, backup);
    }

    private static Path damaged(DatabaseFile file, int number) {
        return new DatabaseFile(file.directory(), "set-aside-" + number).data();
    }
}
