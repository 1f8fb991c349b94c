package org.sanwu.db.search.theory;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.endgames.features.Features;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.endgames.features.Images;
import org.sanwu.analysis.endgames.features.ShapeTerm;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.search.scan.Counts;
import org.sanwu.db.search.scan.TableSearch;

/**
 * How a query's hits end with a stone on each point, counted over raw placements and not over symmetry classes. If the
 * query asks for a shape, only the placements count in which that stands as drawn.
 *
 * @param all every placement that was counted
 * @param own those with a stone of the side to move on each point that the shape leaves open, most wins first
 * @param enemy the same for the other side
 */
public record BoardMap(Optional<ShapeTerm> drawn, Counts.Split all, List<Spot> own, List<Spot> enemy) {
    public BoardMap {
        own = List.copyOf(own);
        enemy = List.copyOf(enemy);
    }

    /** Points that have the same counts, as symmetric ones do. */
    public record Spot(List<Point> points, Counts.Split placements) {}

    public static BoardMap of(TableSearch search, Monitor monitor) {
        Board board = search.query().rules().board();
        Optional<ShapeTerm> drawn = search.query().condition().conjuncts().stream()
                .filter(ShapeTerm.class::isInstance)
                .map(ShapeTerm.class::cast)
                .findFirst();
        Tally sum = new Tally(board, drawn);
        for (Tally part : search.visit(() -> new Tally(board, drawn), monitor)) {
            for (int turn = 0; turn < sum.counts.length; turn++) {
                for (int i = 0; i < sum.counts[turn].length; i++) sum.counts[turn][i] += part.counts[turn][i];
            }
        }
        int open =
                board.all() & ~drawn.map(shape -> shape.own() | shape.enemy()).orElse(0);
        return new BoardMap(drawn, sum.placements(turn -> Tally.ALL), sum.spots(0, open), sum.spots(Tally.ENEMY, open));
    }

    /**
     * Adds up each class as it is stored, once for each symmetry that shows the shape as drawn, and turns the sums at the
     * end. Going through all symmetries meets each placement as often as its class has symmetries of its own, so a class
     * weighs as many placements as it has, and the sums are divided by the number of symmetries.
     */
    private static final class Tally implements Consumer<Features> {
        static final int ENEMY = 32;
        static final int ALL = 64;

        private final Board board;

        /** By symmetry; empty if there is no shape, and then the first sums serve for all. */
        private final List<ShapeTerm> shapes;

        /** By symmetry, then by the point of an own stone, of an enemy stone, or {@link #ALL}, then by result. */
        final long[][] counts;

        Tally(Board board, Optional<ShapeTerm> drawn) {
            this.board = board;
            shapes = drawn.map(shape ->
                            board.symmetries().stream().map(shape::before).toList())
                    .orElse(List.of());
            counts = new long[Math.max(1, shapes.size())][3 * (ALL + 1)];
        }

        @Override
        public void accept(Features hit) {
            PackedPosition position = hit.position();
            int result = hit.get(Field.RESULT);
            int weight = Images.count(position);
            long stones = ((long) position.enemy << ENEMY) | position.own;
            for (int turn = 0; turn < counts.length; turn++) {
                if (!shapes.isEmpty() && !shapes.get(turn).test(hit)) continue;
                counts[turn][3 * ALL + result] += weight;
                for (long rest = stones; rest != 0; rest &= rest - 1)
                    counts[turn][3 * Long.numberOfTrailingZeros(rest) + result] += weight;
            }
        }

        List<Spot> spots(int side, int points) {
            Map<Counts.Split, List<Point>> alike = new LinkedHashMap<>();
            for (Point point : board.points(points)) {
                Counts.Split there = placements(
                        turn -> side + board.inverse(turn).apply(point).index());
                if (there.total() > 0)
                    alike.computeIfAbsent(there, unused -> new ArrayList<>()).add(point);
            }
            return alike.entrySet().stream()
                    .map(spot -> new Spot(List.copyOf(spot.getValue()), spot.getKey()))
                    .sorted(Comparator.comparingDouble(
                            spot -> -spot.placements().shareOfWins()))
                    .toList();
        }

        Counts.Split placements(ToIntFunction<Symmetry> row) {
            long[] sum = new long[3];
            for (Symmetry turn : board.symmetries()) {
                for (int result = 0; result < sum.length; result++)
                    sum[result] += counts[shapes.isEmpty() ? 0 : turn.index()][3 * row.applyAsInt(turn) + result];
            }
            Arrays.setAll(sum, result -> sum[result] / board.symmetries().size());
            return Counts.Split.read(sum, 0);
        }
    }
}
