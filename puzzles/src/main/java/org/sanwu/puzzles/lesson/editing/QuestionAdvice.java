package org.sanwu.puzzles.lesson.editing;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.judging.Verdict;
import org.sanwu.puzzles.lesson.check.AnswerKey;
import org.sanwu.puzzles.lesson.marks.Question;
import org.sanwu.puzzles.puzzle.Goal;

/** Where a question's key differs from what its author seems to mean. */
public record QuestionAdvice(Place place, Goal goal, AnswerKey key) {
    /** The plainest first, as a pupil would describe the answer. */
    private static final List<Goal> GOALS = List.of(
            Goal.winIn(1),
            new Goal(Goal.Kind.TAKE, 1),
            Goal.winIn(2),
            new Goal(Goal.Kind.SAFE, 1),
            Goal.winIn(3),
            new Goal(Goal.Kind.TAKE, 2),
            new Goal(Goal.Kind.SAFE, 2),
            new Goal(Goal.Kind.GAIN, 2),
            new Goal(Goal.Kind.TAKE, 3),
            new Goal(Goal.Kind.GAIN, 3),
            Goal.KEEP,
            new Goal(Goal.Kind.QUICKEST, 0));

    /** A goal with the moves that it would accept. */
    public record Suggestion(Goal goal, List<Move> accepted) {}

    /** For a place that has a question. It may take seconds. */
    public static QuestionAdvice of(Place place, Judge judge) {
        return new QuestionAdvice(place, Question.at(place).orElseThrow().goal(), AnswerKey.of(place, judge));
    }

    /** The author's answers that a pupil would be told are wrong. */
    public List<Verdict> refusedAnswers() {
        return written(true).stream()
                .map(key::answer)
                .filter(verdict -> !verdict.passes())
                .toList();
    }

    /** The author's wrong moves that a pupil would be told are right. */
    public List<Move> acceptedMistakes() {
        return written(false).stream().filter(move -> key.answer(move).passes()).toList();
    }

    /** The moves that differ from an accepted answer only in their takes, are refused, and have no reply written. */
    public List<Move> refusedTwins() {
        Set<Move> stems = written(true).stream()
                .filter(move -> key.answer(move).passes())
                .map(QuestionAdvice::stem)
                .collect(Collectors.toSet());
        return key.answers().stream()
                .filter(verdict -> !verdict.passes())
                .map(Verdict::move)
                .filter(move -> stems.contains(stem(move)) && place.child(move).isEmpty())
                .toList();
    }

    /**
     * The plainest other goal that accepts all the author's answers, none of the wrong moves, and not every move. A
     * goal that the author chose is left alone while nothing is amiss with it. It may take seconds.
     */
    public Optional<Suggestion> suggestion(Judge judge) {
        boolean amiss = !refusedAnswers().isEmpty()
                || !acceptedMistakes().isEmpty()
                || key.acceptsAll()
                || !refusedTwins().isEmpty();
        boolean settled = goal.kind() == Goal.Kind.MARKED || (key.proved() && !goal.equals(Goal.KEEP));
        if (written(true).isEmpty() || (settled && !amiss)) return Optional.empty();
        return GOALS.stream()
                .filter(other -> Judge.ifDecided(() -> fits(other, judge)).orElse(false))
                .findFirst()
                .map(other -> new Suggestion(other, judge.solutions(place.position(), other)))
                .filter(found -> !key.proved() || !found.accepted().equals(key.right()));
    }

    private boolean fits(Goal other, Judge judge) {
        judge.values().monitor().throwIfCancelled();
        Predicate<Move> meets = move -> judge.meets(place.position(), other, move);
        return written(true).stream().allMatch(meets)
                && written(false).stream().noneMatch(meets)
                && judge.solutions(place.position(), other).size()
                        < key.answers().size();
    }

    private List<Move> written(boolean answers) {
        return place.children().stream()
                .filter(move -> Question.isAnswer(move) == answers)
                .map(Place::move)
                .toList();
    }

    private static Move stem(Move move) {
        return move.taking(List.of());
    }
}
