package org.sanwu.db.backup;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jooq.JSONFormat;
import org.jooq.Record;
import org.jooq.Result;
import org.jooq.SQLDialect;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.studies.records.Records;

/** The one format of rows in a backup: a JSON file for each table, with an object for each row. */
final class JsonRows {
    static final String ENDING = ".json";

    private static final JSONFormat PLAIN = new JSONFormat()
            .header(false)
            .recordFormat(JSONFormat.RecordFormat.OBJECT)
            .format(true);

    private JsonRows() {}

    static String fileName(Table<?> table) {
        return table.getName().toLowerCase(Locale.ROOT).replace('_', '-') + ENDING;
    }

    static String text(Result<?> rows) {
        return rows.formatJSON(PLAIN) + "\n";
    }

    /** None if there is no such file. */
    static List<Entry> read(Path file) {
        if (!Files.exists(file)) return List.of();
        String json = Records.text(file).strip();
        // jOOQ takes an empty list for no result.
        if (json.matches("\\[\\s*]")) return List.of();
        List<Entry> entries = new ArrayList<>();
        try {
            if (!json.startsWith("[") || !json.endsWith("]")) throw new IllegalArgumentException("no list");
            for (Record row : DSL.using(SQLDialect.H2).fetchFromJSON(json))
                entries.add(new Entry(row.intoMap(), BackupFault.BAD_ENTRY.with(file, entries.size() + 1)));
        } catch (RuntimeException e) {
            // jOOQ reports malformed JSON by whatever exception it runs into.
            throw new FaultException(BackupFault.NOT_JSON.with(file), e);
        }
        return entries;
    }
}
