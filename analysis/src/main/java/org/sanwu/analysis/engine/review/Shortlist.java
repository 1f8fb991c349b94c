package org.sanwu.analysis.engine.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.values.Assessment;

/** Chooses the few moves of a line that a review names. */
final class Shortlist {
    /** Falls in {@link Standing}: of one move, and of a run of smaller ones. */
    private static final double SHARP = 0.08;

    private static final double DECLINE = 0.1;

    /** A side that ends below this has lost, and is told where even if it never fell far. */
    private static final double LOST = 0.3;

    private static final double PERCEPTIBLE = 0.005;
    private static final double OVERSIGHT_BONUS = 0.1;

    private record Entry(JudgedMove move, double weight) {}

    private Shortlist() {}

    /**
     * Proved changes of the result come first, the latest before the others; then the rest by their falls.
     *
     * @param exact where only the result counts, so that an oversight that keeps it is none
     */
    static List<JudgedMove> of(List<JudgedMove> line, Predicate<Position> exact) {
        List<Entry> entries = new ArrayList<>();
        for (JudgedMove move : line) {
            boolean oversight =
                    move.oversight() && !exact.test(move.place().parent().position());
            if (move.lapse().isProved()) entries.add(new Entry(move, 2 + ply(move)));
            else if (oversight || move.fall() >= SHARP)
                entries.add(new Entry(move, move.fall() + (oversight ? OVERSIGHT_BONUS : 0)));
        }
        Set<JudgedMove> sharp = entries.stream().map(Entry::move).collect(Collectors.toSet());
        for (Side side : Side.values()) {
            List<JudgedMove> own =
                    line.stream().filter(move -> move.side() == side).toList();
            entries.addAll(declines(own, sharp));
            Assessment end = line.get(line.size() - 1).lapse().played().assessment();
            if (Standing.of(end.seenBy(side)) < LOST && entries.stream().noneMatch(entry -> entry.move.side() == side))
                worst(own)
                        .filter(move -> move.fall() >= PERCEPTIBLE)
                        .ifPresent(move -> entries.add(new Entry(move, 1)));
        }
        return entries.stream()
                .sorted(Comparator.comparingDouble(Entry::weight).reversed())
                .limit(Reviewer.MOST_TURNING_POINTS)
                .map(Entry::move)
                .sorted(Comparator.comparingInt(Shortlist::ply))
                .toList();
    }

    /** The worst move of each run in which one side sank by small steps. */
    private static List<Entry> declines(List<JudgedMove> own, Set<JudgedMove> sharp) {
        List<Entry> entries = new ArrayList<>();
        int first = 0;
        for (int last = 0; last < own.size(); last++) {
            double sunk = Standing.of(own.get(first).before())
                    - Standing.of(own.get(last).lapse().played().assessment());
            if (sharp.contains(own.get(last)) || sunk <= 0) {
                first = last + 1;
            } else if (sunk >= DECLINE && last > first) {
                Diagnosis slow = new Diagnosis(Cause.SLOW_DECLINE, last - first + 1, false);
                worst(own.subList(first, last + 1))
                        .filter(move -> move.fall() >= PERCEPTIBLE)
                        .ifPresent(move -> entries.add(new Entry(move.with(slow), sunk)));
                first = last + 1;
            }
        }
        return entries;
    }

    private static Optional<JudgedMove> worst(List<JudgedMove> moves) {
        return moves.stream().max(Comparator.comparingDouble(JudgedMove::fall));
    }

    private static int ply(JudgedMove move) {
        return move.place().path().length();
    }
}
