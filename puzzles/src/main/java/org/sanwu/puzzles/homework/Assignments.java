package org.sanwu.puzzles.homework;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.db.home.Database;
import org.sanwu.db.homework.Assignment;
import org.sanwu.db.homework.HomeworkStore;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.lesson.playback.Tour;
import org.sanwu.puzzles.training.Pupil;
import org.sanwu.puzzles.training.Pupils;

/** The assignments of a data folder. Every method goes to the database. */
public final class Assignments {
    private final Database database;
    private final HomeworkStore store;

    public Assignments(Database database) {
        this.database = database;
        store = new HomeworkStore(database);
    }

    /** The latest first. */
    public List<Assignment> all() {
        return store.assignments();
    }

    /** Assigns a copy of a study under its title; throws {@link HomeworkFault#NO_TASKS}. */
    public Assignment give(Study study) {
        Lesson lesson = Lesson.of(study);
        if (new Tour(lesson).questions().isEmpty()) throw HomeworkFault.NO_TASKS.exception();
        Assignment assignment = new Assignment(
                ThreadLocalRandom.current().nextInt(),
                study.title(),
                Instant.now().truncatedTo(ChronoUnit.MILLIS));
        store.add(assignment, Pgn.write(lesson.study()));
        return assignment;
    }

    /** Removes an assignment with all that was handed in. */
    public void delete(Assignment assignment) {
        store.delete(assignment.id());
    }

    /** Forgets what one pupil has handed in, so that another code can count in its place. */
    public void discard(Assignment assignment, Pupil pupil) {
        store.deleteAnswers(assignment.id(), pupil.id());
    }

    /** The lesson as it was assigned. */
    public Lesson lesson(Assignment assignment) {
        return new Lesson(
                Pgn.read(store.pgn(assignment.id()).orElseThrow(HomeworkFault.UNKNOWN_ASSIGNMENT::exception)));
    }

    /** Codes and stored answers name a task by its place in this list, so its order must never change. */
    List<Tour.Stop> tasks(Assignment assignment) {
        return new Tour(lesson(assignment)).questions();
    }

    public Gradebook gradebook(Assignment assignment) {
        return new Gradebook(
                assignment, new Pupils(database).inClass(), tasks(assignment), store.answers(assignment.id()));
    }
}
