package org.sanwu.db.home;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.SQLException;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.sanwu.analysis.work.AtomicFile;
import org.sanwu.db.integrity.Sql;

/** Where H2 keeps a data folder's database, and how to connect to it. */
record DatabaseFile(Path directory, String name) {
    private static final long SMALL = 2 << 20;

    static {
        // Without it, the server through which a second process connects would listen on every interface.
        System.setProperty("h2.bindAddress", "127.0.0.1");
    }

    static DatabaseFile of(Path folder) {
        return new DatabaseFile(folder.resolve("database"), "sanwu");
    }

    Path data() {
        return directory.resolve(name + ".mv.db");
    }

    /** H2's lock file, with the port and key of the serving process. */
    Path lock() {
        return directory.resolve(name + ".lock.db");
    }

    /** See {@link Seal}. */
    Path seal() {
        return directory.resolve("last-closed.txt");
    }

    /** See {@link Fingerprint}. */
    Path fingerprint() {
        return directory.resolve("checksum.txt");
    }

    /** Whether reading every row takes no time to speak of. */
    boolean isSmall() throws IOException {
        return Files.size(data()) < SMALL;
    }

    /** A connection that other processes can join, and whose commits survive a kill. */
    Connection connectShared() throws SQLException {
        return connect(";IFEXISTS=TRUE;WRITE_DELAY=0;AUTO_SERVER=TRUE;LOCK_TIMEOUT=60000");
    }

    Connection connectReadOnly() throws SQLException {
        return connect(";IFEXISTS=TRUE;ACCESS_MODE_DATA=r");
    }

    /** Whether another process serves the connection. */
    static boolean isRemote(Connection connection) {
        return !(connection instanceof JdbcConnection h2 && h2.getSession() instanceof SessionLocal);
    }

    Connection connectAlone() throws SQLException {
        return connect(";MAX_COMPACT_TIME=0");
    }

    /**
     * Closes the database for every process. Writing each commit at once leaves much dead space and stops H2 from
     * clearing it, so a file that is mostly that is written anew.
     */
    void shutDown(Connection connection, boolean mayCompact) throws IOException, SQLException {
        Sql sql = new Sql(connection);
        boolean compact = false;
        if (mayCompact && !isSmall()) {
            String rate = "SELECT setting_value FROM information_schema.settings WHERE setting_name = ?";
            long size = Files.size(data());
            long live = size * sql.number(rate, "info.FILL_RATE") * sql.number(rate, "info.CHUNKS_FILL_RATE") / 10_000;
            compact = size > 2 * live && Files.getFileStore(directory).getUsableSpace() > 2 * live + size / 50;
        }
        sql.execute(compact ? "SHUTDOWN COMPACT" : "SHUTDOWN");
    }

    /** Puts a finished {@link Draft} in the file's place. */
    void adoptAside() throws IOException {
        Files.deleteIfExists(seal());
        Files.move(aside().data(), data(), StandardCopyOption.ATOMIC_MOVE);
        Files.deleteIfExists(fingerprint());
        AtomicFile.syncDirectory(directory);
    }

    DatabaseFile aside() {
        return new DatabaseFile(directory, "unfinished");
    }

    // "retry:" reopens the file after an interrupt, which would otherwise close the database for every thread.
    private Connection connect(String settings) throws SQLException {
        // A URL cannot hold a semicolon, but H2's base directory can. That is one value for the whole process.
        boolean awkward = directory.toString().contains(";");
        String url =
                "jdbc:h2:retry:" + (awkward ? "./" + name : directory.resolve(name)) + ";TRACE_LEVEL_FILE=0" + settings;
        synchronized (DatabaseFile.class) {
            if (awkward) System.setProperty("h2.baseDir", directory.toString());
            try {
                return new JdbcConnection(url, null, "sa", "", false);
            } finally {
                if (awkward) System.clearProperty("h2.baseDir");
            }
        }
    }
}
