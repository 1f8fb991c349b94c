package org.sanwu.analysis.endgames.solver;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import org.sanwu.analysis.endgames.files.TableId;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.work.AtomicFile;
import org.sanwu.analysis.work.FileFault;
import org.sanwu.analysis.work.Monitor;

/** Keeps two solves, in this process or in another, from working on one unit at the same time. */
final class UnitLock {
    // Closing any channel on a file drops all of a process's locks on it, so threads queue here before they open one.
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private UnitLock() {}

    /** Runs the work once the unit is free. The system releases the lock of a process that dies. */
    static void holding(Path directory, TableId unit, Monitor monitor, Runnable work) {
        Path folder = unit.file(directory).resolveSibling("");
        try {
            Path path = Files.createDirectories(folder.resolve(".locks"))
                    .toRealPath()
                    .resolve(unit.material().toString());
            while (!HELD.add(path)) pause(monitor);
            try (FileChannel channel = FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                while (channel.tryLock() == null) pause(monitor);
                for (Material table : Unit.tables(unit.material())) removeUnfinished(folder, table);
                work.run();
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

    private static void removeUnfinished(Path folder, Material table) throws IOException {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, table + ".*" + AtomicFile.PARTIAL)) {
            for (Path file : files) Files.deleteIfExists(file);
        }
    }
}
