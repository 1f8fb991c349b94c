package org.sanwu.puzzles.course;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Pattern;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.endgames.files.SliceCodes;
import org.sanwu.analysis.endgames.files.Table;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.endgames.solver.Solver;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.work.Monitor;

/** Results of a table, sorted by how many slides its side with three stones needs for a pattern on an empty board. */
final class SlideCounts {
    private final SortedMap<Integer, long[]> bySlides = new TreeMap<>();

    SlideCounts(Rules rules, Material material) {
        new Solver(CourseTexts.STORE).solve(rules, material, Monitor.NONE);
        Table table = CourseTexts.STORE.table(rules, material);
        Map<Integer, Integer> slides = slidesToAPattern(rules.board());

        for (int slice = 0; slice < table.slices(); slice++) {
            SliceCodes codes = table.stream(slice);
            for (int slot = 0; slot < table.slots(); slot++) {
                if (!table.isLive(slice, slot)) continue;
                int three = material.own() == 3 ? table.own(slice) : table.enemy(slice, slot);
                long[] results = bySlides.computeIfAbsent(slides.get(three), unused -> new long[3]);
                results[column(ValueCode.value(codes.get(slot)).outcome())]++;
            }
        }
    }

    /** How many positions with a number of slides that passes the test have one of these results for the mover. */
    long count(IntPredicate slides, Outcome... results) {
        return bySlides.entrySet().stream()
                .filter(row -> slides.test(row.getKey()))
                .flatMapToLong(row -> Arrays.stream(results).mapToLong(result -> row.getValue()[column(result)]))
                .sum();
    }

    private static int column(Outcome outcome) {
        return switch (outcome) {
            case WIN -> 0;
            case DRAW -> 1;
            case LOSS -> 2;
        };
    }

    private static Map<Integer, Integer> slidesToAPattern(Board board) {
        Map<Integer, Integer> slides = new HashMap<>();
        for (Pattern pattern : board.patterns()) {
            if (pattern.points().size() == 3) slides.put(pattern.mask(), 0);
        }
        Deque<Integer> waiting = new ArrayDeque<>(slides.keySet());
        while (!waiting.isEmpty()) {
            int stones = waiting.remove();
            for (Point from : board.points(stones)) {
                for (Point to : board.points(board.neighbours(from.index()) & ~stones)) {
                    int next = stones ^ from.bit() ^ to.bit();
                    if (slides.putIfAbsent(next, slides.get(stones) + 1) == null) waiting.add(next);
                }
            }
        }
        return slides;
    }
}
