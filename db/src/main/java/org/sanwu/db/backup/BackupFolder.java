package org.sanwu.db.backup;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.work.AtomicFile;
import org.sanwu.analysis.work.FileFault;

/**
 * A folder that is taking a backup. The new one is written into a folder of its own, the earlier one moves into
 * {@code previous}, and the new one takes its place. Each step can be taken again, so the next backup finishes one that
 * was killed.
 */
final class BackupFolder implements AutoCloseable {
    static final String PREVIOUS = "previous";

    private static final String UNFINISHED = "sanwu-backup" + AtomicFile.PARTIAL;
    private static final String MOVING = Manifest.FILE + AtomicFile.PARTIAL;

    /** Closing a second channel to a lock file would release the lock of the first. */
    private static final Set<Path> BUSY = ConcurrentHashMap.newKeySet();

    private final Path directory;
    private final Path previous;
    private final Path unfinished;
    private final Path lockFile;
    private final Map<String, String> written = new LinkedHashMap<>();
    private @Nullable FileChannel lock;

    private BackupFolder(Path directory, Path lockFile) {
        this.directory = directory;
        this.lockFile = lockFile;
        previous = directory.resolve(PREVIOUS);
        unfinished = directory.resolve(UNFINISHED);
    }

    static BackupFolder claim(Path directory) throws IOException {
        if (!Files.isDirectory(directory)) Files.createDirectories(directory);
        Path lockFile = directory.toRealPath().resolve(".sanwu-backup.lock");
        if (!BUSY.add(lockFile)) throw BackupFault.BUSY.exception(directory);
        BackupFolder folder = new BackupFolder(directory, lockFile);
        boolean ready = false;
        try {
            folder.lock = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (folder.lock.tryLock() == null) throw BackupFault.BUSY.exception(directory);
            if (isHalfMoved(directory)) folder.moveIn();
            ready = true;
            return folder;
        } finally {
            if (!ready) folder.release();
        }
    }

    /** Whether a backup was killed after it was complete and before it was in its place. */
    static boolean isHalfMoved(Path directory) {
        Path unfinished = directory.resolve(UNFINISHED);
        return Files.exists(unfinished.resolve(Manifest.FILE))
                && Manifest.of(unfinished).format() > 1;
    }

    /** Starts the new backup, or starts it again. */
    void begin() throws IOException {
        discard();
        Files.createDirectories(unfinished.resolve(Studies.FOLDER));
    }

    void add(String name, String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        try {
            Files.write(unfinished.resolve(name), bytes, StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
        } catch (IOException e) {
            throw FileFault.CANNOT_WRITE.because(directory, e);
        }
        written.put(name, Manifest.checksum(bytes));
    }

    /** Puts the new backup in place, unless the earlier one is the very same. */
    void finish() throws IOException {
        Manifest manifest = new Manifest(directory, Manifest.FORMAT, written);
        Set<String> earlier = filesOf(directory);
        if (earlier.equals(written.keySet())
                && Manifest.of(directory).equals(manifest)
                && manifest.edited().isEmpty()) return;
        requireFree(directory, written.keySet(), earlier);
        requireFree(previous, earlier, filesOf(previous));
        AtomicFile.syncDirectory(unfinished.resolve(Studies.FOLDER));
        AtomicFile.write(unfinished.resolve(Manifest.FILE), manifest.text());
        moveIn();
    }

    private static Set<String> filesOf(Path backup) {
        return Files.exists(backup.resolve(Manifest.FILE))
                ? Set.copyOf(Manifest.of(backup).files())
                : Set.of();
    }

    /** A folder of the user's that has one of our names is not ours to fill either. */
    private void requireFree(Path place, Set<String> names, Set<String> ours) {
        if (names.isEmpty()) return;
        boolean holdsBackup = Files.exists(place.resolve(Manifest.FILE));
        if (!holdsBackup && place.equals(previous) && isTaken(previous))
            throw BackupFault.NAME_TAKEN.exception(directory, PREVIOUS);
        if (!holdsBackup && isTaken(place.resolve(Studies.FOLDER)))
            throw BackupFault.NAME_TAKEN.exception(place, Studies.FOLDER);
        for (String name : names) {
            if (!ours.contains(name) && Files.exists(place.resolve(name), LinkOption.NOFOLLOW_LINKS))
                throw BackupFault.NAME_TAKEN.exception(place, name);
        }
    }

    private static boolean isTaken(Path folder) {
        String[] inside = folder.toFile().list();
        return inside == null ? Files.exists(folder) : inside.length > 0;
    }

    private void moveIn() throws IOException {
        if (Files.exists(directory.resolve(Manifest.FILE))) {
            if (Files.exists(previous.resolve(Manifest.FILE))) {
                for (String name : Manifest.of(previous).files()) Files.delete(previous.resolve(name));
                Files.delete(previous.resolve(Manifest.FILE));
            }
            Files.createDirectories(previous);
            Files.move(directory.resolve(Manifest.FILE), previous.resolve(MOVING));
        }
        if (Files.exists(previous.resolve(MOVING))) move(previous.resolve(MOVING), directory, previous);
        move(unfinished.resolve(Manifest.FILE), unfinished, directory);
    }

    private static void move(Path manifest, Path from, Path to) throws IOException {
        Files.createDirectories(to.resolve(Studies.FOLDER));
        for (String name : Manifest.read(manifest, from).files()) Files.move(from.resolve(name), to.resolve(name));
        AtomicFile.syncDirectory(to.resolve(Studies.FOLDER));
        Files.move(manifest, to.resolve(Manifest.FILE), StandardCopyOption.ATOMIC_MOVE);
        AtomicFile.syncDirectory(to);
    }

    private void discard() throws IOException {
        written.clear();
        if (!Files.exists(unfinished)) return;
        try (Stream<Path> files = Files.walk(unfinished)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) Files.delete(file);
        }
    }

    @Override
    public void close() throws IOException {
        try {
            if (!isHalfMoved(directory)) discard();
        } finally {
            release();
        }
    }

    private void release() throws IOException {
        try {
            if (lock != null) lock.close();
        } finally {
            BUSY.remove(lockFile);
        }
    }
}
