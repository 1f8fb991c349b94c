package org.sanwu.puzzles.homework;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.db.homework.AnswerRow;
import org.sanwu.db.homework.Assignment;
import org.sanwu.puzzles.lesson.playback.Tour;
import org.sanwu.puzzles.training.Pupil;

/** How every pupil of the class did at every task of one assignment. Tasks are numbered from 0. */
public final class Gradebook {
    private final Assignment assignment;
    private final List<Pupil> pupils;
    private final List<Tour.Stop> tasks;
    /** By the pupil's id and the task, for those who have handed in. */
    private final Map<String, Map<Integer, AnswerRow>> answers;

    /**
     * A wrong move, and who played it.
     *
     * @param line the moves of both sides from the task's position, of which the last is the wrong one
     */
    public record Mistake(MovePath line, List<Pupil> pupils) {
        public Move move() {
            return line.moves().get(line.length() - 1);
        }
    }

    Gradebook(Assignment assignment, List<Pupil> pupils, List<Tour.Stop> tasks, List<AnswerRow> rows) {
        this.assignment = assignment;
        this.pupils = pupils;
        this.tasks = tasks;
        answers = rows.stream()
                .collect(Collectors.groupingBy(AnswerRow::pupilId, Collectors.toMap(AnswerRow::task, row -> row)));
    }

    public Assignment assignment() {
        return assignment;
    }

    public List<Pupil> pupils() {
        return pupils;
    }

    public List<Tour.Stop> tasks() {
        return tasks;
    }

    /** Whether nothing has changed between the readings of the two. */
    public boolean isSameAs(Gradebook other) {
        return assignment.equals(other.assignment) && pupils.equals(other.pupils) && answers.equals(other.answers);
    }

    public boolean hasHandedIn(Pupil pupil) {
        return answers.containsKey(pupil.id());
    }

    public TaskResult result(Pupil pupil, int task) {
        AnswerRow answer = answer(pupil, task);
        return answer == null ? TaskResult.NOT_TRIED : TaskResult.valueOf(answer.result());
    }

    private @Nullable AnswerRow answer(Pupil pupil, int task) {
        return answers.getOrDefault(pupil.id(), Map.of()).get(task);
    }

    /** How many tasks the pupil solved, with a hint or without. */
    public int solved(Pupil pupil) {
        return (int) IntStream.range(0, tasks.size())
                .filter(task -> result(pupil, task).isSolved())
                .count();
    }

    /** How many pupils have such a result at a task. */
    public int count(int task, Predicate<TaskResult> which) {
        return (int)
                pupils.stream().filter(pupil -> which.test(result(pupil, task))).count();
    }

    /** The tasks that anyone missed or had shown, by how many did, and then by how few solved them. */
    public List<Integer> mostMissed() {
        int[] misses = IntStream.range(0, tasks.size())
                .map(task -> count(task, TaskResult::isMiss))
                .toArray();
        int[] solved = IntStream.range(0, tasks.size())
                .map(task -> count(task, TaskResult::isSolved))
                .toArray();
        return IntStream.range(0, tasks.size())
                .filter(task -> misses[task] > 0)
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(task -> -misses[task]).thenComparingInt(task -> solved[task]))
                .toList();
    }

    /** The wrong moves at a task, the commonest first. */
    public List<Mistake> mistakes(int task) {
        Map<String, List<Pupil>> lines = new TreeMap<>();
        for (Pupil pupil : pupils) {
            AnswerRow answer = answer(pupil, task);
            if (answer == null || answer.mistakes().isEmpty()) continue;
            for (String line : answer.mistakes().split(",", -1))
                lines.computeIfAbsent(line, unused -> new ArrayList<>()).add(pupil);
        }
        Board board = tasks.get(task).place().position().board();
        return lines.entrySet().stream()
                .map(line -> new Mistake(MovePath.parse(board, line.getKey()), List.copyOf(line.getValue())))
                .sorted(Comparator.comparingInt(mistake -> -mistake.pupils().size()))
                .toList();
    }
}
