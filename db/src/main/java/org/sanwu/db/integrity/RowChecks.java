package org.sanwu.db.integrity;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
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
        return table != null && (!table.checked() || wholeRows(sql, table, "_ROWID_") == 1);
    }

    /** Whether every row of the user's is there and as it was written, by whichever index it is read. */
    public static boolean isSound(Sql sql) throws SQLException {
        Map<String, StoredTable> tables = StoredTable.all(sql);
        StoredTable lastWrite = tables.get(LAST_WRITE);
        if (lastWrite == null || wholeRows(sql, lastWrite, "_ROWID_") != 1) return false;
        Map<String, List<String>> orders = indexOrders(sql);
        for (Map.Entry<String, Long> count : counts(sql).entrySet()) {
            StoredTable table = tables.get(count.getKey());
            if (table == null || wholeRows(sql, table, "_ROWID_") != count.getValue()) return false;
            for (String order : orders.getOrDefault(table.name(), List.of())) {
                if (wholeRows(sql, table, order) != count.getValue()) return false;
            }
        }
        return StoredChapters.read(sql).damagedStudies().isEmpty();
    }

    private static Map<String, List<String>> indexOrders(Sql sql) throws SQLException {
        return sql.list("""
                SELECT table_name, LISTAGG(QUOTE_IDENT(column_name) || ' ' || ordering_specification, ', ')
                    WITHIN GROUP (ORDER BY ordinal_position)
                FROM information_schema.index_columns WHERE table_schema = 'PUBLIC' GROUP BY table_name, index_name""", row -> Map.entry(row.getString(1), row.getString(2))).stream()
                .collect(Collectors.groupingBy(
                        Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList())));
    }

    /** The number of rows, or -1 if one is damaged. */
    private static long wholeRows(Sql sql, StoredTable table, String order) throws SQLException {
        if (!table.checked()) return -1;
        List<Boolean> whole = sql.list(
                "SELECT " + table.isWhole() + " FROM " + table.quoted() + " ORDER BY " + order,
                row -> row.getBoolean(1));
        return whole.contains(false) ? -1 : whole.size();
    }
}
