package org.sanwu.puzzles.homework;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.puzzles.lesson.marks.BoardTurn;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.lesson.marks.Question;

/** The lesson that goes over what a class missed. */
public final class FollowUp {
    private static final int MOST_TASKS = 10;

    private FollowUp() {}

    /**
     * A chapter for each of the most missed tasks, of which there must be one, with the class's mistakes as variations.
     *
     * @param heading a chapter's title, given its task
     * @param remark what is said of a mistake, given how many made it
     */
    public static Study of(Gradebook book, String title, IntFunction<String> heading, IntFunction<String> remark) {
        List<Chapter> chapters = new ArrayList<>();
        for (int task : book.mostMissed().stream().limit(MOST_TASKS).toList()) {
            Chapter chapter = alone(book.tasks().get(task).place()).withTitle(heading.apply(task));
            for (Gradebook.Mistake mistake : book.mistakes(task))
                chapter = with(
                        chapter, mistake.line(), remark.apply(mistake.pupils().size()));
            chapters.add(chapter);
        }
        return Study.of(title, chapters);
    }

    /** The question and its solution, which ends where the next question is asked. */
    private static Chapter alone(Place question) {
        Chapter chapter =
                BoardTurn.keep(Lesson.setContinues(Chapter.of("", question.node()), false), BoardTurn.of(question));
        for (Place place : chapter.top().walk()) {
            if (place.isRoot()
                    || Question.at(place).isEmpty()
                    || chapter.find(place.path()).isEmpty()) continue;
            for (Place answer : place.children()) chapter = chapter.delete(answer.path());
            chapter = chapter.annotate(place.path(), Question::removeFrom);
        }
        return chapter;
    }

    private static Chapter with(Chapter chapter, MovePath line, String remark) {
        Place known = chapter.nearest(line);
        // At the end of the main line, the mistake would read as the solution.
        if (known.isMainLine() && known.children().isEmpty()) return chapter;
        Chapter added = chapter.addLine(MovePath.ROOT, line.moves());
        if (known.isRoot() && line.length() > 1)
            added = added.annotate(MovePath.ROOT.then(line.moves().get(0)), notes -> Question.markAnswer(notes, true));
        // Before the move, since a comment after it would replace the question's own reply.
        return added.annotate(line, notes -> notes.withBefore(remark));
    }
}
