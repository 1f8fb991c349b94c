package org.sanwu.puzzles.lesson.playback;

import java.util.List;
import java.util.Optional;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.judging.Verdict;
import org.sanwu.puzzles.lesson.check.AnswerKey;
import org.sanwu.puzzles.lesson.marks.Question;
import org.sanwu.puzzles.puzzle.Goal;

/**
 * A question on the way to its end, which may take several moves.
 *
 * @param left what is still to do; nothing once the goal is met
 */
public record Task(Place place, Position position, Optional<Goal> left) {
    public static Task of(Place place) {
        return new Task(place, place.position(), Question.at(place).map(Question::goal));
    }

    public Side side() {
        return place.position().turn();
    }

    public boolean isDone() {
        return left.isEmpty();
    }

    public Verdict verdict(Judge judge, Move move) {
        return position.equals(place.position())
                ? AnswerKey.of(place, Question.at(place).orElseThrow(), judge).answer(move)
                : judge.judge(position, left.orElseThrow(), move);
    }

    /** After a move that has passed. */
    public Task after(Verdict verdict) {
        return new Task(
                place,
                position.play(verdict.move()),
                left.flatMap(goal -> goal.after(position, List.of(verdict.move()))));
    }

    /** After a move of the other side. */
    public Task afterReply(Move move) {
        return new Task(place, position.play(move), left);
    }
}
