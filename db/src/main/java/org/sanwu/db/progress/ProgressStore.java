package org.sanwu.db.progress;

import static org.sanwu.db.schema.Tables.LESSON_ANSWER;
import static org.sanwu.db.schema.Tables.LESSON_BOOKMARK;
import static org.sanwu.db.schema.Tables.LESSON_HELP;

import java.util.Set;
import org.jooq.DSLContext;
import org.sanwu.db.home.Database;

/** The pupils' records in the database. A lesson is named by its study's key or its course's id. */
public record ProgressStore(Database database) {

    public Progress of(String pupilId, String lesson) {
        return database.read(sql -> new Progress(
                sql.selectFrom(LESSON_BOOKMARK)
                        .where(LESSON_BOOKMARK.PUPIL_ID.eq(pupilId), LESSON_BOOKMARK.LESSON.eq(lesson))
                        .fetchOptional(
                                row -> new Progress.Bookmark(row.getChapter(), row.getMoves(), row.getNotation())),
                sql.selectFrom(LESSON_ANSWER)
                        .where(LESSON_ANSWER.PUPIL_ID.eq(pupilId), LESSON_ANSWER.LESSON.eq(lesson))
                        .fetchMap(LESSON_ANSWER.QUESTION, LESSON_ANSWER.UNAIDED),
                helped(sql, pupilId, lesson, false),
                helped(sql, pupilId, lesson, true)));
    }

    private static Set<String> helped(DSLContext sql, String pupilId, String lesson, boolean shown) {
        return sql.selectFrom(LESSON_HELP)
                .where(LESSON_HELP.PUPIL_ID.eq(pupilId), LESSON_HELP.LESSON.eq(lesson), LESSON_HELP.SHOWN.eq(shown))
                .fetchSet(LESSON_HELP.QUESTION);
    }

    public void mark(String pupilId, String lesson, Progress.Bookmark place) {
        database.write(sql -> sql.insertInto(LESSON_BOOKMARK)
                .values(pupilId, lesson, place.chapter(), place.moves(), place.position())
                .onDuplicateKeyUpdate()
                .set(LESSON_BOOKMARK.CHAPTER, place.chapter())
                .set(LESSON_BOOKMARK.MOVES, place.moves())
                .set(LESSON_BOOKMARK.NOTATION, place.position())
                .execute());
    }

    /** Notes a right answer. Only the first counts, as the pupil knows the answer from then on. */
    public void solve(String pupilId, String lesson, String question, boolean unaided) {
        database.write(sql -> sql.insertInto(LESSON_ANSWER)
                .values(pupilId, lesson, question, unaided)
                .onDuplicateKeyIgnore()
                .execute());
    }

    /** Notes that the answer was shown, or else that the pupil has had a hint or made a mistake. */
    public void help(String pupilId, String lesson, String question, boolean shown) {
        database.write(sql -> sql.insertInto(LESSON_HELP)
                .values(pupilId, lesson, question, shown)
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
            sql.deleteFrom(LESSON_HELP)
                    .where(LESSON_HELP.PUPIL_ID.eq(pupilId), LESSON_HELP.LESSON.eq(lesson))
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
            sql.deleteFrom(LESSON_HELP).where(LESSON_HELP.PUPIL_ID.eq(pupilId)).execute();
        });
    }
}
