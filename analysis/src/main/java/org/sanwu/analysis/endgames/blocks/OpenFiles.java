package org.sanwu.analysis.endgames.blocks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.tablebase.TableFault;
import org.sanwu.analysis.work.FileFault;
import org.sanwu.analysis.work.Monitor;

/**
 * The open files of one kind in a folder, kept in step with what other processes do to it.
 *
 * @param <K> names a file
 * @param <T> reads one
 */
public final class OpenFiles<K extends FileId, T> {
    private static final long RETRY_NANOS = 1_000_000_000L;

    private record Stamp(long size, FileTime modified) {}

    /** A file as it was when it was opened: with its reader, or with why it has none. */
    private record Entry<T>(
            Stamp stamp,
            @Nullable BlockFile file,
            @Nullable T reader,
            @Nullable FaultException fault) {}

    private final int noteBytes;
    private final BiFunction<K, BlockFile, T> reading;
    private final Map<K, Entry<T>> entries = new HashMap<>();
    private volatile Path directory;
    private volatile int generation;

    /** The files' indexes hold a note of {@code noteBytes} on each block. */
    public OpenFiles(Path directory, int noteBytes, BiFunction<K, BlockFile, T> reading) {
        this.directory = directory;
        this.noteBytes = noteBytes;
        this.reading = reading;
    }

    public Path directory() {
        return directory;
    }

    /** Null if there is no such file; throws if it is damaged. */
    public @Nullable T get(K id) {
        Entry<T> entry = entry(id);
        return entry == null ? null : entry.reader();
    }

    /** Whether there is a file that passes every checksum. Throws for a newer release's, which must stay. */
    public boolean isIntact(K id, Monitor monitor) {
        try {
            Entry<T> entry = entry(id);
            if (entry == null || entry.file() == null) return false;
            if (!entry.file().checked()) entry.file().checkBlocks(monitor);
            return true;
        } catch (FaultException e) {
            if (e.fault().reason() == TableFault.NEWER_FORMAT) throw e;
            return false;
        }
    }

    private synchronized @Nullable Entry<T> entry(K id) {
        Path path = id.file(directory);
        Stamp stamp = stamp(path);
        Entry<T> entry = entries.get(id);
        if (entry != null && !entry.stamp().equals(stamp)) {
            close(id);
            entry = null;
        }
        if (stamp == null) return null;
        if (entry == null) {
            try {
                BlockFile file = BlockFile.open(id, path, noteBytes);
                entry = new Entry<>(stamp, file, reading.apply(id, file), null);
            } catch (FaultException e) {
                entry = new Entry<>(stamp, null, null, e);
            }
            entries.put(id, entry);
        }
        if (entry.fault() != null) throw entry.fault();
        return entry;
    }

    /** A quick way for one thread to the files that {@code ids} numbers from 0 to below {@code places}. */
    public Shortcut shortcut(int places, IntFunction<K> ids) {
        return new Shortcut(places, ids);
    }

    /** Takes no lock once it has found a file, and looks for a missing one again after a second. */
    public final class Shortcut {
        private final IntFunction<K> ids;
        private final List<@Nullable T> readers;
        private final long[] missedAt;
        private int seen = generation;

        private Shortcut(int places, IntFunction<K> ids) {
            this.ids = ids;
            readers = new ArrayList<>(Collections.nCopies(places, null));
            missedAt = new long[places];
        }

        /** As {@link OpenFiles#get}. */
        public @Nullable T get(int place) {
            if (seen != generation) {
                seen = generation;
                Collections.fill(readers, null);
                Arrays.fill(missedAt, 0);
            }
            T reader = readers.get(place);
            if (reader == null && (missedAt[place] == 0 || System.nanoTime() - missedAt[place] > RETRY_NANOS)) {
                reader = OpenFiles.this.get(ids.apply(place));
                readers.set(place, reader);
                missedAt[place] = System.nanoTime();
            }
            return reader;
        }
    }

    /** Closes the file and deletes it. No reader can open it in between, which on Windows would keep it there. */
    public synchronized void delete(K id) {
        close(id);
        try {
            Files.deleteIfExists(id.file(directory));
        } catch (IOException e) {
            throw FileFault.CANNOT_WRITE.because(id.file(directory), e);
        }
    }

    /** Forgets the files that have been replaced or removed, and that others were missing. */
    public synchronized void refresh() {
        Map.copyOf(entries).forEach((id, entry) -> {
            if (!entry.stamp().equals(stamp(id.file(directory)))) close(id);
        });
        generation++;
    }

    /** Closes every file and reads from this folder from now on. */
    public synchronized void reset(Path newDirectory) {
        List.copyOf(entries.keySet()).forEach(this::close);
        directory = newDirectory;
        generation++;
    }

    private synchronized void close(K id) {
        Entry<T> entry = entries.remove(id);
        if (entry != null && entry.file() != null) entry.file().close();
        generation++;
    }

    private static @Nullable Stamp stamp(Path path) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            return new Stamp(attributes.size(), attributes.lastModifiedTime());
        } catch (IOException e) {
            return null;
        }
    }
}
