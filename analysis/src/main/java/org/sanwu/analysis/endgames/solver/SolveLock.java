package org.sanwu.analysis.endgames.solver;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import org.sanwu.analysis.endgames.blocks.FileId;
import org.sanwu.analysis.work.AtomicFile;
import org.sanwu.analysis.work.FileFault;
import org.sanwu.analysis.work.Monitor;

/** Keeps two solves, in this process or in another, from working on the same files at the same time. */
public final class SolveLock {
    // Closing any channel on a file drops all of a process's locks on it, so threads queue here before they open one.
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private SolveLock() {}

    /**
     * Runs the work once the files, which share a folder, are free. The first one names the lock. The system releases the
     * lock of a process that dies.
     */
    public static void holding(Path directory, List<? extends FileId> files, Monitor monitor, Runnable work) {
        Path folder = files.get(0).file(directory).resolveSibling("");
        try {
            Path path = Files.createDirectories(folder.resolve(".locks"))
                    .toRealPath()
                    .resolve(files.get(0).header().name());
            while (!HELD.add(path)) pause(monitor);
            try (FileChannel channel = FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                while (channel.tryLock() == null) pause(monitor);
                removeUnfinished(folder, files);
                work.run();
                // A task that died on a cluster, and was run again, leaves one too.
                removeUnfinished(folder, files);
            } finally {
                HELD.remove(path);
            }
        } catch (IOException e) {
            throw FileFault.CANNOT_WRITE.because(folder, e);
        }
    }

    private static void pause(Monitor monitor) {
        monitor.throwIfCancelled();
        LockSupport.parkNanos(50_000_000);
    }

    private static void removeUnfinished(Path folder, List<? extends FileId> files) throws IOException {
        for (FileId id : files) {
            String glob = id.file(folder).getFileName() + ".*" + AtomicFile.PARTIAL;
            try (DirectoryStream<Path> unfinished = Files.newDirectoryStream(folder, glob)) {
                for (Path file : unfinished) Files.deleteIfExists(file);
            }
        }
    }
}
