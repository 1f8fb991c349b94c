package org.sanwu.db.catalogue;

import static org.sanwu.db.schema.Tables.DEPTH_COUNT;
import static org.sanwu.db.schema.Tables.NOTABLE_POSITION;
import static org.sanwu.db.schema.Tables.SOLVED_TABLE;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.TableRecord;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.blocks.FileId;
import org.sanwu.analysis.endgames.files.Table;
import org.sanwu.analysis.endgames.files.TableId;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.files.TableSummary;
import org.sanwu.analysis.endgames.outcomes.Layer;
import org.sanwu.analysis.endgames.outcomes.LayerId;
import org.sanwu.analysis.endgames.outcomes.OutcomeFault;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.TableFault;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.home.Database;
import org.sanwu.db.schema.tables.records.DepthCountRecord;
import org.sanwu.db.schema.tables.records.NotablePositionRecord;
import org.sanwu.db.schema.tables.records.SolvedTableRecord;

/** What H2 knows of the table files. The files are the truth; {@link #refresh} catches up with them. */
public final class Catalogue {
    private final Database database;
    private final TableStore store;

    public Catalogue(Database database, TableStore store) {
        this.database = database;
        this.store = store;
    }

    public static Catalogue of(DataFolder folder) {
        return folder.service(Catalogue.class, opened -> new Catalogue(opened.database(), opened.tables()));
    }

    /**
     * Catalogues each new or replaced file once all its checksums have passed, and drops the rows of files that are
     * gone or damaged. Returns the faults of the damaged ones. Cheap when nothing has changed.
     */
    public synchronized List<Fault> refresh(Monitor monitor) {
        Map<FileId, Integer> stale = new HashMap<>(checksums());
        stale.putAll(database.read(LayerRows::checksums));
        List<Fault> faults = new ArrayList<>();
        List<FileId> files = store.files();
        for (int i = 0; i < files.size(); i++) {
            monitor.throwIfCancelled();
            FileId id = files.get(i);
            try {
                boolean added = id instanceof LayerId layer
                        ? addLayer(layer, stale.get(id), monitor)
                        : addTable((TableId) id, stale.get(id), monitor);
                if (added) monitor.progress((i + 1.0) / files.size());
                stale.remove(id);
            } catch (FaultException e) {
                if (!(e.fault().reason() instanceof TableFault || e.fault().reason() instanceof OutcomeFault)) throw e;
                faults.add(e.fault());
            }
        }
        if (!stale.isEmpty()) database.write(sql -> stale.keySet().forEach(id -> delete(sql, id)));
        return faults;
    }

    private boolean addTable(TableId id, @Nullable Integer catalogued, Monitor monitor) {
        Table table = store.table(id.rules(), id.material());
        if (Objects.equals(catalogued, table.summary().checksum())) return false;
        if (!table.checked()) table.checkBlocks(monitor);
        List<Notable> notable = new NotableFinder(store, table).find();
        database.write(sql -> insert(sql, table, notable));
        return true;
    }

    private boolean addLayer(LayerId id, @Nullable Integer catalogued, Monitor monitor) {
        Layer layer = store.outcomes().layer(id.rules(), id.stones());
        if (Objects.equals(catalogued, layer.file().checksum())) return false;
        if (!layer.file().checked()) layer.file().checkBlocks(monitor);
        database.write(sql -> LayerRows.insert(sql, layer));
        return true;
    }

    /** The catalogued layers of the outcome tables that serve these rules, in order. */
    public List<LayerRow> layers(Rules rules) {
        return database.read(sql -> LayerRows.read(sql, rules));
    }

    /** Every catalogued table with its checksum. It changes whenever the catalogue does. */
    public Map<TableId, Integer> checksums() {
        return rows().stream().collect(Collectors.toMap(Catalogue::id, SolvedTableRecord::getChecksum));
    }

    /** The catalogued tables that serve these rules, in order. */
    public List<TableRow> tables(Rules rules) {
        Set<TableId> serving = Material.all(rules).stream()
                .map(material -> new TableId(rules, material))
                .collect(Collectors.toSet());
        return rows().stream()
                .filter(row -> serving.contains(id(row)))
                .map(row -> new TableRow(
                        id(row).material(),
                        row.getClasses(),
                        row.getWon(),
                        row.getDrawn(),
                        row.getLost(),
                        row.getLongestWin(),
                        row.getLongestLoss(),
                        row.getMutualZugzwangs(),
                        row.getBytes(),
                        row.getChecksum()))
                .sorted(Comparator.comparing(TableRow::material))
                .toList();
    }

    /** A count for each value that occurs, draws first and then by depth. */
    public List<DepthCount> histogram(Rules rules, Material material) {
        return database.read(sql -> sql.select(
                        DEPTH_COUNT.OUTCOME, DEPTH_COUNT.PLIES, DEPTH_COUNT.CLASSES, DEPTH_COUNT.PLACEMENTS)
                .from(DEPTH_COUNT)
                .join(SOLVED_TABLE)
                .on(SOLVED_TABLE.ID.eq(DEPTH_COUNT.TABLE_ID))
                .where(is(new TableId(rules, material)))
                .orderBy(DEPTH_COUNT.PLIES, DEPTH_COUNT.OUTCOME)
                .fetch(row -> new DepthCount(value(row.value1(), row.value2()), row.value3(), row.value4())));
    }

    /** The table's notable positions under these rules, by kind and then deepest first. */
    public List<Notable> notable(Rules rules, Material material) {
        return database.read(sql -> sql.select(
                        NOTABLE_POSITION.KIND,
                        NOTABLE_POSITION.NOTATION,
                        NOTABLE_POSITION.OUTCOME,
                        NOTABLE_POSITION.PLIES)
                .from(NOTABLE_POSITION)
                .join(SOLVED_TABLE)
                .on(SOLVED_TABLE.ID.eq(NOTABLE_POSITION.TABLE_ID))
                .where(is(new TableId(rules, material)))
                .orderBy(NOTABLE_POSITION.ORDINAL)
                .fetch(row -> new Notable(
                        Notable.Kind.valueOf(row.value1()),
                        Notation.setup(row.value2()).withRules(rules).validate(),
                        value(row.value3(), row.value4()))));
    }

    private List<SolvedTableRecord> rows() {
        return database.read(sql -> sql.selectFrom(SOLVED_TABLE).fetch());
    }

    private static TableId id(SolvedTableRecord row) {
        return new TableId(Notation.rules(row.getRules()), new Material(row.getOwn(), row.getEnemy()));
    }

    private static Value value(String outcome, int plies) {
        return new Value(Outcome.valueOf(outcome), plies);
    }

    private static Condition is(TableId id) {
        return SOLVED_TABLE
                .RULES
                .eq(id.rules().toString())
                .and(SOLVED_TABLE.OWN.eq(id.material().own()))
                .and(SOLVED_TABLE.ENEMY.eq(id.material().enemy()));
    }

    private static void delete(DSLContext sql, FileId id) {
        if (id instanceof LayerId layer) LayerRows.delete(sql, layer);
        else sql.deleteFrom(SOLVED_TABLE).where(is((TableId) id)).execute();
    }

    private static void insert(DSLContext sql, Table table, List<Notable> notable) {
        delete(sql, table.id());
        TableSummary summary = table.summary();
        int key = sql.insertInto(SOLVED_TABLE)
                .set(SOLVED_TABLE.RULES, table.rules().toString())
                .set(SOLVED_TABLE.OWN, table.material().own())
                .set(SOLVED_TABLE.ENEMY, table.material().enemy())
                .set(SOLVED_TABLE.FILE, table.id().file(Path.of("")).toString())
                .set(SOLVED_TABLE.CHECKSUM, summary.checksum())
                .set(SOLVED_TABLE.BYTES, summary.bytes())
                .set(SOLVED_TABLE.CLASSES, summary.classes())
                .set(SOLVED_TABLE.WON, summary.placements(Outcome.WIN))
                .set(SOLVED_TABLE.DRAWN, summary.placements(Outcome.DRAW))
                .set(SOLVED_TABLE.LOST, summary.placements(Outcome.LOSS))
                .set(SOLVED_TABLE.LONGEST_WIN, summary.longest(Outcome.WIN))
                .set(SOLVED_TABLE.LONGEST_LOSS, summary.longest(Outcome.LOSS))
                .set(SOLVED_TABLE.MUTUAL_ZUGZWANGS, summary.zugzwangs().classes())
                .returningResult(SOLVED_TABLE.ID)
                .fetchSingle()
                .value1();
        List<TableRecord<?>> rows = new ArrayList<>();
        for (TableSummary.Bar bar : summary.histogram()) {
            Value value = bar.value();
            rows.add(new DepthCountRecord(key, value.outcome().name(), value.plies(), bar.classes(), bar.placements()));
        }
        for (int i = 0; i < notable.size(); i++) {
            Notable one = notable.get(i);
            Value value = one.value();
            rows.add(new NotablePositionRecord(
                    key,
                    i,
                    one.kind().name(),
                    one.position().toString(),
                    value.outcome().name(),
                    value.plies()));
        }
        sql.batchInsert(rows).execute();
    }
}
