package org.sanwu.db.integrity;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * H2 does not notice a flipped bit. So each row of the user's carries a checksum, in a hidden column that H2 computes
 * on writing, and each write notes how many rows it leaves in every such table.
 */
public final class RowChecks {
    static final String LAST_WRITE = "LAST_WRITE";

    private RowChecks() {}

    /** Covers every table that is not rebuildable. It runs after the migrations, which never see the column. */
    public static void install(Sql sql) throws SQLException {
        List<String> names = new ArrayList<>();
        for (StoredTable table : StoredTable.all(sql).values()) {
            if (table.rebuildable()) continue;
            sql.update("ALTER TABLE " + table.quoted() + " ADD " + StoredTable.CHECK
                    + " BIGINT INVISIBLE GENERATED ALWAYS AS (" + table.checksum() + ")");
            names.add(table.name());
        }
        count(sql, names);
    }

    /** The last step of every write. */
    public static void recount(Sql sql) throws SQLException {
        count(sql, counts(sql).keySet());
    }

    private static void count(Sql sql, Collection<String> tables) throws SQLException {
        sql.update(tables.stream()
                .map(name -> "'" + name + "=' || (SELECT COUNT(*) FROM " + Sql.quote(name) + ")")
                .collect(Collectors.joining(", ", "UPDATE last_write SET row_counts = CONCAT_WS(' ', NULL, ", ")")));
    }

    /** The number of rows that the last write left in each table. */
    static Map<String, Long> counts(Sql sql) throws SQLException {
        Map<String, Long> counts = new TreeMap<>();
        for (String text : sql.list("SELECT row_counts FROM last_write", row -> row.getString(1))) {
            for (String pair : text.split(" ", -1)) {
                int sign = pair.indexOf('=');
                counts.put(pair.substring(0, sign), Long.parseLong(pair.substring(sign + 1)));
            }
        }
        return counts;
    }

    /** Whether the row that notes the last write can be believed. */
    public static boolean knowsLastWrite(Sql sql) throws SQLException {
        StoredTable table = StoredTable.all(sql).get(LAST_WRITE);
        return table != null && (!table.checked() || sums(sql, table, "_ROWID_").size() == 1);
    }

    /** Whether every row of the user's is there and as it was written. */
    public static boolean areWhole(Sql sql) throws SQLException {
        Map<String, StoredTable> tables = StoredTable.all(sql);
        StoredTable lastWrite = tables.get(LAST_WRITE);
        if (lastWrite == null || sums(sql, lastWrite, "_ROWID_").size() != 1) return false;
        for (Map.Entry<String, Long> count : counts(sql).entrySet()) {
            StoredTable table = tables.get(count.getKey());
            if (table == null || sums(sql, table, "_ROWID_").size() != count.getValue()) return false;
        }
        return true;
    }

    /** Whether, besides, every index leads to the right rows and every study has its chapters. */
    public static boolean isSound(Sql sql) throws SQLException {
        if (!areWhole(sql)) return false;
        Map<String, StoredTable> tables = StoredTable.all(sql);
        // H2 would wait for a row that a damaged index names as it waits for a lock.
        long patience = sql.number("SELECT LOCK_TIMEOUT()");
        sql.execute("SET LOCK_TIMEOUT 100");
        try {
            for (Index index : Index.all(sql)) {
                StoredTable table = tables.get(index.table());
                if (table != null && table.checked() && !index.isSound(sql, table)) return false;
            }
        } finally {
            sql.execute("SET LOCK_TIMEOUT " + patience);
        }
        return StoredChapters.read(sql).damagedStudies().isEmpty();
    }

    private record Index(String table, List<String> columns, boolean unique) {
        static List<Index> all(Sql sql) throws SQLException {
            return sql.list(
                    """
                SELECT table_name, LISTAGG(QUOTE_IDENT(column_name), ' ') WITHIN GROUP (ORDER BY ordinal_position), EVERY(is_unique)
                FROM information_schema.index_columns WHERE table_schema = 'PUBLIC' GROUP BY table_name, index_name""",
                    row -> new Index(row.getString(1), List.of(row.getString(2).split(" ", -1)), row.getBoolean(3)));
        }

        /** Reads it from end to end, and then looks each row up, which uses other pages. */
        boolean isSound(Sql sql, StoredTable stored) throws SQLException {
            List<Long> rows =
                    sql.list("SELECT row_check FROM " + stored.quoted() + " ORDER BY _ROWID_", row -> row.getLong(1));
            Collections.sort(rows);
            String key = String.join(", ", columns);
            if (!sums(sql, stored, key).equals(rows)) return false;
            String same =
                    columns.stream().map(name -> "b." + name + " = a." + name).collect(Collectors.joining(" AND "));
            return !unique || sql.number("""
                SELECT COUNT(*) FROM %1$s a WHERE (%2$s) IS NOT NULL
                AND a.row_check IS DISTINCT FROM (SELECT MIN(b.row_check) FROM %1$s b WHERE %3$s)""".formatted(stored.quoted(), key, same)) == 0;
        }
    }

    /** The checksums, sorted, of the rows that are whole when read in some order. */
    private static List<Long> sums(Sql sql, StoredTable table, String order) throws SQLException {
        if (!table.checked()) return List.of();
        String query = "SELECT CASE WHEN " + table.isWhole() + " THEN row_check ELSE -1 END FROM " + table.quoted()
                + " ORDER BY " + order;
        return sql.list(query, row -> row.getLong(1)).stream()
                .filter(sum -> sum >= 0)
                .sorted()
                .toList();
    }
}
