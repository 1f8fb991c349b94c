package org.sanwu.db.integrity;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.SQLIntegrityConstraintViolationException;
import java.sql.Savepoint;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Copies the sound rows of a database that may be damaged into a new one with the same tables. */
public final class RowCopy {
    private static final long LAST_ROW_ID = 1L << 32;
    private static final int MOST_FAILURES = 500;

    private final Connector source;
    private final Sql target;
    private Sql from;
    private int failures;
    private long copied;

    private RowCopy(Connector source, Sql target) throws SQLException {
        this.source = source;
        this.target = target;
        from = new Sql(source.connect());
    }

    /** Returns the tables that have lost rows. The target must not commit by itself, nor enforce references. */
    public static Set<String> run(Connector source, Sql target, boolean rebuildableToo) throws SQLException {
        RowCopy copy = new RowCopy(source, target);
        try {
            return copy.tables(rebuildableToo);
        } finally {
            copy.disconnect();
        }
    }

    private Set<String> tables(boolean rebuildableToo) throws SQLException {
        Map<String, StoredTable> theirs = attempt(() -> StoredTable.all(from)).orElse(Map.of());
        Map<String, Long> counts = attempt(
                        () -> RowChecks.knowsLastWrite(from) ? RowChecks.counts(from) : Map.<String, Long>of())
                .orElse(Map.of());
        Set<String> lacking = new TreeSet<>();
        for (StoredTable table : StoredTable.all(target).values()) {
            if (table.rebuildable() && !rebuildableToo) continue;
            StoredTable their = theirs.get(table.name());
            // The rows that a migration put there stay only if nothing takes their place.
            Savepoint seeded = target.connection().setSavepoint();
            target.update("DELETE FROM " + table.quoted());
            failures = 0;
            copied = 0;
            if (their != null) rows(table, their.checked() ? table.isWhole() : "TRUE", 0, LAST_ROW_ID);
            if (their == null || failures > 0 || copied != counts.getOrDefault(table.name(), copied)) {
                lacking.add(table.name());
                if (copied == 0) target.connection().rollback(seeded);
            }
            target.connection().commit();
        }
        continueNumbering();
        return lacking;
    }

    /** One unreadable page fails a whole query, so its range is halved until the rest can be read. */
    private void rows(StoredTable table, String isWhole, long first, long end) throws SQLException {
        String range = end - first == LAST_ROW_ID ? "" : " WHERE _ROWID_ BETWEEN " + first + " AND " + (end - 1);
        int width = table.columns().size();
        Optional<List<List<@Nullable Object>>> rows = attempt(() -> from.list(
                "SELECT " + Sql.names(table.columns().keySet()) + ", " + isWhole + " FROM " + table.quoted() + range,
                row -> row.getBoolean(width + 1) ? values(row, width) : List.of()));
        if (rows.isPresent()) {
            long added = insert(target, table, rows.get());
            copied += added;
            if (added < rows.get().size()) failures++;
        } else if (++failures < MOST_FAILURES && end - first > 1) {
            rows(table, isWhole, first, (first + end) / 2);
            rows(table, isWhole, (first + end) / 2, end);
        }
    }

    private static List<@Nullable Object> values(ResultSet row, int width) throws SQLException {
        List<@Nullable Object> values = new ArrayList<>();
        for (int column = 1; column <= width; column++) values.add(row.getObject(column));
        return values;
    }

    /** Adds those rows of a sound database that meet a condition and whose keys are free. */
    static long fill(Sql donor, Sql target, StoredTable table, String condition, Object... values) throws SQLException {
        String query =
                "SELECT " + Sql.names(table.columns().keySet()) + " FROM " + table.quoted() + " WHERE " + condition;
        return insert(
                target,
                table,
                donor.list(query, row -> values(row, table.columns().size()), values));
    }

    private static long insert(Sql target, StoredTable table, List<List<@Nullable Object>> rows) throws SQLException {
        long added = 0;
        try (PreparedStatement insert = target.prepare("INSERT INTO " + table.quoted() + " ("
                + Sql.names(table.columns().keySet()) + ") OVERRIDING SYSTEM VALUE VALUES (?"
                + ", ?".repeat(table.columns().size() - 1) + ")")) {
            for (List<@Nullable Object> row : rows) {
                if (row.isEmpty()) continue;
                try {
                    for (int i = 0; i < row.size(); i++) insert.setObject(i + 1, row.get(i));
                    added += insert.executeUpdate();
                } catch (SQLDataException | SQLIntegrityConstraintViolationException refused) {
                    // The caller sees that it is missing from the count.
                }
            }
        }
        return added;
    }

    private void continueNumbering() throws SQLException {
        for (List<String> column : target.list("""
                SELECT QUOTE_IDENT(table_name), QUOTE_IDENT(column_name) FROM information_schema.columns
                WHERE table_schema = 'PUBLIC' AND is_identity = 'YES'""", row -> List.of(row.getString(1), row.getString(2)))) {
            long last = target.number("SELECT MAX(" + column.get(1) + ") FROM " + column.get(0));
            target.update("ALTER TABLE " + column.get(0) + " ALTER " + column.get(1) + " RESTART WITH " + (last + 1));
        }
    }

    @FunctionalInterface
    private interface Reading<T> {
        T get() throws SQLException;
    }

    /** Damage makes H2 fail in any way. After a length that no memory can hold, it even closes the database. */
    private <T> Optional<T> attempt(Reading<T> reading) throws SQLException {
        try {
            return Optional.of(reading.get());
        } catch (SQLException | RuntimeException | AssertionError damage) {
            if (!from.connection().isValid(0)) {
                disconnect();
                from = new Sql(source.connect());
            }
            return Optional.empty();
        }
    }

    private void disconnect() {
        try {
            from.connection().close();
        } catch (SQLException alreadyClosed) {
            // Nothing was written to it.
        }
    }
}
