package org.sanwu.app.window.homework;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import javax.swing.JTable;
import org.sanwu.analysis.rules.Move;
import org.sanwu.app.window.shell.Desk;
import org.sanwu.app.window.shell.PageId;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.homework.AnswerRow;
import org.sanwu.db.homework.Assignment;
import org.sanwu.db.homework.HomeworkStore;
import org.sanwu.puzzles.homework.Assignments;
import org.sanwu.puzzles.homework.TaskResult;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.sets.PuzzleLibrary;
import org.sanwu.puzzles.sets.PuzzlePgn;
import org.sanwu.puzzles.training.Pupil;
import org.sanwu.puzzles.training.Pupils;

/**
 * Times the real window from the click on Class until the grid of 40 pupils and 500 tasks is painted, beside one of 10
 * tasks. Every pupil has answered every task, and the data folder is opened anew for each round. It needs a display.
 */
public final class GridBenchmark {
    private static final int PUPILS = 40;
    private static final int ROUNDS = 3;
    private static final List<TaskResult> RESULTS =
            List.of(TaskResult.SOLVED, TaskResult.HINTED, TaskResult.MISSED, TaskResult.SHOWN);

    private GridBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        Desk desk = new Desk().withoutTables();
        desk.use(() -> run(desk));
    }

    private static void run(Desk desk) {
        OperatingSystemMXBean process = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
        desk.open(PageId.LIBRARY).awaitIdle();
        new Pupils(desk.workbench().folder().database())
                .addAll(IntStream.rangeClosed(1, PUPILS)
                        .mapToObj(number -> "Pupil " + number)
                        .toList());
        System.out.println("tasks\twall ms\tthreads' CPU ms\tprocess CPU ms");
        for (int tasks : new int[] {500, 10}) {
            assign(desk.workbench().folder(), tasks);
            for (int round = 0; round < ROUNDS; round++) {
                desk.go(PageId.LIBRARY);
                desk.restart().awaitIdle();
                Map<Long, Long> threads = threadTimes();
                long cpu = process.getProcessCpuTime();
                long start = System.nanoTime();
                desk.go(PageId.CLASS);
                desk.find(JTable.class, table -> table.getColumnCount() == tasks && table.getRowCount() == PUPILS);
                desk.run(Desk::paint);
                System.out.printf(
                        "%d\t%.0f\t%.0f\t%.0f%n",
                        tasks,
                        (System.nanoTime() - start) / 1e6,
                        threadTimes().entrySet().stream()
                                        .mapToLong(now -> now.getValue() - threads.getOrDefault(now.getKey(), 0L))
                                        .sum()
                                / 1e6,
                        (process.getProcessCpuTime() - cpu) / 1e6);
            }
        }
    }

    /** The compiler's and the collector's threads are not among them. */
    private static Map<Long, Long> threadTimes() {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        return LongStream.of(threads.getAllThreadIds())
                .boxed()
                .collect(Collectors.toMap(id -> id, id -> Math.max(0, threads.getThreadCpuTime(id))));
    }

    private static void assign(DataFolder folder, int tasks) {
        List<Puzzle> all = PuzzleLibrary.of(folder).sets().stream()
                .flatMap(set -> set.puzzles().stream())
                .toList();
        List<Puzzle> puzzles = IntStream.range(0, tasks)
                .mapToObj(task -> all.get(task % all.size()))
                .toList();
        Assignment assignment = new Assignments(folder.database()).give(PuzzlePgn.study("Benchmark", puzzles));
        Random random = new Random(tasks);
        for (Pupil pupil : new Pupils(folder.database()).inClass()) {
            List<AnswerRow> answers = new ArrayList<>();
            for (Puzzle puzzle : puzzles) {
                TaskResult result = RESULTS.get(random.nextInt(RESULTS.size()));
                List<Move> legal = puzzle.position().legalMoves();
                String mistake = result == TaskResult.MISSED
                        ? legal.get(random.nextInt(legal.size())).toString()
                        : "";
                answers.add(new AnswerRow(pupil.id(), answers.size(), "7 4 10 6", result.name(), mistake));
            }
            new HomeworkStore(folder.database()).save(assignment.id(), answers);
        }
    }
}
