package org.sanwu.analysis.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.board.Symmetry;

/**
 * One ply with the stones that it takes. A placement has no origin, a lone take has no target either, and a pass has
 * nothing.
 *
 * @param takes in alphabetical order
 */
public record Move(@Nullable Point from, @Nullable Point to, List<Point> takes) {
    public static final Move PASS = new Move(null, null, List.of());

    public Move {
        if (from != null && to == null) throw new IllegalArgumentException("a slide needs a target");
        takes = takes.size() < 2 ? List.copyOf(takes) : takes.stream().sorted().toList();
    }

    public static Move place(Point to) {
        return new Move(null, to, List.of());
    }

    public static Move slide(Point from, Point to) {
        return new Move(from, to, List.of());
    }

    public static Move take(Point stone) {
        return new Move(null, null, List.of(stone));
    }

    /** The same placement or slide with these takes instead. */
    public Move taking(List<Point> stones) {
        return new Move(from, to, stones);
    }

    public boolean isPass() {
        return to == null && takes.isEmpty();
    }

    /** Whether it is a slide or a flight. */
    public boolean isSlide() {
        return from != null;
    }

    public Move transform(Symmetry symmetry) {
        return new Move(
                from == null ? null : symmetry.apply(from),
                to == null ? null : symmetry.apply(to),
                takes.stream().map(symmetry::apply).toList());
    }

    /** The notation, such as {@code d6}, {@code d2-d3xg1}, {@code xb6} or {@code pass}. */
    @Override
    public String toString() {
        if (isPass()) return "pass";
        StringBuilder text = new StringBuilder();
        if (from != null) text.append(from).append('-');
        if (to != null) text.append(to);
        for (Point stone : takes) text.append('x').append(stone);
        return text.toString();
    }
}
