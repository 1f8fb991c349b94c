package org.sanwu.db.homework;

import static org.sanwu.db.schema.Tables.ASSIGNMENT;
import static org.sanwu.db.schema.Tables.HOMEWORK_ANSWER;

import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import org.jooq.BatchBindStep;
import org.jooq.Condition;
import org.jooq.Records;
import org.sanwu.db.home.Database;

/** The assignments and answers in the database. */
public record HomeworkStore(Database database) {

    /** The latest first. */
    public List<Assignment> assignments() {
        return database.read(sql -> sql.select(ASSIGNMENT.ID, ASSIGNMENT.TITLE, ASSIGNMENT.GIVEN_AT)
                .from(ASSIGNMENT)
                .orderBy(ASSIGNMENT.GIVEN_AT.desc(), ASSIGNMENT.ID)
                .fetch(row ->
                        new Assignment(row.value1(), row.value2(), row.value3().toInstant())));
    }

    public Optional<String> pgn(int assignment) {
        return database.read(sql -> sql.select(ASSIGNMENT.PGN)
                .from(ASSIGNMENT)
                .where(ASSIGNMENT.ID.eq(assignment))
                .fetchOptional(ASSIGNMENT.PGN));
    }

    public void add(Assignment assignment, String pgn) {
        database.write(sql -> sql.insertInto(ASSIGNMENT)
                .values(assignment.id(), assignment.title(), assignment.given().atOffset(ZoneOffset.UTC), pgn)
                .execute());
    }

    /** Removes an assignment with its answers. */
    public void delete(int assignment) {
        database.write(sql ->
                sql.deleteFrom(ASSIGNMENT).where(ASSIGNMENT.ID.eq(assignment)).execute());
    }

    public List<AnswerRow> answers(int assignment) {
        return answers(HOMEWORK_ANSWER.ASSIGNMENT_ID.eq(assignment));
    }

    public List<AnswerRow> answers(int assignment, String pupilId) {
        return answers(handedIn(assignment, pupilId));
    }

    public void deleteAnswers(int assignment, String pupilId) {
        database.write(sql -> sql.deleteFrom(HOMEWORK_ANSWER)
                .where(handedIn(assignment, pupilId))
                .execute());
    }

    private static Condition handedIn(int assignment, String pupilId) {
        return HOMEWORK_ANSWER.ASSIGNMENT_ID.eq(assignment).and(HOMEWORK_ANSWER.PUPIL_ID.eq(pupilId));
    }

    private List<AnswerRow> answers(Condition which) {
        return database.read(sql -> sql.select(
                        HOMEWORK_ANSWER.PUPIL_ID,
                        HOMEWORK_ANSWER.TASK,
                        HOMEWORK_ANSWER.EVENTS,
                        HOMEWORK_ANSWER.RESULT,
                        HOMEWORK_ANSWER.MISTAKES)
                .from(HOMEWORK_ANSWER)
                .where(which)
                .fetch(Records.mapping(AnswerRow::new)));
    }

    /** Stores answers, each in the place of any by the same pupil to the same task. */
    public void save(int assignment, List<AnswerRow> answers) {
        if (answers.isEmpty()) return;
        database.write(sql -> {
            BatchBindStep batch = sql.batch(
                    "MERGE INTO homework_answer (assignment_id, pupil_id, task, events, result, mistakes) VALUES (?, ?, ?, ?, ?, ?)");
            for (AnswerRow row : answers) {
                batch = batch.bind(assignment, row.pupilId(), row.task(), row.events(), row.result(), row.mistakes());
            }
            batch.execute();
        });
    }
}
