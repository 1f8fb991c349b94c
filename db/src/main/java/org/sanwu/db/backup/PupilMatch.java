package org.sanwu.db.backup;

import static org.sanwu.db.schema.Tables.DRILL_ATTEMPT;
import static org.sanwu.db.schema.Tables.PUPIL;
import static org.sanwu.db.schema.Tables.PUZZLE_ATTEMPT;
import static org.sanwu.db.training.PupilStore.FIRST;
import static org.sanwu.db.training.PupilStore.key;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Record;
import org.jooq.Table;

/**
 * Which pupil here each pupil of a backup is. The id says so, but for two cases: a class that was typed in again has
 * new ids, and every data folder's first profile has the same id, whoever it came to be.
 */
final class PupilMatch {
    private static final String COLUMN = "PUPIL_ID";

    private final Map<String, String> otherIds = new HashMap<>();

    PupilMatch(DSLContext sql, Manifest manifest) {
        Map<String, String> here = sql.selectFrom(PUPIL).fetchMap(PUPIL.ID, pupil -> key(pupil.getName()));
        Map<String, String> theirs = new HashMap<>();
        for (Entry entry : manifest.rows(PUPIL)) {
            Record row = entry.into(sql, PUPIL);
            theirs.put(entry.require(row, PUPIL.ID), key(entry.require(row, PUPIL.NAME)));
        }
        theirs.forEach((id, name) -> {
            String known = here.get(id);
            if (name.isEmpty() || (known != null && (!id.equals(FIRST) || known.equals(name)))) return;
            List<String> namesakes = called(name, here).stream()
                    .filter(other -> other.equals(FIRST) || !theirs.containsKey(other))
                    .toList();
            if (namesakes.size() == 1 && called(name, theirs).size() == 1) otherIds.put(id, namesakes.get(0));
            else if (known != null && !known.isEmpty() && !firstWasRenamed(sql, manifest))
                otherIds.put(
                        id,
                        UUID.nameUUIDFromBytes(name.getBytes(StandardCharsets.UTF_8))
                                .toString());
        });
    }

    private static List<String> called(String name, Map<String, String> pupils) {
        return pupils.keySet().stream()
                .filter(id -> name.equals(pupils.get(id)))
                .toList();
    }

    /** An attempt's id is random, so one that both first profiles have makes them one pupil. */
    private static boolean firstWasRenamed(DSLContext sql, Manifest manifest) {
        for (Table<?> table : List.<Table<?>>of(PUZZLE_ATTEMPT, DRILL_ATTEMPT)) {
            Set<Object> here = Set.copyOf(
                    sql.selectFrom(table).where(column(table).eq(FIRST)).fetch(row -> row.get("ID")));
            if (manifest.rows(table).stream()
                    .anyMatch(entry -> FIRST.equals(entry.values().get(COLUMN))
                            && here.contains(String.valueOf(entry.values().get("ID"))))) return true;
        }
        return false;
    }

    private static Field<String> column(Table<?> table) {
        return Objects.requireNonNull(table.field(COLUMN, String.class));
    }

    /** Gives a row of the backup to the pupil here whose it is. */
    void apply(Table<?> table, Record row) {
        if (!table.equals(PUPIL) && table.field(COLUMN) == null) return;
        Field<String> pupil = table.equals(PUPIL) ? PUPIL.ID : column(table);
        String other = otherIds.get(row.get(pupil));
        if (other != null) row.set(pupil, other);
    }
}
