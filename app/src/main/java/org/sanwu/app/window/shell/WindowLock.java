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
    private @Nullable FileChannel channel;

    /** Throws {@link ShellFault#ALREADY_OPEN}. A folder that cannot be locked is let through, to fail in its own words. */
    WindowLock(Path folder) {
        if (isTaken(folder.resolve("window.lock"))) {
            close();
            throw ShellFault.ALREADY_OPEN.exception(folder);
        }
    }

    private boolean isTaken(Path file) {
        try {
            channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            return channel.tryLock() == null;
        } catch (OverlappingFileLockException e) {
            return true;
        } catch (IOException cannotBeLocked) {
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
