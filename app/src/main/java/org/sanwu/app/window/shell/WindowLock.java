package org.sanwu.app.window.shell;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** Keeps a data folder to one window. The system lifts the lock when the process ends, however it ends. */
final class WindowLock implements AutoCloseable {
    private final @Nullable FileChannel channel;

    private WindowLock(@Nullable FileChannel channel) {
        this.channel = channel;
    }

    /** Throws {@link ShellFault#ALREADY_OPEN}. A folder that cannot be locked is let through, to fail in its own words. */
    static WindowLock take(Path folder) {
        FileChannel channel;
        try {
            channel = FileChannel.open(
                    folder.resolve("window.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        } catch (IOException e) {
            return new WindowLock(null);
        }
        WindowLock lock = new WindowLock(channel);
        if (isTaken(channel)) {
            lock.close();
            throw ShellFault.ALREADY_OPEN.exception(folder);
        }
        return lock;
    }

    private static boolean isTaken(FileChannel channel) {
        try {
            return channel.tryLock() == null;
        } catch (OverlappingFileLockException e) {
            return true;
        } catch (IOException noLocksOnThisDisk) {
            return false;
        }
    }

    @Override
    public void close() {
        try {
            if (channel != null) channel.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
