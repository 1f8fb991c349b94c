package org.sanwu.analysis.board;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One of the three boards. A set of points is an {@code int} of {@link Point#bit()}s, a set of patterns a {@code long}
 * of {@link Pattern#bit()}s. The methods on such sets cost a few table reads and allocate nothing.
 */
public final class Board {
    private static final int HALF = 13;
    private static final int LOW = (1 << HALF) - 1;

    /** Three rings and 16 lines. */
    public static final Board RINGS = new Board(Layout.rings(false));

    /** Three rings and 20 lines, with the corner diagonals. */
    public static final Board RINGS_WITH_DIAGONALS = new Board(Layout.rings(true));

    /** The 5×5 grid of Wu Fu Qi. */
    public static final Board GRID = new Board(Layout.grid());

    private final int span;
    private final List<Point> points;
    private final Map<String, Point> byName = new HashMap<>();
    private final List<Pattern> patterns;
    private final List<Symmetry> symmetries;
    private final int[] neighbours;
    private final int[] patternMasks;
    private final long[] through;
    private final long[] touchedByLow;
    private final long[] touchedByHigh;

    private Board(Layout layout) {
        span = layout.span();
        points = layout.points();
        points.forEach(point -> byName.put(point.toString(), point));
        neighbours = new int[size()];
        for (String track : layout.tracks()) {
            List<Point> run = named(track);
            for (int i = 1; i < run.size(); i++) {
                neighbours[run.get(i).index()] |= run.get(i - 1).bit();
                neighbours[run.get(i - 1).index()] |= run.get(i).bit();
            }
        }
        List<Pattern> found = new ArrayList<>();
        for (Pattern.Kind kind : Pattern.Kind.values()) {
            for (String names : layout.patterns().getOrDefault(kind, List.of())) {
                found.add(new Pattern(
                        found.size(), kind, named(names).stream().sorted().toList()));
            }
        }
        patterns = List.copyOf(found);
        patternMasks = patterns.stream().mapToInt(Pattern::mask).toArray();
        through = new long[size()];
        for (Pattern pattern : patterns) {
            for (Point point : pattern.points()) through[point.index()] |= pattern.bit();
        }
        touchedByLow = touched(0, HALF);
        touchedByHigh = touched(HALF, size() - HALF);
        symmetries = IntStream.range(0, layout.rings() ? 16 : 8)
                .mapToObj(index -> new Symmetry(index, span, points, patterns))
                .toList();
    }

    private List<Point> named(String names) {
        return IntStream.range(0, names.length() / 2)
                .mapToObj(i -> point(names.substring(2 * i, 2 * i + 2)).orElseThrow())
                .toList();
    }

    private long[] touched(int first, int count) {
        long[] table = new long[1 << count];
        for (int set = 1; set < table.length; set++) {
            table[set] = table[set & (set - 1)] | through[first + Integer.numberOfTrailingZeros(set)];
        }
        return table;
    }

    public static int mask(Collection<Point> points) {
        int mask = 0;
        for (Point point : points) mask |= point.bit();
        return mask;
    }

    /** The number of points. */
    public int size() {
        return points.size();
    }

    /** The number of files, and of ranks. */
    public int span() {
        return span;
    }

    /** The set of all points. */
    public int all() {
        return (1 << neighbours.length) - 1;
    }

    /** All points in reading order. */
    public List<Point> points() {
        return points;
    }

    /** The points of a set in alphabetical order. */
    public List<Point> points(int mask) {
        if (mask == 0) return List.of();
        List<Point> chosen = new ArrayList<>(Integer.bitCount(mask));
        for (int rest = mask; rest != 0; rest &= rest - 1) chosen.add(point(Integer.numberOfTrailingZeros(rest)));
        Collections.sort(chosen);
        return List.copyOf(chosen);
    }

    public Point point(int index) {
        return points.get(index);
    }

    /** The point with a lower-case name such as {@code d6}. */
    public Optional<Point> point(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    /** The set of points adjacent to the point with this index. */
    public int neighbours(int point) {
        return neighbours[point];
    }

    public List<Pattern> patterns() {
        return patterns;
    }

    public List<Pattern> patterns(long set) {
        if (set == 0) return List.of();
        return patterns.stream().filter(pattern -> (set & pattern.bit()) != 0).toList();
    }

    /** The set of patterns that hold the point with this index. */
    public long patternsThrough(int point) {
        return through[point];
    }

    /** The set of patterns that hold any of these points. */
    public long patternsTouching(int mask) {
        return touchedByLow[mask & LOW] | touchedByHigh[mask >>> HALF];
    }

    /** The set of patterns that these stones form. */
    public long formed(int stones) {
        return ~patternsTouching(all() & ~stones) & ((1L << patternMasks.length) - 1);
    }

    /** The set of points that lie in any of these patterns. */
    public int pointsOf(long patternSet) {
        int mask = 0;
        for (long rest = patternSet; rest != 0; rest &= rest - 1)
            mask |= patternMasks[Long.numberOfTrailingZeros(rest)];
        return mask;
    }

    /** Those of one side's stones that may be taken: the ones outside its formed patterns, or else all. */
    public int takeable(int stones) {
        int loose = stones & ~pointsOf(formed(stones));
        return loose == 0 ? stones : loose;
    }

    /** The identity first; see {@link Symmetry#index()}. The grid has 8 and the ring boards 16. */
    public List<Symmetry> symmetries() {
        return symmetries;
    }

    public Symmetry inverse(Symmetry symmetry) {
        int index = symmetry.index();
        return (index & 4) != 0 ? symmetry : symmetries.get((index & 8) | (-index & 3));
    }
}
