package org.sanwu.app.window.engine;

import java.util.List;
import org.sanwu.analysis.engine.review.Reviewer;
import org.sanwu.analysis.engine.review.TurningPoint;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.app.text.ReviewWords;
import org.sanwu.app.text.Text;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.lesson.marks.Question;
import org.sanwu.puzzles.puzzle.Goal;

/** Turning points as a lesson, in which each asks for a better move than the one played. */
final class MistakeLesson {
    private MistakeLesson() {}

    /** It searches each position for the moves that are good enough, so it is not for the event thread. */
    static Lesson of(Chapter game, List<TurningPoint> points, Reviewer reviewer) {
        List<Chapter> chapters = points.stream()
                .map(point -> chapter(game.at(point.path()).moveNumber(), point, reviewer.goodMoves(point)))
                .toList();
        return Lesson.of(Study.of(Text.of("review.retry"), chapters));
    }

    private static Chapter chapter(int moveNumber, TurningPoint point, List<Move> good) {
        ReviewWords words = new ReviewWords(Text.language());
        // Where the result was at stake the judge decides, and these answers serve only if it cannot.
        Goal goal = point.lapse().isProved() ? Goal.KEEP : new Goal(Goal.Kind.MARKED, 0);
        Question question = new Question(
                Text.of("review.exercise.prompt", point.side(), point.played()),
                words.hint(point),
                Text.of("review.exercise.otherwise"),
                goal);
        Chapter chapter = Chapter.of(Text.of("review.exercise.title", moveNumber), point.position())
                .annotate(MovePath.ROOT, question::putInto);
        for (Move move : good) {
            chapter = chapter.add(MovePath.ROOT, move)
                    .annotate(MovePath.ROOT.then(move), notes -> Question.markAnswer(notes, true));
        }
        String reply = Text.of("review.exercise.played", words.mistake(point));
        return chapter.addLine(MovePath.ROOT, point.lapse().played().moves())
                .annotate(MovePath.ROOT.then(point.played()), notes -> notes.withAfter(reply));
    }
}
