package org.sanwu.puzzles.lesson.check;

import java.util.List;
import java.util.Optional;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.puzzles.lesson.marks.Aim;
import org.sanwu.puzzles.lesson.marks.Question;

/**
 * The verdict on every legal answer to a question.
 *
 * @param proved whether the solver or the rules decided; if not, the author's answers did
 * @param answers in alphabetical order
 */
public record AnswerKey(boolean proved, List<Answer> answers) {
    public AnswerKey {
        answers = List.copyOf(answers);
    }

    /** Works out the key, which may take seconds beyond the tables. */
    public static AnswerKey of(Place place, Question question, Referee referee) {
        Position position = place.position();
        Aim aim = question.aim();
        Optional<List<Answer>> proved = switch (aim.kind()) {
            case RESULT, QUICKEST, DRAW, WIN -> new ValueAnswers(position, referee).judge(aim);
            case TAKE -> Optional.of(TakeAnswers.taking(position, aim.moves()));
            case SAFE -> Optional.of(TakeAnswers.safe(position, aim.moves()));
            case MARKED -> Optional.empty();
        };
        return new AnswerKey(proved.isPresent(), proved.orElseGet(() -> marked(place)));
    }

    private static List<Answer> marked(Place place) {
        return place.position().legalMoves().stream()
                .map(move -> Answer.of(
                        move,
                        place.child(move).filter(Question::isAnswer).isPresent()
                                ? Answer.Kind.RIGHT
                                : Answer.Kind.NOT_ASKED,
                        0))
                .toList();
    }

    /** The verdict on a legal move. */
    public Answer answer(Move move) {
        return answers.stream()
                .filter(answer -> answer.move().equals(move))
                .findFirst()
                .orElseThrow();
    }

    public List<Move> right() {
        return answers.stream().filter(Answer::isRight).map(Answer::move).toList();
    }
}
