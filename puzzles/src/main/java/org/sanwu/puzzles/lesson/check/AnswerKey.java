package org.sanwu.puzzles.lesson.check;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.values.Mirrors;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.judging.Verdict;
import org.sanwu.puzzles.lesson.marks.Question;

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

    /** Works out the key, which may take seconds beyond the tables. */
    public static AnswerKey of(Place place, Question question, Judge judge) {
        List<Move> legal = place.position().legalMoves();
        try {
            return new AnswerKey(
                    true,
                    legal.stream()
                            .map(move -> judge.judge(place.position(), question.goal(), move))
                            .toList());
        } catch (FaultException e) {
            if (!Judge.isUndecided(e)) throw e;
            Set<Move> marked = marked(place);
            return new AnswerKey(
                    false,
                    legal.stream()
                            .map(move -> Verdict.of(
                                    move, marked.contains(move) ? Verdict.Kind.RIGHT : Verdict.Kind.NOT_ASKED, 0))
                            .toList());
        }
    }

    /** The author's answers, and in a symmetric position their mirror images. */
    private static Set<Move> marked(Place place) {
        return place.children().stream()
                .filter(Question::isAnswer)
                .flatMap(answer -> Mirrors.of(place.position(), answer.move()).stream())
                .collect(Collectors.toSet());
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
}
