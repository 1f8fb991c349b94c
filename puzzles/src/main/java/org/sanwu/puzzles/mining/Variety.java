package org.sanwu.puzzles.mining;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.puzzles.puzzle.Puzzle;

/** Picks puzzles that differ from those picked before: in themes, difficulty, goal and material. */
final class Variety {
    private static final int RATING_BAND = 200;

    private final Map<Object, Integer> picked = new HashMap<>();

    /** Removes from the pool and returns the puzzle whose traits have been picked least. */
    Puzzle pick(List<Puzzle> pool) {
        Puzzle best = Collections.max(pool, Comparator.comparingDouble(this::novelty));
        pool.remove(best);
        Stream.concat(best.themes().stream(), traits(best)).forEach(trait -> picked.merge(trait, 1, Integer::sum));
        return best;
    }

    /** Only the rarest theme counts, or long solutions would win by having many. */
    private double novelty(Puzzle puzzle) {
        double theme = puzzle.themes().stream().mapToDouble(this::rarity).max().orElse(0);
        return 2 * theme + traits(puzzle).mapToDouble(this::rarity).sum();
    }

    private double rarity(Object trait) {
        return 1.0 / (1 + picked.getOrDefault(trait, 0));
    }

    private static Stream<Object> traits(Puzzle puzzle) {
        return Stream.of(
                puzzle.rating() / RATING_BAND,
                puzzle.goal().kind(),
                puzzle.side() + " " + puzzle.position().phase(),
                Material.of(puzzle.position()),
                puzzle.solution().size() + " plies");
    }
}
