package org.sanwu.puzzles.lesson.playback;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.db.progress.Progress;

/**
 * A lesson being gone through: the stop on show, and what has happened at its questions. It stays at a question's stop
 * for all the moves of its {@link Task}. It needs no window, and belongs to one thread.
 */
public final class Playback {
    private final Tour tour;
    private final Map<String, Boolean> solved;
    private final Set<String> aided;
    private final Set<String> givenAway;
    private int index;
    private @Nullable Task task;
    private Task.@Nullable Step step;
    private Task.@Nullable Answers hinted;
    private Task.@Nullable Answers revealed;
    private MovePath whatIf = MovePath.ROOT;

    /** Begins at a stop, with what has happened at the questions earlier. */
    public Playback(Tour tour, int start, Progress earlier) {
        this.tour = tour;
        solved = new HashMap<>(earlier.solved());
        aided = new HashSet<>(earlier.aided());
        givenAway = new HashSet<>(earlier.shown());
        goTo(start);
    }

    public Tour tour() {
        return tour;
    }

    public int index() {
        return index;
    }

    public Tour.Stop stop() {
        return tour.stop(index);
    }

    /** The answer whose verdict is on show. */
    public Optional<Task.Step> step() {
        return Optional.ofNullable(step);
    }

    /** The task that waits for a move now. */
    public Optional<Task> task() {
        return Optional.ofNullable(task).filter(open -> !open.isDone() && !hasFailed() && whatIf.isRoot());
    }

    /** Whether a move that did not pass is on the board. */
    public boolean hasFailed() {
        return step != null && !step.verdict().passes();
    }

    /** The position on the board. */
    public Position position() {
        return whatIf.end(scripted());
    }

    /** The position from which a "what if?" starts. */
    public Position scripted() {
        return step().map(Task.Step::shown)
                .or(() -> Optional.ofNullable(task))
                .map(Task::position)
                .orElse(stop().place().position());
    }

    /** Whether going on would give away an answer that has been neither found nor asked for. */
    public boolean isHeld() {
        return task().isPresent() && isOpen(stop());
    }

    private boolean isOpen(Tour.Stop question) {
        return !solved.containsKey(question.questionId()) && !givenAway.contains(question.questionId());
    }

    /** Whether this question's answer was shown before it was solved, so that playing it counts for nothing. */
    public boolean isGivenAway() {
        return givenAway.contains(stop().questionId());
    }

    /** Whether the pupil has had a hint or made a mistake at this question. */
    public boolean isAided() {
        return aided.contains(stop().questionId());
    }

    /** The answers that the hint on show speaks of. */
    public Optional<Task.Answers> hinted() {
        return task().map(open -> hinted);
    }

    /** The answers to the task on show, once they have been asked for. */
    public Optional<Task.Answers> revealed() {
        return task().map(open -> revealed);
    }

    public void hint(Task.Answers answers) {
        hinted = answers;
        aided.add(stop().questionId());
    }

    public void reveal(Task.Answers answers) {
        revealed = answers;
        if (!solved.containsKey(stop().questionId())) givenAway.add(stop().questionId());
    }

    /** Takes a step in the task on show. */
    public void answer(Task.Step taken) {
        String id = stop().questionId();
        if (taken.verdict().isMistake()) aided.add(id);
        if (taken.next().isDone() && !isGivenAway()) solved.putIfAbsent(id, !isAided());
        if (taken.verdict().passes()) withdrawHelp();
        step = taken;
        task = taken.next();
    }

    private void withdrawHelp() {
        hinted = null;
        revealed = null;
    }

    /** Takes back the move that did not pass. */
    public void retry() {
        step = null;
        whatIf = MovePath.ROOT;
    }

    /** Plays a move that answers no task: to its stop if the lesson has one, and else as a "what if?". */
    public void play(Move move) {
        Optional<Place> here =
                step == null ? Optional.of(stop().place()) : step.shown().written();
        Optional<Place> there = here.filter(place -> whatIf.isRoot()).flatMap(place -> place.child(move));
        if (there.isEmpty()) whatIf = whatIf.then(move);
        else goTo(tour.find(stop(), there.get()));
    }

    /** The moves that have been tried outside the lesson. */
    public List<Move> whatIf() {
        return whatIf.moves();
    }

    /** Takes back the last move of the "what if?". */
    public void takeBack() {
        whatIf = whatIf.parent();
    }

    /** Returns from the "what if?" to where it began. */
    public void resume() {
        whatIf = MovePath.ROOT;
    }

    public void goTo(int stop) {
        index = stop;
        task = stop().question().isPresent() ? Task.of(stop().place()) : null;
        retry();
        withdrawHelp();
    }

    /** Where a step leads. After a move that did not pass, only to what the lesson makes of that move. */
    public OptionalInt next() {
        if (step != null) return tour.after(index, step);
        return tour.next(index);
    }

    /** Where a step back leads: from within a task to its start, and never into a solution that is still hidden. */
    public OptionalInt previous() {
        if (step != null || (task != null && !task.line().isRoot())) return OptionalInt.of(index);
        OptionalInt previous = tour.previous(index);
        OptionalInt question = previous.isPresent() ? tour.questionAbove(previous.getAsInt()) : previous;
        return question.isPresent() && isOpen(tour.stop(question.getAsInt())) ? question : previous;
    }

    /** For a solved question, whether it was solved at the first try and without help. */
    public Optional<Boolean> solved(Tour.Stop question) {
        return Optional.ofNullable(solved.get(question.questionId()));
    }

    public List<Tour.Stop> questions() {
        return tour.questions();
    }
}
