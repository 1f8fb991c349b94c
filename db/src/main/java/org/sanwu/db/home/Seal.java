package org.sanwu.db.home;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import org.sanwu.analysis.work.AtomicFile;

/**
 * A note beside the database of how far it had come when it was last closed. H2 opens a file that has lost its end as
 * whichever earlier state is still whole, and says nothing.
 */
final class Seal {
    private Seal() {}

    static void write(DatabaseFile file, Connection connection) throws SQLException {
        long mark = Turn.last(connection);
        try (Statement statement = connection.createStatement()) {
            // The note must never be ahead of the disk, even after a power cut.
            statement.execute("CHECKPOINT SYNC");
        }
        AtomicFile.write(file.seal(), mark + "\n");
    }

    static boolean isBroken(DatabaseFile file, Connection connection) throws IOException, SQLException {
        if (!Files.exists(file.seal())) return false;
        String mark = Files.readString(file.seal(), StandardCharsets.ISO_8859_1).strip();
        return mark.matches("[0-9]{1,18}") && Turn.last(connection) < Long.parseLong(mark);
    }
}
