package org.sanwu.puzzles.homework;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.home.Database;
import org.sanwu.db.homework.AnswerRow;
import org.sanwu.db.homework.Assignment;
import org.sanwu.db.homework.HomeworkStore;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.training.Pupil;
import org.sanwu.puzzles.training.Pupils;

/** Judges the codes that are handed in, and enters them. It is for one piece of work, off the event thread. */
public final class Inbox {
    private final Database database;
    private final HomeworkStore store;
    private final Assignments assignments;
    private final Pupils pupils;
    private final Judge judge;
    private final Map<Assignment, Marker> markers = new HashMap<>();

    public Inbox(Database database, Judge judge) {
        this.database = database;
        this.judge = judge;
        store = new HomeworkStore(database);
        assignments = new Assignments(database);
        pupils = new Pupils(database);
    }

    /** Takes each code, whole or not at all, for the assignment that it names. */
    public List<Receipt> receive(List<Code> codes) {
        Monitor monitor = judge.values().monitor();
        List<Receipt> receipts = new ArrayList<>();
        for (Code code : codes) {
            monitor.throwIfCancelled();
            monitor.progress((double) receipts.size() / codes.size());
            receipts.add(unlessRefused(code.context(), () -> receive(code.read())));
        }
        return receipts;
    }

    private Receipt receive(HandIn handIn) {
        List<Pupil> called = pupils.called(handIn.name());
        if (called.size() == 1) return receive(handIn, called.get(0));
        return assignment(handIn).isPresent()
                ? new Receipt.UnknownName(handIn, Likeness.likeliest(handIn.name(), pupils.inClass()))
                : new Receipt.Refused(handIn.name(), HomeworkFault.UNKNOWN_ASSIGNMENT.with());
    }

    /** Takes a code as this pupil's, whatever name it bears. */
    public Receipt receive(HandIn handIn, Pupil pupil) {
        return unlessRefused(handIn.name(), () -> {
            Assignment assignment = assignment(handIn).orElseThrow(HomeworkFault.UNKNOWN_ASSIGNMENT::exception);
            List<AnswerRow> marked = markers.computeIfAbsent(
                            assignment, given -> new Marker(assignments.tasks(given), judge))
                    .mark(pupil, handIn);
            return new Receipt.Counted(
                    pupil, assignment, database.writeAndGet(sql -> enter(assignment, pupil, marked)));
        });
    }

    private static Receipt unlessRefused(String whose, Supplier<Receipt> work) {
        try {
            return work.get();
        } catch (FaultException e) {
            // A failing database or table is no fault of one code.
            if (!(e.fault().reason() instanceof HomeworkFault) && !Judge.isUndecided(e)) throw e;
            return new Receipt.Refused(whose, e.fault());
        }
    }

    private Optional<Assignment> assignment(HandIn handIn) {
        return assignments.all().stream()
                .filter(given -> given.id() == handIn.assignment())
                .findFirst();
    }

    private boolean enter(Assignment assignment, Pupil pupil, List<AnswerRow> marked) {
        Map<Integer, AnswerRow> entered = store.answers(assignment.id(), pupil.id()).stream()
                .collect(Collectors.toMap(AnswerRow::task, row -> row));
        List<AnswerRow> news = marked.stream()
                .filter(row -> replaces(row, entered.get(row.task())))
                .toList();
        store.save(assignment.id(), news);
        return !news.isEmpty();
    }

    /** The first result at a task stands, so that starting afresh in another browser wipes out no miss. */
    private static boolean replaces(AnswerRow answer, @Nullable AnswerRow earlier) {
        if (earlier == null || answer.events().startsWith(earlier.events() + " ")) return true;
        return earlier.result().equals(TaskResult.BEGUN.name())
                && !answer.result().equals(earlier.result());
    }
}
