package org.sanwu.puzzles.lesson.marks;

import java.util.Optional;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.puzzles.puzzle.Goal;
import org.sanwu.puzzles.puzzle.Puzzle;

/** Turns puzzles into a lesson's questions. */
public final class PuzzleChapters {

    private PuzzleChapters() {}

    /** A chapter that asks the puzzle under the heading before it, with its solution as the line. */
    public static Chapter of(Puzzle puzzle) {
        Chapter chapter = Chapter.of(puzzle.title(), puzzle.position()).addLine(MovePath.ROOT, puzzle.solution());
        return Lesson.setContinues(ask(chapter, puzzle.goal()), true);
    }

    /** A chapter of a puzzle file with its goal as a question; any other chapter as it is. */
    static Chapter asked(Chapter chapter) {
        Optional<String> goal = chapter.header("Goal");
        if (goal.isEmpty() || chapter.top().stream().anyMatch(Lesson::isIllustrated)) return chapter;
        try {
            return Lesson.setContinues(ask(chapter, Goal.parse(goal.get())), true);
        } catch (FaultException anotherProgramsTag) {
            return chapter;
        }
    }

    private static Chapter ask(Chapter chapter, Goal goal) {

        return chapter.annotate(MovePath.ROOT, new Question("", "", "", goal)::putInto);
    }
}
