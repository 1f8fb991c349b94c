package org.sanwu.db.home;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;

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

    /** A connection that other processes can join, and whose commits survive a kill. */
    Connection connectShared() throws SQLException {
        return connect(";IFEXISTS=TRUE;WRITE_DELAY=0;AUTO_SERVER=TRUE;LOCK_TIMEOUT=60000");
    }

    /** A connection to a file that only this process knows, which is made if it is missing. */
    Connection connectPrivate() throws SQLException {
        return connect(";MAX_COMPACT_TIME=0");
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
                return new org.h2.jdbc.JdbcConnection(url, null, "sa", "", false);
            } finally {
                if (awkward) System.clearProperty("h2.baseDir");
            }
        }
    }
}
