package org.sanwu.puzzles.mining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.puzzle.Theme;

/** Orders puzzles from the easiest up, so that the ideas come in a teacher's order and each puzzle differs from the last. */
final class Ladder {
    /** The order in which the ideas are first met. */
    private static final List<Theme> SYLLABUS = List.of(
            Theme.MAKE_PATTERN,
            Theme.BLOCK,
            Theme.DOUBLE_THREAT,
            Theme.CHOICE_OF_TAKE,
            Theme.OPEN_AND_CLOSE,
            Theme.TWO_STEP_LIMIT,
            Theme.SACRIFICE,
            Theme.ONLY_WIN);

    /** How much harder than its neighbours a puzzle may be, to bring its idea in order. */
    private static final int MOST_STEP = 200;

    /** So many come before the first change of theme. */
    private static final int WARM_UP = 4;

    /** How many points of rating a likeness to the last puzzle is worth. */
    private static final int SAME_MAIN_THEME = 250;

    private static final int SAME_THEMES = 70;
    private static final int SAME_POINT = 60;
    private static final int SAME_SIDE = 8;
    private static final int PER_STONE = 3;

    private Ladder() {}

    static List<Puzzle> order(List<Puzzle> puzzles) {
        List<Puzzle> left = new ArrayList<>(puzzles);
        List<Puzzle> ladder = new ArrayList<>();
        List<Theme> unmet = new ArrayList<>(SYLLABUS);

        Comparator<Puzzle> byCost = Comparator.comparingInt(puzzle -> cost(puzzle, ladder));
        while (!left.isEmpty()) {
            Puzzle next = Collections.min(left, byCost);
            if (next.mainTheme().filter(unmet::contains).isPresent()) {
                int most = next.rating() + MOST_STEP;
                next = unmet.stream()
                        .flatMap(theme -> left.stream()
                                .filter(puzzle -> isAbout(puzzle, theme) && puzzle.rating() <= most)
                                .min(byCost)
                                .stream())
                        .findFirst()
                        .orElseThrow();
                next.mainTheme().ifPresent(unmet::remove);
            }
            left.remove(next);
            ladder.add(next);
        }
        return ladder;
    }

    private static boolean isAbout(Puzzle puzzle, Theme theme) {
        return puzzle.mainTheme().equals(Optional.of(theme));
    }

    private static int cost(Puzzle puzzle, List<Puzzle> ladder) {
        int cost = puzzle.rating()
                - PER_STONE * Integer.bitCount(puzzle.position().setup().vacant());
        for (int back = 1; back <= Math.min(3, ladder.size()); back++) {
            Puzzle earlier = ladder.get(ladder.size() - back);
            if (Objects.equals(
                    puzzle.solution().get(0).to(), earlier.solution().get(0).to())) cost += SAME_POINT;
            if (puzzle.themes().equals(earlier.themes())) cost += SAME_THEMES / back;
            if (back > 1) continue;
            if (ladder.size() >= WARM_UP && puzzle.mainTheme().equals(earlier.mainTheme())) cost += SAME_MAIN_THEME;
            if (puzzle.side() == earlier.side()) cost += SAME_SIDE;
        }
        return cost;
    }
}
