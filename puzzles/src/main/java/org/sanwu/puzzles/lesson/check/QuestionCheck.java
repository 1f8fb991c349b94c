package org.sanwu.puzzles.lesson.check;

import java.util.List;
import java.util.Optional;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.judging.Verdict;
import org.sanwu.puzzles.lesson.marks.LessonFault;
import org.sanwu.puzzles.lesson.marks.Question;
import org.sanwu.puzzles.puzzle.Goal;

/** Holds the author's answers and wrong moves against a question's key. */
record QuestionCheck(Place place, Judge judge, Remarks remarks) {

    /** Returns how many questions the node has: one or none. */
    int run() {
        Question.faults(place.annotations()).forEach(remarks::wrong);
        if (Question.of(place.annotations()).isEmpty()) return 0;
        if (place.position().result().isPresent()) remarks.wrong(LessonFault.QUESTION_AFTER_THE_END.with());
        else remarks.verify(place.position(), LessonRemark.Subject.QUESTION, this::check);
        return 1;
    }

    private void check() {
        AnswerKey key = AnswerKey.of(place, judge);
        List<Move> right = key.right();
        if (right.isEmpty()) {
            remarks.wrong(LessonFault.NO_RIGHT_ANSWER.with());
            return;
        }
        if (key.proved() && key.acceptsAll()) remarks.wrong(LessonFault.NO_WRONG_ANSWER.with());
        for (Place move : place.children()) {
            Verdict answer = key.answer(move.move());
            if (!Question.isAnswer(move)) {
                if (answer.passes()) remarks.at(move).wrong(LessonFault.WRONG_MOVE_IS_RIGHT.with());
            } else if (answer.passes()) {
                spoilt(move).ifPresent(remarks.at(move)::wrong);
            } else {
                remarks.at(move).wrong(LessonFault.ANSWER_IS_WRONG.with(answer, right));
            }
        }
        boolean markedAndKnown = Question.at(place).orElseThrow().goal().kind() == Goal.Kind.MARKED
                && judge.values().prove(place.position()).isPresent()
                && place.children().stream()
                        .filter(Question::isAnswer)
                        .allMatch(move -> judge.values().prove(move.position()).isPresent());
        if (!key.proved() && !markedAndKnown) remarks.doubt(place.position(), LessonRemark.Subject.QUESTION);
    }

    /** An answer can meet a goal such as taking a stone and still throw the game away. */
    private Optional<Fault> spoilt(Place move) {
        Values values = judge.values();
        return values.prove(place.position())
                .flatMap(before -> values.prove(move.position())
                        .filter(after -> after.seenBy(move.mover()).spoils(before))
                        .map(after -> LessonFault.ANSWER_SPOILS_RESULT.with(before, after)));
    }
}
