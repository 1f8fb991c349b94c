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
import org.sanwu.analysis.studies.tree.Address;
import org.sanwu.db.progress.Progress;
import org.sanwu.puzzles.judging.Verdict;
import org.sanwu.puzzles.lesson.check.AnswerKey;
import org.sanwu.puzzles.lesson.marks.Question;

/**
 * A lesson being gone through: the stop on show, and what has happened at its questions. It needs no window, and
 * belongs to one thread.
 */
public final class Playback {
    private final Tour tour;
    private final List<Tour.Stop> questions;
    private final Map<String, Boolean> solved;
    private final Set<String> aided = new HashSet<>();
    private final Map<String, AnswerKey> revealed = new HashMap<>();
    private int index;
    private boolean hinted;
    private @Nullable Attempt attempt;

    /** An answer whose verdict is on show, and the stop of its question. */
    public record Attempt(Tour.Stop asked, Verdict answer) {
        /** Whether the lesson lacks the move, so that its position is no stop of the tour. */
        public boolean offTour() {
            return asked.place().child(answer.move()).isEmpty();
        }
    }

    /** Begins at a stop, with the questions that were solved earlier as in {@link Progress#solved()}. */
    public Playback(Tour tour, int start, Map<String, Boolean> solved) {
        this.tour = tour;
        this.solved = new HashMap<>(solved);
        questions = tour.questions();
        index = start;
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

    public Optional<Attempt> attempt() {
        return Optional.ofNullable(attempt);
    }

    /** The question that can be answered now. */
    public Optional<Question> question() {
        return attempt != null && attempt.offTour() ? Optional.empty() : stop().question();
    }

    /** Whether going on would give away an answer that has been neither found nor asked for. */
    public boolean isHeld() {
        String id = stop().questionId();
        return question().isPresent() && !solved.containsKey(id) && !revealed.containsKey(id);
    }

    public boolean isHinted() {
        return hinted;
    }

    /** The key to the question on show, once it has been asked for. */
    public Optional<AnswerKey> revealed() {
        return question().map(asked -> revealed.get(stop().questionId()));
    }

    public void hint() {
        hinted = true;
        aided.add(stop().questionId());
    }

    public void reveal(AnswerKey key) {
        revealed.put(stop().questionId(), key);
        aided.add(stop().questionId());
    }

    /** Answers the question on show, and goes to that move if the lesson has it. */
    public void answer(Verdict answer) {
        Tour.Stop asked = stop();
        if (answer.passes()) solved.putIfAbsent(asked.questionId(), !aided.contains(asked.questionId()));
        else if (!answer.isSlow()) aided.add(asked.questionId());
        follow(answer.move());
        attempt = new Attempt(asked, answer);
    }

    /** Goes to the node that this move leads to, and tells whether the lesson has one. */
    public boolean follow(Move move) {
        OptionalInt found = tour.find(
                new Address(stop().chapter().id(), stop().place().path().then(move)));
        found.ifPresent(this::goTo);
        return found.isPresent();
    }

    public void goTo(int stop) {
        index = stop;
        hinted = false;
        attempt = null;
    }

    /** Where a step leads: back to the question after a wrong move that goes no further. */
    public OptionalInt next() {
        boolean again =
                attempt != null && attempt.offTour() && !attempt.answer().passes();
        return again ? OptionalInt.of(index) : tour.next(index);
    }

    public OptionalInt previous() {
        return attempt != null && attempt.offTour() ? OptionalInt.of(index) : tour.previous(index);
    }

    /** For a solved question, whether it was solved at the first try and without help. */
    public Optional<Boolean> solved(Tour.Stop question) {
        return Optional.ofNullable(solved.get(question.questionId()));
    }

    public List<Tour.Stop> questions() {
        return questions;
    }
}
