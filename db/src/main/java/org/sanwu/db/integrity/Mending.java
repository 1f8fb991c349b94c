package org.sanwu.db.integrity;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.sanwu.analysis.fault.Fault;

/** Fills the gaps in a {@link RowCopy} from earlier copies of the database, and then makes what is left consistent. */
public final class Mending {
    /** Their rows are the program's, and are set anew. */
    private static final Set<String> COUNTERS = Set.of(RowChecks.LAST_WRITE, "LIBRARY");

    private final Sql sql;
    private final Map<String, StoredTable> tables;
    private final Set<String> lacking;
    private final Set<String> filled = new TreeSet<>();
    private final StudyMending studies;

    public Mending(Sql sql, Set<String> lackingTables) throws SQLException {
        this.sql = sql;
        tables = StoredTable.all(sql);
        studies = new StudyMending(sql, tables, lackingTables);
        lacking = tables.values().stream()
                .filter(table -> !table.rebuildable() && lackingTables.contains(table.name()))
                .map(StoredTable::name)
                .filter(name -> !COUNTERS.contains(name) && !StudyMending.TABLES.contains(name))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    public boolean isWhole() {
        return lacking.isEmpty() && studies.isWhole();
    }

    /** Takes what is missing from an earlier copy. A table that lost rows also gets back those deleted since. */
    public boolean fillFrom(Sql donor) throws SQLException {
        boolean used = studies.fillFrom(donor);
        for (StoredTable table : tables.values()) {
            if (!lacking.contains(table.name()) || RowCopy.fill(donor, sql, table, "TRUE") == 0) continue;
            lacking.remove(table.name());
            filled.add(table.name());
            used = true;
        }
        return used;
    }

    /** Drops what cannot stand alone, and lists every {@link Harm}. */
    public List<Fault> finish() throws SQLException {
        List<Fault> harms = new ArrayList<>(studies.finish());
        boolean dropped = true;
        while (dropped) {
            dropped = false;
            for (String table : tables.keySet()) dropped |= dropOrphans(table);
        }
        filled.forEach(table -> harms.add(Harm.ROWS_FROM_BACKUP.with(table.toLowerCase(Locale.ROOT))));
        lacking.forEach(table -> harms.add(Harm.ROWS_LOST.with(table.toLowerCase(Locale.ROOT))));
        return harms;
    }

    private boolean dropOrphans(String table) throws SQLException {
        record Link(String parent, List<String> own, List<String> theirs) {}
        Map<String, Link> links = new HashMap<>();
        try (ResultSet row = sql.connection().getMetaData().getImportedKeys(null, "PUBLIC", table)) {
            while (row.next()) {
                links.putIfAbsent(
                        row.getString("FK_NAME"),
                        new Link(row.getString("PKTABLE_NAME"), new ArrayList<>(), new ArrayList<>()));
                Link link = Objects.requireNonNull(links.get(row.getString("FK_NAME")));
                link.own().add(row.getString("FKCOLUMN_NAME"));
                link.theirs().add(row.getString("PKCOLUMN_NAME"));
            }
        }
        int dropped = 0;
        for (Link link : links.values()) {
            dropped += sql.update("DELETE FROM %1$s WHERE (%2$s) IS NOT NULL AND (%2$s) NOT IN (SELECT %3$s FROM %4$s)"
                    .formatted(
                            Sql.quote(table),
                            Sql.names(link.own()),
                            Sql.names(link.theirs()),
                            Sql.quote(link.parent())));
        }
        if (dropped > 0 && !table.equals("STUDY_LABEL")) lacking.add(table);
        return dropped > 0;
    }
}
