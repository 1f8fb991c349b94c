package org.sanwu.db.training;

import static org.sanwu.db.schema.Tables.PUZZLE_SET;
import static org.sanwu.db.schema.Tables.SET_PUZZLE;

import java.util.Collections;
import java.util.List;
import org.jooq.BatchBindStep;
import org.jooq.Records;
import org.jooq.impl.DSL;
import org.sanwu.db.home.Database;

/** The puzzle sets in the database. */
public record PuzzleStore(Database database) {

    /** The built-in sets and then the user's, each by title. */
    public List<SetRow> sets() {
        return database.read(
                sql -> sql.select(PUZZLE_SET.ID, PUZZLE_SET.TITLE, PUZZLE_SET.BUILT_IN, PUZZLE_SET.REVISION)
                        .from(PUZZLE_SET)
                        .orderBy(PUZZLE_SET.BUILT_IN.desc(), DSL.lower(PUZZLE_SET.TITLE), PUZZLE_SET.ID)
                        .fetch(Records.mapping(SetRow::new)));
    }

    /** A number that changes whenever any set does. */
    public long revision() {
        long revision = 0;
        for (SetRow set : sets())
            revision = 31 * revision + (set.revision() ^ set.id().hashCode());
        return revision;
    }

    /** The puzzles of one set, in order. */
    public List<PuzzleRow> puzzles(String setId) {
        return database.read(sql -> sql.select(
                        SET_PUZZLE.NOTATION,
                        SET_PUZZLE.GOAL,
                        SET_PUZZLE.SOLUTION,
                        SET_PUZZLE.THEMES,
                        SET_PUZZLE.RATING,
                        SET_PUZZLE.TITLE)
                .from(SET_PUZZLE)
                .where(SET_PUZZLE.SET_ID.eq(setId))
                .orderBy(SET_PUZZLE.SET_ID, SET_PUZZLE.ORDINAL)
                .fetch(Records.mapping(PuzzleRow::new)));
    }

    /** Stores a set with these puzzles, in the place of any with its id. */
    public void save(SetRow set, List<PuzzleRow> puzzles) {
        database.write(sql -> {
            delete(set.id());
            sql.insertInto(PUZZLE_SET)
                    .values(set.id(), set.title(), set.builtIn(), set.revision())
                    .execute();
            BatchBindStep batch =
                    sql.batch(sql.insertInto(SET_PUZZLE).values(Collections.nCopies(SET_PUZZLE.fields().length, null)));
            int ordinal = 0;
            for (PuzzleRow row : puzzles) {
                batch = batch.bind(
                        set.id(),
                        ordinal++,
                        row.position(),
                        row.goal(),
                        row.solution(),
                        row.themes(),
                        row.rating(),
                        row.title());
            }
            if (!puzzles.isEmpty()) batch.execute();
        });
    }

    public void delete(String setId) {
        database.write(
                sql -> sql.deleteFrom(PUZZLE_SET).where(PUZZLE_SET.ID.eq(setId)).execute());
    }
}
