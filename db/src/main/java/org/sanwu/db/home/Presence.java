package org.sanwu.db.home;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The operating system's word on which processes use a database, which unlike H2's own lock file is never stale. All
 * threads share one channel, because closing any channel to a file drops every lock that the process has on it.
 */
final class Presence {
    private static final int GATE = 0;
    private static final int USERS = 1;
    private static final int NEXT_WRITER = 2;
    private static final int WRITER = 3;
    private static final Duration PATIENCE = Duration.ofMinutes(1);
    private static final Map<Path, Presence> OPEN = new HashMap<>();

    private final Path file;
    private final FileChannel channel;
    private final Semaphore writer = new Semaphore(1, true);
    private int holders;
    private @Nullable FileLock using;

    private Presence(Path file) throws IOException {
        this.file = file;
        channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
    }

    /** Work on the database's files, told whether nobody else has them open. */
    @FunctionalInterface
    interface Work<T> {
        T run(boolean alone) throws IOException, SQLException;
    }

    static Presence enter(Path directory) throws IOException {
        Path file = directory.toRealPath().resolve("in-use.lock");
        synchronized (OPEN) {
            Presence presence = OPEN.get(file);
            if (presence == null || !presence.channel.isOpen()) {
                presence = new Presence(file);
                OPEN.put(file, presence);
            }
            presence.holders++;
            return presence;
        }
    }

    /** Runs the work while no other thread or process can begin to use the database. */
    synchronized <T> T gated(Work<T> work) throws IOException, SQLException {
        // An interrupt that is pending would close the channel.
        boolean interrupted = Thread.interrupted();
        FileLock gate = channel.lock(GATE, 1, false);
        try {
            return work.run(using == null && join());
        } finally {
            if (gate.isValid()) gate.release();
            if (interrupted) Thread.currentThread().interrupt();
        }
    }

    private boolean join() throws IOException {
        boolean alone;
        try (FileLock nobody = channel.tryLock(USERS, 1, false)) {
            alone = nobody != null;
        }
        using = channel.lock(USERS, 1, true);
        return alone;
    }

    /**
     * Waits until no other thread or process writes or stops serving, and keeps them from it until the result is closed.
     * Nothing if that takes too long.
     */
    Optional<Closeable> awaitTurn() throws IOException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        boolean interrupted = Thread.interrupted();
        try {
            if (!writer.tryAcquire(PATIENCE.toSeconds(), TimeUnit.SECONDS)) return Optional.empty();
        } catch (InterruptedException e) {
            interrupted = true;
            return Optional.empty();
        } finally {
            if (interrupted) Thread.currentThread().interrupt();
        }
        FileLock turn = null;
        // Whoever waits holds the first lock, so a busy process cannot take every turn.
        try (FileLock next = poll(NEXT_WRITER, deadline)) {
            if (next != null) turn = poll(WRITER, deadline);
        } finally {
            if (turn == null) writer.release();
        }
        return Optional.ofNullable(turn).map(held -> () -> {
            try {
                if (held.isValid()) held.release();
            } finally {
                writer.release();
            }
        });
    }

    // A blocking lock has no time limit, and an interrupt would close its channel.
    private @Nullable FileLock poll(int position, long deadline) throws IOException {
        while (true) {
            FileLock lock = channel.tryLock(position, 1, false);
            if (lock != null || System.nanoTime() - deadline > 0) return lock;
            LockSupport.parkNanos(2_000_000);
        }
    }

    /** Whether nobody else in this process uses the database. */
    boolean isLastHere() {
        synchronized (OPEN) {
            return holders == 1;
        }
    }

    /** Whether nobody else in any process uses the database. */
    boolean isAlone() throws IOException, SQLException {
        return isLastHere()
                && gated(first -> {
                    if (using != null) using.release();
                    return join();
                });
    }

    void leave() throws IOException {
        synchronized (OPEN) {
            if (--holders > 0) return;
            OPEN.remove(file, this);
            channel.close();
        }
    }
}
