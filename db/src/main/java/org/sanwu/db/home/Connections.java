package org.sanwu.db.home;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.fault.Reason;

/** The open connections to one database. */
final class Connections {
    private final Path folder;
    private final DatabaseFile file;
    private final Opening opening;
    private final Deque<Connection> idle = new ArrayDeque<>();
    private final Set<Connection> forReading = Collections.newSetFromMap(new IdentityHashMap<>());
    private @Nullable Presence presence;
    private int lent;
    private boolean checked;
    private boolean suspect;
    private boolean diskFull;
    private boolean closed;

    Connections(Path folder) {
        this.folder = folder;
        file = DatabaseFile.of(folder);
        opening = new Opening(folder);
    }

    /** A connection for one transaction. It never commits by itself, so H2 does not reconnect halfway through. */
    synchronized Connection take(boolean writes) throws IOException, SQLException {
        if (closed) throw new IllegalStateException("the database is closed");
        if (writes && (diskFull || !forReading.isEmpty())) reset();
        Connection connection = idle.poll();
        if (connection == null) {
            try {
                connection = connect();
            } catch (SQLException | RuntimeException e) {
                if (e instanceof FaultException
                        || Failures.ofDatabase(folder, e).isPresent()
                        || !Files.exists(file.data())) throw e;
                // Opening runs none of our own work, which leaves the file to blame.
                throw new FaultException(HomeFault.DAMAGED.with(folder), e);
            }
            connection.setAutoCommit(false);
        }
        lent++;
        return connection;
    }

    private Connection connect() throws IOException, SQLException {
        if (isReadOnly() || (diskFull && Files.exists(file.data()))) {
            Connection connection = opening.readOnly(suspect);
            forReading.add(connection);
            return connection;
        }
        return presence().gated(alone -> {
            // H2 would watch the lock file of a killed process for four seconds.
            if (alone) Files.deleteIfExists(file.lock());
            try {
                if (checked && !Files.exists(file.fingerprint())) return file.connectShared();
                Connection connection = opening.shared(suspect);
                checked = true;
                suspect = false;
                return connection;
            } finally {
                // A full disk leaves it empty, and H2 would then refuse even to read.
                if (Files.exists(file.lock()) && file.lock().toFile().length() == 0) Files.deleteIfExists(file.lock());
            }
        });
    }

    private boolean isReadOnly() {
        return Files.exists(file.data()) && !(Files.isWritable(file.data()) && Files.isWritable(file.directory()));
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

    /** Whether the last that was heard of the database was good. */
    synchronized boolean isOpenForWriting() {
        return checked;
    }

    synchronized boolean isAlone() throws IOException, SQLException {
        return presence != null && presence.isAlone();
    }

    /** Replaces the database, which nobody may be using. */
    synchronized Recovery recover(boolean rollBack) throws IOException, SQLException {
        if (lent > 0) throw HomeFault.IN_USE.exception(folder);
        leave();
        return presence().gated(alone -> {
            if (!alone) throw HomeFault.IN_USE.exception(folder);
            Files.deleteIfExists(file.lock());
            return Recovery.run(folder, rollBack);
        });
    }

    /** Takes back a connection that cannot be used again. */
    synchronized void giveUp(Connection connection) {
        lent--;
        drop(connection);
    }

    synchronized void giveBack(Connection connection) {
        lent--;
        if (closed || (forReading.contains(connection) && !diskFull && !isReadOnly())) drop(connection);
        else idle.push(connection);
    }

    /** Closes the idle connections, as all of them fail together, and remembers the cause for the next. */
    synchronized void failed(Reason reason) {
        reset();
        diskFull = reason == HomeFault.DISK_FULL;
        suspect |= reason == HomeFault.DAMAGED;
    }

    private void reset() {
        while (!idle.isEmpty()) drop(idle.pop());
        checked = false;
        diskFull = false;
    }

    private void drop(Connection connection) {
        forReading.remove(connection);
        discard(connection);
    }

    static void discard(Connection connection) {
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
                && forReading.isEmpty()
                && !idle.isEmpty()
                && !DatabaseFile.isRemote(idle.element());
    }

    private synchronized void finish(boolean written) {
        closed = true;
        try {
            if (written && forReading.isEmpty() && !idle.isEmpty()) Seal.write(file, idle.element());
            // Left to the end of the process, H2 would stop in the middle of another process's write.
            if (serves()) {
                presence().gated(alone -> {
                    file.shutDown(idle.element(), !suspect);
                    if (!suspect) Fingerprint.note(file);
                    return true;
                });
            }
        } catch (IOException | SQLException | FaultException e) {
            // What was committed is on the disk, the earlier seal is still true, and the next user checks every row.
        }
    }

    private synchronized void leave() throws IOException {
        reset();
        if (presence != null) presence.leave();
        presence = null;
    }
}
