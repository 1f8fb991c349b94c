package org.sanwu.db.home;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.SQLException;
import org.sanwu.analysis.work.AtomicFile;
import org.sanwu.db.integrity.Sql;

/**
 * A note beside the database of how far it had come when it was last closed. H2 opens a file that has lost its end as
 * whichever earlier state is still whole, and says nothing.
 */
final class Seal {
    private Seal() {}

    static void write(DatabaseFile file, Connection connection) throws SQLException {
        long mark = Turn.last(connection);
        // The note must never be ahead of the disk, even after a power cut.
        new Sql(connection).execute("CHECKPOINT SYNC");
        AtomicFile.write(file.seal(), mark + "\n");
    }

    static boolean isBroken(DatabaseFile file, Connection connection) throws IOException, SQLException {
        if (!Files.exists(file.seal())) return false;
        String mark = Files.readString(file.seal(), StandardCharsets.ISO_8859_1).strip();
        return mark.matches("[0-9]{1,18}") && Turn.last(connection) < Long.parseLong(mark);
    }
}
