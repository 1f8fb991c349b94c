package org.sanwu.analysis.endgames.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;

/** The open table files of a folder, kept in step with what other processes do to it. */
final class OpenTables {
    private static final long RETRY_NANOS = 1_000_000_000L;

    private record Stamp(long size, FileTime modified) {}

    /** A file as it was when it was opened: a table, or why it is none. */
    private record Entry(
            Stamp stamp, @Nullable Table table, @Nullable FaultException fault) {}

    private final BlockCache cache;
    private final Map<TableId, Entry> entries = new HashMap<>();
    private volatile Path directory;
    private volatile int generation;

    OpenTables(Path directory, long cacheBytes) {
        this.directory = directory;
        cache = new BlockCache(cacheBytes);
    }

    Path directory() {
        return directory;
    }

    /** Null if there is no such file; throws if it is damaged. */
    synchronized @Nullable Table table(TableId id) {
        Path path = id.file(directory);
        Stamp stamp = stamp(path);
        Entry entry = entries.get(id);
        if (entry != null && !entry.stamp().equals(stamp)) {
            close(id);
            entry = null;
        }
        if (stamp == null) return null;
        if (entry == null) {
            try {
                entry = new Entry(stamp, new Table(id, TableFile.open(id, path), cache), null);
            } catch (FaultException e) {
                entry = new Entry(stamp, null, e);
            }
            entries.put(id, entry);
        }
        if (entry.fault() != null) throw entry.fault();
        return entry.table();
    }

    /** A quick way to one rule set's tables for one thread. It looks for a missing file again after a second. */
    Prober.Source source(Rules rules) {
        return new Prober.Source() {
            private final @Nullable Table[] tables = new Table[256];
            private final long[] missedAt = new long[256];
            private int seen = generation;

            @Override
            public @Nullable Table table(int own, int enemy) {
                if (seen != generation) {
                    seen = generation;
                    Arrays.fill(tables, null);
                    Arrays.fill(missedAt, 0);
                }
                int place = own * 16 + enemy;
                if (tables[place] == null
                        && (missedAt[place] == 0 || System.nanoTime() - missedAt[place] > RETRY_NANOS)) {
                    tables[place] = OpenTables.this.table(new TableId(rules, new Material(own, enemy)));
                    missedAt[place] = System.nanoTime();
                }
                return tables[place];
            }
        };
    }

    /** Forgets the files that have been replaced or removed, and that others were missing. */
    synchronized void refresh() {
        Map.copyOf(entries).forEach((id, entry) -> {
            if (!entry.stamp().equals(stamp(id.file(directory)))) close(id);
        });
        generation++;
    }

    synchronized void close(TableId id) {
        Entry entry = entries.remove(id);
        if (entry != null && entry.table() != null) entry.table().close();
        generation++;
    }

    /** Closes every file and reads from this folder from now on. */
    synchronized void reset(Path newDirectory) {
        List.copyOf(entries.keySet()).forEach(this::close);
        directory = newDirectory;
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
