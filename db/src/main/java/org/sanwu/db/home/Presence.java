package org.sanwu.db.home;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The operating system's word on which processes use a database, which unlike H2's own lock file is never stale. All
 * threads share one channel, because closing any channel to a file drops every lock that the process has on it.
 */
final class Presence {
    private static final int GATE = 0;
    private static final int USERS = 1;
    private static final Map<Path, Presence> OPEN = new HashMap<>();

    private final Path file;
    private final FileChannel channel;
    private int holders;
    private @Nullable FileLock using;

    private Presence(Path file) throws IOException {
        this.file = file;
        channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
    }

    /** Work on the database's files, told whether nobody else has them open. */
    @FunctionalInterface
    interface Work<T> {
        T run(boolean alone) throws IOException, java.sql.SQLException;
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
    synchronized <T> T gated(Work<T> work) throws IOException, java.sql.SQLException {
        // An interrupt that is pending would close the channel.
        boolean interrupted = Thread.interrupted();
        FileLock gate = channel.lock(GATE, 1, false);
        try {
            boolean alone = false;
            if (using == null) {
                try (FileLock nobody = channel.tryLock(USERS, 1, false)) {
                    alone = nobody != null;
                }
                using = channel.lock(USERS, 1, true);
            }
            return work.run(alone);
        } finally {
            if (gate.isValid()) gate.release();
            if (interrupted) Thread.currentThread().interrupt();
        }
    }

    void leave() throws IOException {
        synchronized (OPEN) {
            if (--holders > 0) return;
            OPEN.remove(file, this);
            channel.close();
        }
    }
}
