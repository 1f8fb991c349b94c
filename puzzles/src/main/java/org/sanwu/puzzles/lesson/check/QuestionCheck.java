package org.sanwu.puzzles.lesson.check;

import java.util.List;
import java.util.Optional;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.puzzles.lesson.marks.Aim;
import org.sanwu.puzzles.lesson.marks.LessonFault;
import org.sanwu.puzzles.lesson.marks.Question;

/** Holds the author's answers and wrong moves against a question's key. */
final class QuestionCheck {
    private QuestionCheck() {}

    /** Returns how many questions the node has: one or none. */
    static int run(Place place, Referee referee, Remarks remarks) {
        Question.faults(place.annotations()).forEach(remarks::wrong);
        Optional<Question> question = Question.of(place.annotations());
        if (question.isEmpty()) return 0;
        if (place.position().result().isPresent()) remarks.wrong(LessonFault.QUESTION_AFTER_THE_END.with());
        else check(place, AnswerKey.of(place, question.get(), referee), referee, remarks);
        return 1;
    }

    private static void check(Place place, AnswerKey key, Referee referee, Remarks remarks) {
        List<Move> right = key.right();
        if (right.isEmpty()) {
            remarks.wrong(LessonFault.NO_RIGHT_ANSWER.with());
            return;
        }
        if (key.proved() && right.size() == key.answers().size() && right.size() > 1)
            remarks.wrong(LessonFault.NO_WRONG_ANSWER.with());
        for (Place move : place.children()) {
            Answer answer = key.answer(move.move());
            if (!Question.isAnswer(move)) {
                if (answer.isRight()) remarks.at(move).wrong(LessonFault.WRONG_MOVE_IS_RIGHT.with());
            } else if (answer.isRight()) {
                spoilt(move, referee).ifPresent(remarks.at(move)::wrong);
            } else {
                remarks.at(move).wrong(LessonFault.ANSWER_IS_WRONG.with(answer, right));
            }
        }
        boolean markedAndKnown = Question.at(place).orElseThrow().aim().kind() == Aim.Kind.MARKED
                && referee.worth(place.position()).isPresent()
                && place.children().stream()
                        .filter(Question::isAnswer)
                        .allMatch(move -> referee.worth(move.position()).isPresent());
        if (!key.proved() && !markedAndKnown) remarks.doubt(place.position(), LessonRemark.Subject.QUESTION);
    }

    /** An answer can meet an aim such as taking a stone and still throw the game away. */
    private static Optional<Fault> spoilt(Place move, Referee referee) {
        Side side = move.mover();
        return referee.worth(move.parent().position())
                .flatMap(before -> referee.worth(move.position())
                        .filter(after -> after.outcome(side) != before.outcome(side))
                        .map(after -> LessonFault.ANSWER_SPOILS_RESULT.with(before, after)));
    }
}
