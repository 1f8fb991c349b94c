package org.sanwu.db.home;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import org.h2.engine.Constants;
import org.jooq.DSLContext;
import org.jooq.SQLDialect;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.fault.FaultException;

/**
 * The data folder's H2 database, shared by any number of threads and processes.
 *
 * <p>A read sees one snapshot and waits for nobody. Writes take turns, across processes too, so what a write has read
 * cannot change under it; keep them short. A call inside another on the same thread joins its transaction. If the
 * process that serves the database exits, the work is run again on a new connection, so it should change nothing but
 * the database. What the disk or H2 is to blame for is thrown as a {@link HomeFault}.
 */
public final class Database implements AutoCloseable {
    private static final int ATTEMPTS = 20;

    static {
        System.setProperty("org.jooq.no-logo", "true");
        System.setProperty("org.jooq.no-tips", "true");
        System.setProperty("slf4j.internal.verbosity", "ERROR");
        System.setProperty("org.jooq.log.org.jooq.impl.DefaultExecuteContext.logVersionSupport", "ERROR");
    }

    private final Path folder;
    private final Connections connections;
    private final AutomaticBackups backups;

    @SuppressWarnings("ThreadLocalUsage") // A thread has one transaction for each database.
    private final ThreadLocal<@Nullable Transaction> current = new ThreadLocal<>();

    private record Transaction(Connection connection, boolean writes) {}

    /** Work in plain JDBC, for a path on which the second that jOOQ takes to load would be felt. */
    @FunctionalInterface
    public interface Jdbc<T> {
        T run(Connection connection) throws SQLException;
    }

    Database(Path folder, InstantSource clock) {
        this.folder = folder;
        connections = new Connections(folder);
        backups = new AutomaticBackups(folder, this, clock);
    }

    public <T> T read(Function<DSLContext, T> work) {
        return readJdbc(connection -> work.apply(DSL.using(connection, SQLDialect.H2)));
    }

    /** Runs the work as one transaction. When this returns, the change survives a kill. */
    public void write(Consumer<DSLContext> work) {
        writeAndGet(sql -> {
            work.accept(sql);
            return true;
        });
    }

    /** As {@link #write}, with a result. */
    public <T> T writeAndGet(Function<DSLContext, T> work) {
        return writeJdbc(connection -> work.apply(DSL.using(connection, SQLDialect.H2)));
    }

    public <T> T readJdbc(Jdbc<T> work) {
        return run(false, work);
    }

    <T> T writeJdbc(Jdbc<T> work) {
        return run(true, work);
    }

    /** When the latest automatic backup was made, which is what {@link #recover} can offer. It does not open H2. */
    public Optional<Instant> latestBackup() {
        try {
            List<Path> copies = AutomaticBackups.copies(folder);
            return copies.isEmpty() ? Optional.empty() : Optional.of(AutomaticBackups.time(copies.get(0)));
        } catch (IOException e) {
            throw Failures.of(folder, e);
        }
    }

    /**
     * The cure for {@link HomeFault#DAMAGED}: sets the file aside and starts again from the latest sound automatic
     * backup, or empty if there is none. Throws {@link HomeFault#IN_USE} while anyone else has the database open.
     */
    public Recovery recover() {
        backups.await();
        try {
            return connections.recover();
        } catch (IOException e) {
            throw Failures.of(folder, e);
        } catch (SQLException e) {
            throw Failures.ofDatabase(folder, e).orElseThrow(() -> new IllegalStateException(e));
        }
    }

    @SuppressWarnings("try") // The turn is only held.
    private <T> T run(boolean writes, Jdbc<T> work) {
        Transaction outer = current.get();
        if (outer != null && writes && !outer.writes()) throw new IllegalStateException("a write inside a read");
        try (Closeable turn = writes && outer == null ? connections.awaitTurn() : null) {
            return outer == null ? persist(writes, work) : work.run(outer.connection());
        } catch (IOException e) {
            throw Failures.of(folder, e);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Runs a transaction, and runs it again for as long as it is the connection that fails. */
    private <T> T persist(boolean writes, Jdbc<T> work) throws IOException, SQLException {
        for (int attempt = 1; ; attempt++) {
            try {
                return complete(new Transaction(connections.take(), writes), work);
            } catch (SQLException | RuntimeException e) {
                Optional<FaultException> fault =
                        e instanceof FaultException ? Optional.empty() : Failures.ofDatabase(folder, e);
                if (fault.isEmpty()) throw e;
                connections.reset();
                boolean mayPass = fault.get().fault().reason() == HomeFault.BUSY && Failures.lostConnection(e);
                if (!mayPass || attempt == ATTEMPTS) throw fault.get();
                LockSupport.parkNanos(attempt * 20_000_000L);
            }
        }
    }

    private <T> T complete(Transaction transaction, Jdbc<T> work) throws SQLException {
        Connection connection = transaction.connection();
        T result;
        Turn turn = null;
        boolean workDone = false;
        current.set(transaction);
        try {
            connection.setTransactionIsolation(
                    transaction.writes() ? Connection.TRANSACTION_READ_COMMITTED : Constants.TRANSACTION_SNAPSHOT);
            if (transaction.writes()) turn = Turn.take(connection);
            result = work.run(connection);
            workDone = true;
        } finally {
            current.remove();
            if (!workDone) rollBack(connection);
        }
        commit(connection, turn);
        backups.used(transaction.writes());
        return result;
    }

    /** A server that is stopping fails in many ways. If it has gone, that is the failure, whatever the work threw. */
    private void rollBack(Connection connection) throws SQLException {
        try {
            connection.rollback();
            connections.giveBack(connection);
        } catch (SQLException broken) {
            boolean remote = DatabaseFile.isRemote(connection);
            connections.giveUp(connection);
            if (remote && Failures.lostConnection(broken)) throw broken;
        }
    }

    private void commit(Connection connection, @Nullable Turn turn) throws SQLException {
        try {
            connection.commit();
            connections.giveBack(connection);
        } catch (SQLException e) {
            connections.giveUp(connection);
            if (turn == null || !Failures.lostConnection(e)) throw e;
            // The commit may have arrived before the connection broke, and then the work must not run twice.
            if (readJdbc(Turn::last) != turn.mine()) throw e;
        }
    }

    @Override
    public void close() {
        try {
            backups.close();
        } finally {
            connections.close(backups.hasWritten());
        }
    }
}
