package org.sanwu.db.training;

import static org.sanwu.db.schema.Tables.PUPIL;
import static org.sanwu.db.schema.Tables.PUZZLE_ATTEMPT;

import java.text.Normalizer;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.db.home.Database;

/** The pupils in the database, and their attempts at puzzles. */
public record PupilStore(Database database) {
    /** The id of the profile that every data folder starts with, so that a restored backup can join it. */
    public static final String FIRST = "first";

    /** The same for names that differ only in letter case, width or spacing. */
    public static String key(String name) {
        return Typing.fold(Normalizer.normalize(name, Normalizer.Form.NFKC))
                .replace('’', '\'')
                .replaceAll("\\s", "");
    }

    /** Each pupil's name by id, the one chosen last coming first. */
    public Map<String, String> names() {
        return database.read(sql ->
                sql.selectFrom(PUPIL).orderBy(PUPIL.CHOSEN_AT.desc(), PUPIL.ID).fetchMap(PUPIL.ID, PUPIL.NAME));
    }

    /** Adds or renames a pupil, and chooses nobody. */
    public void put(String id, String name) {
        database.write(sql -> sql.insertInto(PUPIL)
                .values(id, name, Instant.EPOCH.atOffset(ZoneOffset.UTC))
                .onDuplicateKeyUpdate()
                .set(PUPIL.NAME, name)
                .execute());
    }

    /** Adds or renames a pupil, who becomes the one chosen last. */
    public void choose(String id, String name) {
        database.write(sql -> {
            // Later than every other even if the clock has not moved, or has gone back.
            OffsetDateTime now = sql.fetchValues(PUPIL.CHOSEN_AT).stream()
                    .map(time -> time.plus(1, ChronoUnit.MILLIS))
                    .reduce(OffsetDateTime.now(ZoneOffset.UTC), BinaryOperator.maxBy(Comparator.naturalOrder()));
            put(id, name);
            sql.update(PUPIL).set(PUPIL.CHOSEN_AT, now).where(PUPIL.ID.eq(id)).execute();
        });
    }

    /** Removes a pupil with every attempt and all homework. */
    public void delete(String id) {
        database.write(sql -> sql.deleteFrom(PUPIL).where(PUPIL.ID.eq(id)).execute());
    }

    /** The pupil's attempts, oldest first. */
    public List<AttemptRow> attempts(String pupilId) {
        return database.read(sql -> sql.selectFrom(PUZZLE_ATTEMPT)
                .where(PUZZLE_ATTEMPT.PUPIL_ID.eq(pupilId))
                .orderBy(PUZZLE_ATTEMPT.MADE_AT, PUZZLE_ATTEMPT.ID)
                .fetch(row -> new AttemptRow(
                        row.getId(),
                        row.getMadeAt().toInstant(),
                        row.getPuzzle(),
                        row.getThemes(),
                        row.getGrade(),
                        row.getRating(),
                        row.getDeviation(),
                        row.getVolatility())));
    }

    /** Adds an attempt, or changes the grade of the one with its id. */
    public void save(String pupilId, AttemptRow attempt) {
        database.write(sql -> sql.insertInto(PUZZLE_ATTEMPT)
                .values(
                        attempt.id(),
                        pupilId,
                        attempt.at().atOffset(ZoneOffset.UTC),
                        attempt.puzzle(),
                        attempt.themes(),
                        attempt.grade(),
                        attempt.rating(),
                        attempt.deviation(),
                        attempt.volatility())
                .onDuplicateKeyUpdate()
                .set(PUZZLE_ATTEMPT.GRADE, attempt.grade())
                .execute());
    }
}
