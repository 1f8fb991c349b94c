package org.sanwu.puzzles.mining;

import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.values.service.KnownValues;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.puzzles.puzzle.Goal;
import org.sanwu.puzzles.puzzle.Theme;

/**
 * Somewhere to look for puzzles. It can be mined once.
 *
 * @param tables what the puzzles are judged by
 * @param groups of related positions, of which each gives at most one puzzle; there may be no end to them
 */
record PositionSource(Kind kind, KnownValues tables, Iterator<List<Position>> groups) {
    enum Kind {
        TABLES(7, 5, 60_000),
        HITS(Goal.MOST_MOVES, 2, 60_000),
        SELF_PLAY(PuzzleFilter.LONGEST_SEARCH, 1, 20_000),
        GAMES(Goal.MOST_MOVES, 1, Integer.MAX_VALUE);

        /** The most moves that a solution, or the punishment of a wrong defence, may take. */
        final int longest;

        /** How many good puzzles are worth finding for each one that is kept. */
        final int choice;

        /** After how many groups in a row without a puzzle the source counts as spent. */
        final int patience;

        Kind(int longest, int choice, int patience) {
            this.longest = longest;
            this.choice = choice;
            this.patience = patience;
        }
    }

    /** Random positions of the tables up to 4v4, which every computer has or solves on the spot. */
    static PositionSource tables(KnownValues tables, Rules rules, long seed) {
        List<Material> materials = Material.all(rules).stream()
                .filter(material -> material.isWithin(Material.SMALL))
                .toList();
        Random random = new Random(seed);
        Supplier<List<Position>> sample = () -> {
            Material material = materials.get(random.nextInt(materials.size()));
            // Stones that are strewn evenly hardly ever block one another.
            boolean huddled = random.nextInt(3) == 0;
            int enemy = scatter(rules.board(), material.enemy(), 0, huddled, random);
            Setup setup = Setup.endgame(rules, scatter(rules.board(), material.own(), enemy, huddled, random), enemy);
            return List.of((random.nextBoolean() ? setup : setup.swapColours()).validate());
        };
        return new PositionSource(Kind.TABLES, tables, Stream.generate(sample).iterator());
    }

    /** The hits of a search, however deep their wins are. */
    static PositionSource hits(KnownValues tables, Stream<Position> hits) {
        return new PositionSource(Kind.HITS, tables, hits.map(List::of).iterator());
    }

    /** The moments in these games' main lines at which a move threw away a win or a draw. */
    static PositionSource games(KnownValues tables, Stream<Chapter> games, Monitor monitor) {
        Moments moments = new Moments(tables.values(monitor));
        return new PositionSource(Kind.GAMES, tables, games.flatMap(moments::of).iterator());
    }

    /** Games between careless players, for one phase: placing, or moving with more stones than the small tables hold. */
    static PositionSource selfPlay(Rules rules, Phase phase, @Nullable Theme theme, long seed) {
        SelfPlay play = new SelfPlay(rules, phase, theme, seed);
        return new PositionSource(
                Kind.SELF_PLAY,
                KnownValues.none(),
                Stream.generate(play::nextGame).iterator());
    }

    /** Chooses free points; if they are to be huddled, each after the first is next to a stone. */
    private static int scatter(Board board, int stones, int occupied, boolean huddled, Random random) {
        int chosen = 0;
        while (Integer.bitCount(chosen) < stones) {
            int point = random.nextInt(board.size());
            int placed = chosen | occupied;
            if (!huddled || placed == 0 || (board.neighbours(point) & placed) != 0) chosen |= (1 << point) & ~occupied;
        }
        return chosen;
    }
}
