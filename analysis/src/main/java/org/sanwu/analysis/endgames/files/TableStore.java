package org.sanwu.analysis.endgames.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.sanwu.analysis.endgames.blocks.BlockCache;
import org.sanwu.analysis.endgames.blocks.FileId;
import org.sanwu.analysis.endgames.blocks.OpenFiles;
import org.sanwu.analysis.endgames.blocks.TableRules;
import org.sanwu.analysis.endgames.outcomes.Layer;
import org.sanwu.analysis.endgames.outcomes.LayerId;
import org.sanwu.analysis.endgames.outcomes.OutcomeTables;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Probe;
import org.sanwu.analysis.tablebase.TableFault;
import org.sanwu.analysis.tablebase.Tablebase;
import org.sanwu.analysis.work.Monitor;

/** A folder of table files, opened lazily and read through a bounded cache. It never solves. Thread-safe. */
public final class TableStore implements Tablebase, AutoCloseable {
    private static final long CACHE_BYTES =
            Math.min(256L << 20, Runtime.getRuntime().maxMemory() / 8);
    // A proof of the placing phase reads all over the largest layers.
    private static final long OUTCOME_CACHE_BYTES =
            Math.min(1L << 30, Runtime.getRuntime().maxMemory() / 6);
    private static final ThreadLocal<LastUsed> LAST_USED = new ThreadLocal<>();

    private record LastUsed(OpenFiles<TableId, Table> openTables, Prober prober) {}

    private final OpenFiles<TableId, Table> openTables;
    private final OpenFiles<LayerId, Layer> openLayers;
    private final OutcomeTables outcomes;
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();

    private TableStore(Path directory, long cacheBytes, long directoryBytes, long outcomeCacheBytes) {
        BlockCache cache = new BlockCache(cacheBytes);
        openTables =
                new OpenFiles<>(directory, Table.NOTE_BYTES, (id, file) -> new Table(id, file, cache, directoryBytes));
        openLayers = Layer.files(directory, outcomeCacheBytes);
        outcomes = new OutcomeTables(openLayers);
    }

    /** The folder need not exist yet. */
    public static TableStore open(Path directory) {
        return new TableStore(directory, CACHE_BYTES, CACHE_BYTES / 16, OUTCOME_CACHE_BYTES);
    }

    /** Each kind of table may keep so many unpacked bytes. */
    public static TableStore open(Path directory, long cacheBytes) {
        return open(directory, cacheBytes, cacheBytes / 16);
    }

    /** Each table with bans may also keep so many bytes of its slices' directories. */
    public static TableStore open(Path directory, long cacheBytes, long directoryBytes) {
        return new TableStore(directory, cacheBytes, directoryBytes, cacheBytes);
    }

    /** The rules without the options that change no table. {@link TableId} has the two exceptions. */
    public static Rules tableRules(Rules rules) {
        return TableRules.of(rules);
    }

    public Path directory() {
        return openTables.directory();
    }

    /** The outcome tables of the same folder. */
    public OutcomeTables outcomes() {
        return outcomes;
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
        return new Prober(rules, openTables);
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
        return folders()
                .flatMap(rules -> solved(rules).stream().map(material -> new TableId(rules, material)))
                .distinct()
                .toList();
    }

    /** Every file of either kind. */
    public List<FileId> files() {
        return Stream.<FileId>concat(ids().stream(), layerIds().stream()).toList();
    }

    /** Every layer of the outcome tables that has a file, by rules name and then in order. */
    public List<LayerId> layerIds() {
        return folders()
                .flatMap(rules -> outcomes.solved(rules).stream().map(stones -> new LayerId(rules, stones)))
                .distinct()
                .toList();
    }

    private Stream<Rules> folders() {
        String[] names = directory().toFile().list();
        return names == null ? Stream.empty() : Arrays.stream(names).sorted().flatMap(TableStore::named);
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
        Table table = openTables.get(new TableId(rules, material));
        if (table == null) throw TableFault.NOT_SOLVED.exception(rules, material);
        return table;
    }

    /** Whether there is a file that passes every checksum. Throws for a newer release's, which must stay. */
    public boolean isIntact(FileId id, Monitor monitor) {
        return id instanceof LayerId layer
                ? openLayers.isIntact(layer, monitor)
                : openTables.isIntact((TableId) id, monitor);
    }

    /** Tests every checksum anew, and throws if the file is missing or damaged. */
    public void check(FileId id, Monitor monitor) {
        if (id instanceof LayerId layer)
            outcomes.layer(layer.rules(), layer.stones()).file().checkBlocks(monitor);
        else if (id instanceof TableId table)
            table(table.rules(), table.material()).checkBlocks(monitor);
    }

    public void delete(Rules rules, Material material) {
        delete(new TableId(rules, material));
    }

    /** Closes the file and deletes it. Do so before writing it anew: Windows cannot rename over a file that is open. */
    public void delete(FileId id) {
        if (!Files.exists(id.file(directory()))) return;
        if (id instanceof LayerId layer) openLayers.delete(layer);
        else openTables.delete((TableId) id);
        changed();
    }

    /** Reads from another folder from now on. */
    public void relocate(Path directory) {
        openTables.reset(directory);
        openLayers.reset(directory);
        changed();
    }

    /** Takes note that tables have come or gone, and tells the listeners on this thread. */
    public void changed() {
        openTables.refresh();
        openLayers.refresh();
        listeners.forEach(Runnable::run);
    }

    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    @Override
    public void close() {
        openTables.reset(directory());
        openLayers.reset(directory());
    }
}
