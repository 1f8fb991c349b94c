package org.sanwu.db.backup;

import static org.sanwu.db.schema.Tables.LAST_WRITE;
import static org.sanwu.db.schema.Tables.PUPIL;
import static org.sanwu.db.schema.Tables.PUZZLE_SET;
import static org.sanwu.db.schema.Tables.SET_PUZZLE;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Record;
import org.jooq.Result;
import org.jooq.Table;
import org.jooq.exception.DataException;
import org.jooq.exception.IntegrityConstraintViolationException;
import org.jooq.impl.DSL;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.integrity.StoredTable;
import org.sanwu.db.schema.Public;
import org.sanwu.db.schema.tables.records.AssignmentRecord;
import org.sanwu.db.schema.tables.records.NamedQueryRecord;
import org.sanwu.db.schema.tables.records.PupilRecord;
import org.sanwu.db.schema.tables.records.SetPuzzleRecord;
import org.sanwu.db.search.query.Scope;

/**
 * Every table outside the library that is not rebuildable, so a new table or column is in backups without a word here.
 * A restore adds the rows whose keys are free. The few tables that need more are named below.
 */
final class UserTables {
    private UserTables() {}

    /** Each after those that it refers to. */
    static List<Table<?>> all() {
        List<Table<?>> waiting = new ArrayList<>(Public.PUBLIC.getTables());
        waiting.removeIf(table -> table.equals(LAST_WRITE)
                || Studies.TABLES.contains(table)
                || table.getComment().equals(StoredTable.REBUILDABLE));
        List<Table<?>> ordered = new ArrayList<>();
        while (!waiting.isEmpty()) {
            Table<?> next = waiting.stream()
                    .filter(table -> waiting.stream()
                            .allMatch(other -> other.equals(table)
                                    || table.getReferencesTo(other).isEmpty()))
                    .findFirst()
                    .orElseThrow();
            waiting.remove(next);
            ordered.add(next);
        }
        return ordered;
    }

    static void write(DSLContext sql, BackupFolder backup) {
        for (Table<?> table : all()) {
            Result<?> rows = sql.selectFrom(table)
                    .where(madeByUser(table))
                    .orderBy(key(table))
                    .fetch();
            if (rows.isNotEmpty()) backup.add(JsonRows.fileName(table), JsonRows.text(rows));
        }
    }

    private static List<? extends Field<?>> key(Table<?> table) {
        return Objects.requireNonNull(table.getPrimaryKey(), table.getName()).getFields();
    }

    private static List<Object> keyOf(Record row, Table<?> table) {
        return row.into(key(table).toArray(Field<?>[]::new)).intoList();
    }

    private static Condition madeByUser(Table<?> table) {
        if (table.equals(PUZZLE_SET)) return PUZZLE_SET.BUILT_IN.isFalse();
        if (table.equals(SET_PUZZLE))
            return SET_PUZZLE.SET_ID.in(
                    DSL.select(PUZZLE_SET.ID).from(PUZZLE_SET).where(madeByUser(PUZZLE_SET)));
        return DSL.noCondition();
    }

    /** How many rows of a backup the database lacks. Taking a puzzle out of a set is an edit, not a loss. */
    static int lacking(DSLContext sql, Manifest manifest) {
        PupilMatch pupils = new PupilMatch(sql, manifest);
        int lacking = 0;
        for (Table<?> table : all()) {
            if (table.equals(SET_PUZZLE)) continue;
            Set<List<Object>> here = sql.select(key(table)).from(table).fetchSet(Record::intoList);
            for (Entry entry : manifest.rows(table)) {
                Record row = entry.into(sql, table);
                if (here.contains(keyOf(row, table))) continue;
                pupils.apply(table, row);
                if (!here.contains(keyOf(row, table))) lacking++;
            }
        }
        return lacking;
    }

    /** A table that only a later release has must not be left out in silence. */
    static void requireKnown(Manifest manifest) {
        Set<String> known =
                Public.PUBLIC.getTables().stream().map(JsonRows::fileName).collect(Collectors.toSet());
        for (String name : manifest.checksums().keySet()) {
            if (manifest.format() > 1 && name.endsWith(JsonRows.ENDING) && !known.contains(name))
                throw BackupFault.UNKNOWN_NAME.exception(manifest.directory().resolve(Manifest.FILE), name);
        }
    }

    static void restore(DSLContext sql, Manifest manifest, Monitor monitor) {
        Set<String> setsHere = sql.selectFrom(PUZZLE_SET).fetchSet(PUZZLE_SET.ID);
        PupilMatch pupils = new PupilMatch(sql, manifest);
        for (Table<?> table : all()) {
            for (Entry entry : manifest.rows(table)) {
                monitor.throwIfCancelled();
                Record row = entry.into(sql, table);
                key(table).forEach(column -> entry.require(row, column));
                pupils.apply(table, row);
                // A set that is here stays as it is, as its puzzles are numbered anew with every edit.
                if (row instanceof SetPuzzleRecord puzzle && setsHere.contains(puzzle.getSetId())) continue;
                try {
                    sql.insertInto(table).set(row).onDuplicateKeyIgnore().execute();
                    added(sql, row);
                } catch (FaultException
                        | IllegalArgumentException
                        | DataException
                        | IntegrityConstraintViolationException e) {
                    throw new FaultException(entry.blame(), e);
                }
            }
        }
    }

    /** What SQL cannot check or do. */
    private static void added(DSLContext sql, Record row) {
        if (row instanceof PupilRecord pupil) {
            // Every data folder starts with a nameless profile under one id.
            sql.update(PUPIL)
                    .set(PUPIL.NAME, pupil.getName())
                    .where(PUPIL.ID.eq(pupil.getId()), PUPIL.NAME.eq(""))
                    .execute();
        } else if (row instanceof SetPuzzleRecord puzzle) {
            Position at = Notation.position(puzzle.getNotation());
            for (Move move : MovePath.parse(at.board(), puzzle.getSolution()).moves()) at = at.play(move);
        } else if (row instanceof AssignmentRecord assignment) {
            Pgn.read(assignment.getPgn());
        } else if (row instanceof NamedQueryRecord query) {
            Notation.rules(query.getRules());
            Scope.valueOf(query.getScope());
        }
    }
}
