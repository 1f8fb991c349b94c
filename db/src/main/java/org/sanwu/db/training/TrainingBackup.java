package org.sanwu.db.training;

import static org.sanwu.db.schema.Tables.PUPIL;
import static org.sanwu.db.schema.Tables.PUZZLE_ATTEMPT;
import static org.sanwu.db.schema.Tables.PUZZLE_SET;
import static org.sanwu.db.schema.Tables.SET_PUZZLE;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import org.jooq.DSLContext;
import org.jooq.JSONFormat;
import org.jooq.Record;
import org.jooq.Result;
import org.jooq.Table;
import org.jooq.exception.DataException;
import org.jooq.exception.DataTypeException;
import org.jooq.exception.IntegrityConstraintViolationException;
import org.jooq.exception.MappingException;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.records.Records;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.work.AtomicFile;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.home.BackupPart;
import org.sanwu.db.home.DataFolder;

/** The pupils, their attempts and the user's puzzle sets, as one JSON file for each table. */
public final class TrainingBackup implements BackupPart {
    private static final JSONFormat PLAIN = new JSONFormat()
            .header(false)
            .recordFormat(JSONFormat.RecordFormat.OBJECT)
            .format(true);

    @Override
    public void backUp(DataFolder folder, Path directory, Monitor monitor) {
        folder.database().read(sql -> {
            write(directory, PUPIL, sql.selectFrom(PUPIL).orderBy(PUPIL.ID).fetch());
            write(
                    directory,
                    PUZZLE_ATTEMPT,
                    sql.selectFrom(PUZZLE_ATTEMPT)
                            .orderBy(PUZZLE_ATTEMPT.MADE_AT, PUZZLE_ATTEMPT.ID)
                            .fetch());
            var own = sql.selectFrom(PUZZLE_SET)
                    .where(PUZZLE_SET.BUILT_IN.isFalse())
                    .orderBy(PUZZLE_SET.ID)
                    .fetch();
            write(directory, PUZZLE_SET, own);
            write(
                    directory,
                    SET_PUZZLE,
                    sql.selectFrom(SET_PUZZLE)
                            .where(SET_PUZZLE.SET_ID.in(own.getValues(PUZZLE_SET.ID)))
                            .orderBy(SET_PUZZLE.SET_ID, SET_PUZZLE.ORDINAL)
                            .fetch());
            return true;
        });
    }

    @Override
    public void restore(DataFolder folder, Path directory, Monitor monitor) {
        folder.database().write(sql -> {
            read(sql, directory, PUPIL, pupil -> {
                add(sql, PUPIL, pupil);
                // Every data folder starts with a nameless profile under one id.
                sql.update(PUPIL)
                        .set(PUPIL.NAME, pupil.getName())
                        .where(PUPIL.ID.eq(pupil.getId()), PUPIL.NAME.eq(""))
                        .execute();
            });
            read(sql, directory, PUZZLE_ATTEMPT, attempt -> {
                monitor.throwIfCancelled();
                add(sql, PUZZLE_ATTEMPT, attempt);
            });
            Set<String> here = sql.selectFrom(PUZZLE_SET).fetchSet(PUZZLE_SET.ID);
            read(sql, directory, PUZZLE_SET, set -> add(sql, PUZZLE_SET, set));
            read(sql, directory, SET_PUZZLE, puzzle -> {
                monitor.throwIfCancelled();
                if (here.contains(puzzle.getSetId())) return;
                add(sql, SET_PUZZLE, puzzle);
                Position at = Notation.position(puzzle.getNotation());
                for (Move move :
                        MovePath.parse(at.board(), puzzle.getSolution()).moves()) at = at.play(move);
            });
        });
    }

    private static void write(Path directory, Table<?> table, Result<?> rows) {
        if (rows.isNotEmpty()) AtomicFile.write(file(directory, table), rows.formatJSON(PLAIN) + "\n");
    }

    private static <R extends Record> void read(DSLContext sql, Path directory, Table<R> table, Consumer<R> action) {
        Path file = file(directory, table);
        if (!Files.exists(file)) return;
        int number = 0;
        for (Record row : parse(sql, file)) {
            number++;
            try {
                R typed = row.into(table);
                if (Arrays.asList(typed.intoArray()).contains(null))
                    throw RestoreFault.BAD_ENTRY.exception(file, number);
                action.accept(typed);
            } catch (FaultException
                    | DataException
                    | DataTypeException
                    | MappingException
                    | IntegrityConstraintViolationException e) {
                throw new FaultException(RestoreFault.BAD_ENTRY.with(file, number), e);
            }
        }
    }

    private static Result<Record> parse(DSLContext sql, Path file) {
        String json = Records.text(file).strip();
        try {
            if (!json.startsWith("[") || !json.endsWith("]")) throw new IllegalArgumentException("no list");
            return sql.fetchFromJSON(json);
        } catch (RuntimeException e) {
            // jOOQ reports malformed JSON by whatever exception it runs into.
            throw new FaultException(RestoreFault.NOT_JSON.with(file), e);
        }
    }

    private static <R extends Record> void add(DSLContext sql, Table<R> table, R row) {
        row.changed(true);
        sql.insertInto(table).set(row).onDuplicateKeyIgnore().execute();
    }

    private static Path file(Path directory, Table<?> table) {
        return directory.resolve(
                "training-" + table.getName().toLowerCase(Locale.ROOT).replace('_', '-') + ".json");
    }
}
