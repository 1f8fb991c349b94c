package org.sanwu.puzzles.homework;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.db.homework.AnswerRow;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.judging.Verdict;
import org.sanwu.puzzles.lesson.playback.Task;
import org.sanwu.puzzles.lesson.playback.Tour;
import org.sanwu.puzzles.training.Pupil;

/**
 * Plays through what a pupil did at each task, and judges every move anew. A code claims no result: its events only
 * say that a hint or the answer was shown, or which move was played.
 */
final class Marker {
    private static final int HINT = 1;
    private static final int ANSWER = 2;
    private static final int RESTART = 3;
    /** From here on, two numbers for each legal move: it stayed on the board, or it was taken back. */
    private static final int FIRST_MOVE = 4;

    private final List<Tour.Stop> tasks;
    private final Judge judge;
    /** Most pupils play the same few moves. */
    private final Map<Try, Verdict> verdicts = new HashMap<>();

    private record Try(int task, MovePath line) {}

    Marker(List<Tour.Stop> tasks, Judge judge) {
        this.tasks = tasks;
        this.judge = judge;
    }

    /** A row for each task that was tried; throws {@link HomeworkFault#DOES_NOT_FIT}. */
    List<AnswerRow> mark(Pupil pupil, HandIn handIn) {
        if (handIn.events().size() > tasks.size()) throw HomeworkFault.DOES_NOT_FIT.exception();
        List<AnswerRow> rows = new ArrayList<>();
        for (int task = 0; task < handIn.events().size(); task++) {
            List<Integer> events = handIn.events().get(task);
            if (events.isEmpty()) continue;
            Set<String> mistakes = new LinkedHashSet<>();
            TaskResult end = replay(task, events, mistakes);
            rows.add(new AnswerRow(
                    pupil.id(),
                    task,
                    events.stream().map(String::valueOf).collect(Collectors.joining(" ")),
                    (mistakes.isEmpty() ? end : TaskResult.MISSED).name(),
                    String.join(",", mistakes)));
        }
        return rows;
    }

    /** How the task ended, mistakes apart. */
    private TaskResult replay(int number, List<Integer> events, Set<String> mistakes) {
        Task start = Task.of(tasks.get(number).place());
        Task task = start;
        TaskResult solved = TaskResult.SOLVED;
        // A task also ends with a right move after which too little can be proved.
        BooleanSupplier endsThere = () -> false;
        for (int event : events) {
            if (event == ANSWER) return TaskResult.SHOWN;
            if (event == HINT) solved = TaskResult.HINTED;
            if (event == RESTART) task = start;
            if (event < FIRST_MOVE) continue;
            Move move = move(task.position(), (event - FIRST_MOVE) / 2);
            boolean stayed = event % 2 == 0;
            if (task.position().turn() == task.side()) {
                Task before = task;
                MovePath line = task.line().then(move);
                Verdict verdict =
                        verdicts.computeIfAbsent(new Try(number, line), unused -> before.verdict(judge, move));
                if (verdict.isMistake()) mistakes.add(line.toString());
                if (!stayed) continue;
                if (!verdict.passes()) break;
                endsThere = () -> before.answer(judge, verdict).next().isDone();

            } else {
                endsThere = () -> false;
            }
            task = task.after(move);
            if (task.isDone()) return solved;
        }
        return endsThere.getAsBoolean() ? solved : TaskResult.BEGUN;
    }

    private static Move move(Position position, int index) {
        List<Move> legal = position.legalMoves();
        if (index >= legal.size()) throw HomeworkFault.DOES_NOT_FIT.exception();
        return legal.get(index);
    }
}
