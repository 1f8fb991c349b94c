package org.sanwu.db.integrity;

import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A table as the database describes it.
 *
 * @param columns the SQL type of each column that is written, in order
 * @param checked whether its rows carry a checksum
 */
public record StoredTable(String name, Map<String, String> columns, boolean rebuildable, boolean checked) {
    /** The comment on a table whose rows can be computed again, and so need no check and no backup. */
    public static final String REBUILDABLE = "rebuildable";

    static final String CHECK = "ROW_CHECK";

    /** All tables but Flyway's, by name. */
    public static Map<String, StoredTable> all(Sql sql) throws SQLException {
        record Column(String table, String name, String type, boolean computed) {}
        Map<String, List<Column>> columns = sql
                .list(
                        """
                SELECT table_name, column_name, data_type, is_generated FROM information_schema.columns
                WHERE table_schema = 'PUBLIC' ORDER BY ordinal_position""",
                        row -> new Column(
                                row.getString(1),
                                row.getString(2),
                                row.getString(3),
                                !row.getString(4).equals("NEVER")))
                .stream()
                .collect(Collectors.groupingBy(Column::table));
        Map<String, StoredTable> tables = new TreeMap<>();
        sql.list("""
                SELECT table_name, remarks FROM information_schema.tables
                WHERE table_schema = 'PUBLIC' AND table_type = 'BASE TABLE' AND table_name <> 'flyway_schema_history'""", row -> {
                    List<Column> own = columns.getOrDefault(row.getString(1), List.of());
                    Map<String, String> written = new LinkedHashMap<>();
                    for (Column column : own) {
                        if (!column.computed()) written.put(column.name(), column.type());
                    }
                    boolean checked =
                            own.stream().anyMatch(column -> column.name().equals(CHECK));
                    return new StoredTable(row.getString(1), written, REBUILDABLE.equals(row.getString(2)), checked);
                })
                .forEach(table -> tables.put(table.name(), table));
        return tables;
    }

    public String quoted() {
        return Sql.quote(name);
    }

    /** The SQL for a row's checksum. Stored checksums depend on it, so it must never change. */
    String checksum() {
        return columns.entrySet().stream()
                .map(column -> text(Sql.quote(column.getKey()), column.getValue()))
                .collect(Collectors.joining(", ", "ORA_HASH(CONCAT_WS('|', 'row', ", "))"));
    }

    // Java's digits for a floating number differ between its versions, so it goes as its whole part and its fraction.
    private static String text(String column, String type) {
        if (type.startsWith("BINARY")) return "RAWTOHEX(" + column + ")";
        if (!type.matches("DOUBLE.*|REAL")) return column;
        return "CAST(MOD(%1$s, %2$s) AS BIGINT), CAST(MOD(%1$s, CAST(1 AS DOUBLE)) * %2$s AS BIGINT)"
                .formatted(column, "CAST(" + (1L << 62) + " AS DOUBLE)");
    }

    /** The SQL for whether a row is as it was written. */
    String isWhole() {
        return CHECK + " = " + checksum();
    }
}
