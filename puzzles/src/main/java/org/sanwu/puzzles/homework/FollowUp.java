package org.sanwu.puzzles.homework;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.lesson.marks.Question;
import org.sanwu.puzzles.lesson.playback.Task;

/** The lesson that goes over what a class missed. */
public final class FollowUp {
    private static final int MOST_TASKS = 10;
    private static final int MOST_MISTAKES = 4;

    private FollowUp() {}

    /**
     * A chapter for each of the most missed tasks, of which there must be one, with the commonest mistakes and what
     * punishes them as variations.
     *
     * @param heading a chapter's title, given its task
     * @param remark what is said of a mistake, given how many made it
     */
    public static Study of(
            Gradebook book, Judge judge, String title, IntFunction<String> heading, IntFunction<String> remark) {
        List<Chapter> chapters = new ArrayList<>();
        for (int task : book.mostMissed().stream().limit(MOST_TASKS).toList()) {
            Place question = book.tasks().get(task).place();
            Chapter chapter = alone(question).withTitle(heading.apply(task));
            for (Gradebook.Mistake mistake :
                    book.mistakes(task).stream().limit(MOST_MISTAKES).toList()) {
                String said = remark.apply(mistake.pupils().size());
                chapter = with(chapter, mistake.line(), refutation(question, mistake, judge), said);
            }
            chapters.add(chapter);
        }
        return Study.of(title, chapters);
    }

    /** The question and its solution, which ends where the next question is asked. */
    private static Chapter alone(Place question) {
        Chapter chapter = Lesson.alone(question, false);
        for (Place place : chapter.top().walk()) {
            if (place.isRoot()
                    || Question.at(place).isEmpty()
                    || chapter.find(place.path()).isEmpty()) continue;
            for (Place answer : place.children()) chapter = chapter.delete(answer.path());
            chapter = chapter.annotate(place.path(), Question::removeFrom);
        }
        return chapter;
    }

    private static List<Move> refutation(Place question, Gradebook.Mistake mistake, Judge judge) {
        Task task = Task.of(question);
        for (Move move : mistake.line().parent().moves()) task = task.after(move);
        return task.isDone() ? List.of() : task.verdict(judge, mistake.move()).refutation();
    }

    private static Chapter with(Chapter chapter, MovePath line, List<Move> refutation, String remark) {
        Place known = chapter.nearest(line);
        // At the end of the main line, the mistake would read as the solution.
        if (known.isMainLine() && known.children().isEmpty()) return chapter;
        Chapter added = chapter.addLine(MovePath.ROOT, line.moves()).addLine(line, refutation);
        if (known.isRoot() && line.length() > 1)
            added = added.annotate(MovePath.ROOT.then(line.moves().get(0)), notes -> Question.markAnswer(notes, true));
        // Before the move, since a comment after it would replace the question's own reply.
        return added.annotate(line, notes -> notes.withBefore(remark));
    }
}
