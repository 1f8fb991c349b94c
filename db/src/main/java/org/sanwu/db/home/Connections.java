package org.sanwu.db.home;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.fault.FaultException;

/** The open connections to one database. The first makes or upgrades it. */
final class Connections {
    private final Path folder;
    private final DatabaseFile file;
    private final Deque<Connection> idle = new ArrayDeque<>();
    private @Nullable Presence presence;
    private int lent;
    private boolean checked;
    private boolean closed;

    Connections(Path folder) {
        this.folder = folder;
        file = DatabaseFile.of(folder);
    }

    /** A connection for one transaction. It never commits by itself, so H2 does not reconnect halfway through. */
    synchronized Connection take() throws IOException, SQLException {
        if (closed) throw new IllegalStateException("the database is closed");
        Connection connection = idle.poll();
        if (connection == null) {
            try {
                connection = isReadOnly() ? connectReadOnly() : presence().gated(this::connect);
            } catch (SQLException e) {
                if (Failures.ofDatabase(folder, e).isPresent() || !Files.exists(file.data())) throw e;
                // Opening runs none of our own work, which leaves the file to blame.
                throw new FaultException(HomeFault.DAMAGED.with(folder), e);
            }
            connection.setAutoCommit(false);
        }
        lent++;
        return connection;
    }

    private boolean isReadOnly() {
        return Files.exists(file.data()) && !(Files.isWritable(file.data()) && Files.isWritable(file.directory()));
    }

    /** What a read-only folder holds can still be read and backed up. */
    private Connection connectReadOnly() throws IOException, SQLException {
        Connection connection = file.connectReadOnly();
        boolean current = false;
        try {
            current = isCurrent(connection, Migration.bundled());
            if (!current) throw HomeFault.READ_ONLY.exception(folder);
            return connection;
        } finally {
            if (!current) discard(connection);
        }
    }

    private boolean isCurrent(Connection connection, List<Migration> migrations) throws IOException, SQLException {
        boolean current = Schema.isCurrent(folder, connection, migrations);
        if (Seal.isBroken(file, connection)) throw HomeFault.DAMAGED.exception(folder);
        return current;
    }

    /** The right to write, which also keeps the serving process from leaving. */
    Closeable awaitTurn() throws IOException {
        if (isReadOnly()) throw HomeFault.READ_ONLY.exception(folder);
        return presence().awaitTurn().orElseThrow(() -> HomeFault.BUSY.exception(folder));
    }

    private synchronized Presence presence() throws IOException {
        if (presence == null) {
            if (closed) throw new IllegalStateException("the database is closed");
            DataFolder.createPrivate(file.directory());
            presence = Presence.enter(file.directory());
        }
        return presence;
    }

    private Connection connect(boolean alone) throws IOException, SQLException {
        // H2 would watch the lock file of a killed process for four seconds.
        if (alone) Files.deleteIfExists(file.lock());
        if (checked) return file.connectShared();
        List<Migration> migrations = Migration.bundled();
        if (!Files.exists(file.data())) {
            // An empty database in the place of a lost one would soon push the automatic backups out.
            if (Files.exists(file.seal())) throw HomeFault.DAMAGED.exception(folder);
            Schema.create(file, migrations);
        }

        Connection connection = file.connectShared();
        try {
            if (!isCurrent(connection, migrations)) Schema.Upgrade.run(file);
            checked = true;
            return connection;
        } finally {
            if (!checked) discard(connection);
        }
    }

    /** Replaces the database, which nobody may be using. */
    synchronized Recovery recover() throws IOException, SQLException {
        if (lent > 0) throw HomeFault.IN_USE.exception(folder);
        leave();
        return presence().gated(alone -> {
            if (!alone) throw HomeFault.IN_USE.exception(folder);
            Files.deleteIfExists(file.lock());
            return Recovery.run(folder);
        });
    }

    /** Takes back a connection that cannot be used again. */
    synchronized void giveUp(Connection connection) {
        lent--;
        discard(connection);
    }

    synchronized void giveBack(Connection connection) {
        lent--;
        if (closed) discard(connection);
        else idle.push(connection);
    }

    /** Closes the idle connections, as all of them fail together. */
    synchronized void reset() {
        while (!idle.isEmpty()) discard(idle.pop());
        checked = false;
    }

    private static void discard(Connection connection) {
        try {
            connection.close();
        } catch (SQLException broken) {
            // Whatever was committed is on the disk, and there is nothing else to save.
        }
    }

    @SuppressWarnings("try") // The turn is only held.
    void close(boolean written) {
        try {
            try (Closeable turn = serves() ? presence().awaitTurn().orElse(null) : null) {
                finish(written);
            } finally {
                leave();
            }
        } catch (IOException e) {
            throw Failures.of(folder, e);
        }
    }

    private synchronized boolean serves() {
        return presence != null
                && presence.isLastHere()
                && lent == 0
                && !idle.isEmpty()
                && !DatabaseFile.isRemote(idle.element());
    }

    private synchronized void finish(boolean written) throws IOException {
        closed = true;
        try {
            if (written && !idle.isEmpty()) Seal.write(file, idle.element());
            // Left to the end of the process, H2 would stop in the middle of another process's write.
            if (serves()) presence().gated(alone -> shutDown(idle.element()));
        } catch (SQLException | FaultException e) {
            // What was committed is on the disk, and the earlier seal is still true.
        }
    }

    private static boolean shutDown(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            return statement.execute("SHUTDOWN");
        }
    }

    private synchronized void leave() throws IOException {
        reset();
        if (presence != null) presence.leave();
        presence = null;
    }
}
