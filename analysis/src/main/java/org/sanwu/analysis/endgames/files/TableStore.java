package org.sanwu.analysis.endgames.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Option;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Probe;
import org.sanwu.analysis.tablebase.TableFault;
import org.sanwu.analysis.tablebase.Tablebase;
import org.sanwu.analysis.work.FileFault;
import org.sanwu.analysis.work.Monitor;

/** A folder of table files, opened lazily and read through a bounded cache. It never solves. Thread-safe. */
public final class TableStore implements Tablebase, AutoCloseable {
    private static final long CACHE_BYTES =
            Math.min(256L << 20, Runtime.getRuntime().maxMemory() / 8);
    private static final ThreadLocal<LastUsed> LAST_USED = new ThreadLocal<>();

    private record LastUsed(OpenTables openTables, Prober prober) {}

    private final OpenTables openTables;
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();

    private TableStore(Path directory, long cacheBytes) {
        openTables = new OpenTables(directory, cacheBytes);
    }

    /** The folder need not exist yet. */
    public static TableStore open(Path directory) {
        return open(directory, CACHE_BYTES);
    }

    public static TableStore open(Path directory, long cacheBytes) {
        return new TableStore(directory, cacheBytes);
    }

    /** The rules without the options that change no table. {@link TableId} has the two exceptions. */
    public static Rules tableRules(Rules rules) {
        Map<Option, String> kept = new EnumMap<>(rules.options());
        kept.keySet().retainAll(Set.of(Option.DIAGONALS, Option.FLYING, Option.REFORM_BAN));
        return Rules.of(rules.game(), kept);
    }

    public Path directory() {
        return openTables.directory();
    }

    @Override
    public Probe probe(Position position) {
        if (position.phase() == Phase.PLACE || position.result().isPresent()) return Tablebase.NONE.probe(position);
        Prober prober = threadProber(position.rules());
        try {
            int code = prober.code(PackedPosition.of(position));
            return code == ValueCode.UNKNOWN
                    ? new Probe.NotBuilt(prober.missing())
                    : new Probe.Solved(ValueCode.value(code));
        } catch (FaultException e) {
            return new Probe.Damaged(
                    e.fault().details(Material.class).stream().findFirst().orElse(Material.of(position)), e.fault());
        }
    }

    /** As {@link Prober#code}, and unknown for a damaged table too. */
    public int code(PackedPosition position) {
        try {
            return threadProber(position.rules).code(position);
        } catch (FaultException e) {
            return ValueCode.UNKNOWN;
        }
    }

    /** A prober for one thread's hot loop. It throws on a damaged table. */
    public Prober prober(Rules rules) {
        return new Prober(rules, openTables.source(rules));
    }

    private Prober threadProber(Rules rules) {
        LastUsed last = LAST_USED.get();
        if (last == null
                || last.openTables() != openTables
                || !last.prober().rules().equals(rules)) {
            last = new LastUsed(openTables, prober(rules));
            LAST_USED.set(last);
        }
        return last.prober();
    }

    /** Whether the table has a file, be it sound or not. */
    public boolean has(Rules rules, Material material) {
        return Files.exists(new TableId(rules, material).file(directory()));
    }

    /** The tables of the rules that have a file, in order. */
    public List<Material> solved(Rules rules) {
        return Material.all(rules).stream()
                .filter(material -> has(rules, material))
                .toList();
    }

    /** Every table that has a file, by rules name and then in order. */
    public List<TableId> ids() {
        String[] names = directory().toFile().list();
        if (names == null) return List.of();
        return Arrays.stream(names)
                .sorted()
                .flatMap(TableStore::named)
                .flatMap(rules -> solved(rules).stream().map(material -> new TableId(rules, material)))
                .distinct()
                .toList();
    }

    private static Stream<Rules> named(String folder) {
        try {
            return Stream.of(Notation.rules(folder));
        } catch (FaultException notOurs) {
            return Stream.empty();
        }
    }

    /** Throws {@link TableFault#NOT_SOLVED}, {@link TableFault#DAMAGED} or {@link TableFault#NEWER_FORMAT}. */
    public Table table(Rules rules, Material material) {
        Table table = openTables.table(new TableId(rules, material));
        if (table == null) throw TableFault.NOT_SOLVED.exception(rules, material);
        return table;
    }

    /** Whether the table has a file that passes every checksum. Throws for a newer release's, which must stay. */
    public boolean isIntact(TableId id, Monitor monitor) {
        try {
            Table table = table(id.rules(), id.material());
            if (!table.checked()) table.checkBlocks(monitor);
            return true;
        } catch (FaultException e) {
            if (e.fault().reason() == TableFault.NEWER_FORMAT) throw e;
            return false;
        }
    }

    public void delete(Rules rules, Material material) {
        TableId id = new TableId(rules, material);
        openTables.close(id);
        try {
            Files.deleteIfExists(id.file(directory()));
        } catch (IOException e) {
            throw FileFault.CANNOT_WRITE.because(id.file(directory()), e);
        }
        changed();
    }

    /** Reads from another folder from now on. */
    public void relocate(Path directory) {
        openTables.reset(directory);
        changed();
    }

    /** Takes note that tables have come or gone, and tells the listeners on this thread. */
    public void changed() {
        openTables.refresh();
        listeners.forEach(Runnable::run);
    }

    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    @Override
    public void close() {
        openTables.reset(directory());
    }
}
