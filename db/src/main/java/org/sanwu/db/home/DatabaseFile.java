package org.sanwu.db.home;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.SQLException;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;

/** Where H2 keeps a data folder's database, and how to connect to it. */
record DatabaseFile(Path directory, String name) {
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

    /** Fills a new database. */
    @FunctionalInterface
    interface Content {
        void writeTo(Connection connection) throws IOException, SQLException;
    }

    /** Builds a new database under another name, since H2 cannot roll back half a schema. */
    void buildAside(Content content) throws IOException, SQLException {
        Files.deleteIfExists(aside().data());
        try (Connection connection = aside().connect(";MAX_COMPACT_TIME=0");
                java.sql.Statement statement = connection.createStatement()) {
            content.writeTo(connection);
            statement.execute("CHECKPOINT SYNC");
        }
    }

    /** Puts what {@link #buildAside} made in its place. */
    void adoptAside() throws IOException {
        Files.deleteIfExists(seal());
        Files.move(aside().data(), data(), StandardCopyOption.ATOMIC_MOVE);
    }

    private DatabaseFile aside() {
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
