package org.sanwu.db.training;

import static org.sanwu.db.schema.Tables.DRILL_ATTEMPT;

import java.time.ZoneOffset;
import java.util.List;
import java.util.UUID;
import org.sanwu.db.home.Database;

/** What the pupils have recalled of their repertoires. */
public record DrillStore(Database database) {
    /** Oldest first. */
    public List<DrillRow> attempts(String pupilId) {
        return database.read(sql -> sql.selectFrom(DRILL_ATTEMPT)
                .where(DRILL_ATTEMPT.PUPIL_ID.eq(pupilId))
                .orderBy(DRILL_ATTEMPT.MADE_AT, DRILL_ATTEMPT.ID)
                .fetch(row -> new DrillRow(
                        row.getMadeAt().toInstant(),
                        row.getCard(),
                        row.getRecalled(),
                        row.getStudyKey(),
                        row.getChapterId())));
    }

    public boolean isEmpty() {
        return !database.read(sql -> sql.fetchExists(DRILL_ATTEMPT));
    }

    public void add(String pupilId, DrillRow row) {
        String id = UUID.randomUUID().toString();
        database.write(sql -> sql.insertInto(DRILL_ATTEMPT)
                .values(
                        id,
                        pupilId,
                        row.at().atOffset(ZoneOffset.UTC),
                        row.card(),
                        row.recalled(),
                        row.studyKey(),
                        row.chapterId())
                .execute());
    }
}
