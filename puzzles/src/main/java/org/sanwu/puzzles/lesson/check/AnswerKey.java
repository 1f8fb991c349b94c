package org.sanwu.puzzles.lesson.check;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.values.Mirrors;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.judging.Verdict;
import org.sanwu.puzzles.judging.Verdict.Kind;
import org.sanwu.puzzles.lesson.marks.Question;
import org.sanwu.puzzles.puzzle.Goal;

/**
 * The verdict on every legal answer to a question.
 *
 * @param proved whether the judge decided; if not, the author's answers did
 * @param answers in alphabetical order
 */
public record AnswerKey(boolean proved, List<Verdict> answers) {
    public AnswerKey {
        answers = List.copyOf(answers);
    }

    /** Works out the key to the question at a place, which may take seconds beyond the tables. */
    public static AnswerKey of(Place place, Judge judge) {
        Goal goal = Question.at(place).orElseThrow().goal();
        return Judge.ifDecided(() -> of(true, place.position(), move -> judge.judge(place.position(), goal, move)))
                .orElseGet(() -> marked(place));
    }

    public static AnswerKey of(boolean proved, Position position, Function<Move, Verdict> verdict) {
        return new AnswerKey(proved, position.legalMoves().stream().map(verdict).toList());
    }

    /** The author's answers, and in a symmetric position their mirror images. */
    public static AnswerKey marked(Place place) {
        Set<Move> right = place.children().stream()
                .filter(Question::isAnswer)
                .flatMap(answer -> Mirrors.of(place.position(), answer.move()).stream())
                .collect(Collectors.toSet());
        return of(
                false,
                place.position(),
                move -> Verdict.of(move, right.contains(move) ? Kind.RIGHT : Kind.NOT_ASKED, 0));
    }

    /** The verdict on a legal move. */
    public Verdict answer(Move move) {
        return answers.stream()
                .filter(answer -> answer.move().equals(move))
                .findFirst()
                .orElseThrow();
    }

    public List<Move> right() {
        return answers.stream().filter(Verdict::passes).map(Verdict::move).toList();
    }

    /** Whether there is a choice, and no way to go wrong. */
    public boolean acceptsAll() {
        return answers.size() > 1 && answers.stream().allMatch(Verdict::passes);
    }
}
