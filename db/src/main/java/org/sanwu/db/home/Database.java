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
import org.sanwu.analysis.fault.Reason;
import org.sanwu.db.integrity.RowChecks;
import org.sanwu.db.integrity.Sql;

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
    private final InstantSource clock;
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
        this.clock = clock;
        connections = new Connections(folder);
        backups = new AutomaticBackups(folder, this, connections, clock);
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

    /** Reads every row of the user's, and throws {@link HomeFault#DAMAGED} unless all are as they were written. */
    public void check() {
        if (readJdbc(connection -> RowChecks.isSound(new Sql(connection)))) return;
        connections.failed(HomeFault.DAMAGED);
        throw HomeFault.DAMAGED.exception(folder);
    }

    /**
     * The cure for {@link HomeFault#DAMAGED}: makes the database anew from all its rows that are sound, with the rest from
     * the automatic backups, and sets a damaged file aside. Throws {@link HomeFault#IN_USE} while anyone else has it open.
     */
    public Recovery recover() {
        return rescue(() -> connections.recover(false));
    }

    /** Sets the database aside, sound or not, and goes back to the latest automatic backup. */
    public Recovery rollBack() {
        return rescue(() -> connections.recover(true));
    }

    /** Runs the work as one read of what {@link #recover} would bring back, and changes nothing. */
    public Recovery readRescued(Consumer<Recovery> work) {
        return rescue(() -> {
            try (Draft draft = Draft.inMemory()) {
                Recovery rescued = new Rescue(folder).into(draft, true);
                current.set(new Transaction(draft.sql().connection(), false));
                work.accept(rescued);
                return rescued;
            } finally {
                current.remove();
            }
        });
    }

    @FunctionalInterface
    private interface Rescuing {
        Recovery run() throws IOException, SQLException;
    }

    private Recovery rescue(Rescuing rescuing) {

        try {
            synchronized (backups) {
                return rescuing.run();
            }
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
    private <T> T persist(boolean writes, Jdbc<T> work) throws SQLException {
        for (int attempt = 1; ; attempt++) {
            try {
                return complete(new Transaction(connections.take(writes), writes), work);
            } catch (IOException e) {
                pauseOrThrow(Failures.of(folder, e), writes, attempt);
            } catch (FaultException e) {
                if (e.fault().reason() == HomeFault.DAMAGED) connections.failed(HomeFault.DAMAGED);
                throw e;
            } catch (SQLException | RuntimeException e) {
                Optional<FaultException> fault = Failures.ofDatabase(folder, e);
                if (fault.isEmpty()) throw e;
                pauseOrThrow(fault.get(), writes, attempt);
            }
        }
    }

    private void pauseOrThrow(FaultException fault, boolean writes, int attempt) {
        Reason reason = fault.fault().reason();
        connections.failed(reason);
        // On a full disk the next attempt opens the file for reading alone.
        boolean mayPass = reason == HomeFault.DISK_FULL
                ? !writes && attempt < 3
                : reason == HomeFault.BUSY && Failures.lostConnection(fault);
        if (!mayPass || attempt == ATTEMPTS) throw fault;
        LockSupport.parkNanos(attempt * 20_000_000L);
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
            if (transaction.writes()) turn = Turn.take(connection, clock.instant());
            result = work.run(connection);
            if (transaction.writes()) RowChecks.recount(new Sql(connection));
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
