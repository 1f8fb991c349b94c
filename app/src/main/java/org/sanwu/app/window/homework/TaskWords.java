package org.sanwu.app.window.homework;

import org.sanwu.app.publish.Markdown;
import org.sanwu.app.publish.Wording;
import org.sanwu.app.text.Text;
import org.sanwu.puzzles.homework.Gradebook;
import org.sanwu.puzzles.homework.TaskResult;
import org.sanwu.puzzles.lesson.playback.Tour;
import org.sanwu.puzzles.sets.PuzzlePgn;

/** How the tasks of an assignment are named. */
final class TaskWords {
    private TaskWords() {}

    /** The number that the pupils see, with the title of the task's chapter if it has one. */
    static String name(Gradebook book, int task) {
        Tour.Stop stop = book.tasks().get(task);
        boolean underHeading = stop.chapter().title().isBlank() && !PuzzlePgn.isPuzzle(stop.chapter());
        String title = underHeading ? stop.section().title() : stop.chapter().title();
        return Text.of("homework.task", task + 1) + (title.isBlank() ? "" : " · " + title);
    }

    static String prompt(Tour.Stop task) {
        return Markdown.plain(new Wording(Text.language())
                .prompt(task.question().orElseThrow(), task.place().position()));
    }

    static String misses(Gradebook book, int task) {
        return Text.of(
                "homework.misses",
                book.count(task, TaskResult::isMiss),
                book.count(task, result -> result != TaskResult.NOT_TRIED));
    }
}
