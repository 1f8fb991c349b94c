package org.sanwu.db.progress;

import static org.sanwu.db.schema.Tables.LESSON_ANSWER;
import static org.sanwu.db.schema.Tables.LESSON_BOOKMARK;

import org.sanwu.db.home.Database;

/** The pupils' records in the database. A lesson is named by its study's key or its course's id. */
public final class ProgressStore {
    private final Database database;

    public ProgressStore(Database database) {
        this.database = database;
    }

    public Progress of(String pupilId, String lesson) {
        return database.read(sql -> new Progress(
                sql.selectFrom(LESSON_BOOKMARK)
                        .where(LESSON_BOOKMARK.PUPIL_ID.eq(pupilId), LESSON_BOOKMARK.LESSON.eq(lesson))
                        .fetchOptional(row -> new Progress.Bookmark(row.getChapter(), row.getMoves())),
                sql.selectFrom(LESSON_ANSWER)
                        .where(LESSON_ANSWER.PUPIL_ID.eq(pupilId), LESSON_ANSWER.LESSON.eq(lesson))
                        .fetchMap(LESSON_ANSWER.QUESTION, LESSON_ANSWER.UNAIDED)));
    }

    public void mark(String pupilId, String lesson, Progress.Bookmark place) {
        database.write(sql -> sql.insertInto(LESSON_BOOKMARK)
                .values(pupilId, lesson, place.chapter(), place.moves())
                .onDuplicateKeyUpdate()
                .set(LESSON_BOOKMARK.CHAPTER, place.chapter())
                .set(LESSON_BOOKMARK.MOVES, place.moves())
                .execute());
    }

    /** Notes a right answer. Only the first counts, as the pupil knows the answer from then on. */
    public void solve(String pupilId, String lesson, String question, boolean unaided) {
        database.write(sql -> sql.insertInto(LESSON_ANSWER)
                .values(pupilId, lesson, question, unaided)
                .onDuplicateKeyIgnore()
                .execute());
    }

    /** Lets the pupil begin the lesson anew. */
    public void forget(String pupilId, String lesson) {
        database.write(sql -> {
            sql.deleteFrom(LESSON_BOOKMARK)
                    .where(LESSON_BOOKMARK.PUPIL_ID.eq(pupilId), LESSON_BOOKMARK.LESSON.eq(lesson))
                    .execute();
            sql.deleteFrom(LESSON_ANSWER)
                    .where(LESSON_ANSWER.PUPIL_ID.eq(pupilId), LESSON_ANSWER.LESSON.eq(lesson))
                    .execute();
        });
    }

    /** Removes the pupil's record in every lesson. */
    public void forget(String pupilId) {
        database.write(sql -> {
            sql.deleteFrom(LESSON_BOOKMARK)
                    .where(LESSON_BOOKMARK.PUPIL_ID.eq(pupilId))
                    .execute();
            sql.deleteFrom(LESSON_ANSWER)
                    .where(LESSON_ANSWER.PUPIL_ID.eq(pupilId))
                    .execute();
        });
    }
}
