package org.sanwu.app.diagram;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.sanwu.analysis.board.Pattern;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.values.Assessment;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;

/**
 * What the program points out on a board, as opposed to the author's marks. Hints are never stored.
 *
 * @param targets the set of points that get a dot, as places where a stone may go
 * @param lifted the set of stones that are left out because they are on their way
 */
public record Hints(
        Map<Point, Label> labels,
        Map<Point, Tone> points,
        Map<Pattern, Tone> patterns,
        List<Pointer> arrows,
        int targets,
        int lifted) {
    public static final Hints NONE = new Hints(Map.of(), Map.of(), Map.of(), List.of(), 0, 0);

    /** A few characters on a point, such as the value of moving there. */
    public record Label(String text, Tone tone) {}

    /** An arrow, such as a suggested move. */
    public record Pointer(Point from, Point to, Tone tone) {}

    public Hints {
        // In a fixed order, so that an export has the same bytes on every run.
        labels = Collections.unmodifiableMap(new LinkedHashMap<>(labels));
        points = Collections.unmodifiableMap(new LinkedHashMap<>(points));
        patterns = Collections.unmodifiableMap(new LinkedHashMap<>(patterns));
        arrows = List.copyOf(arrows);
    }

    public Hints label(Point point, String text, Tone tone) {
        return plus(new Hints(Map.of(point, new Label(text, tone)), Map.of(), Map.of(), List.of(), 0, 0));
    }

    /** Labels a point with a value in short, such as "W4". */
    public Hints value(Point point, Optional<? extends Assessment> worth) {
        return worth.map(known -> label(point, Text.values().label(known), Tone.of(known)))
                .orElseGet(() -> label(point, "?", Tone.UNKNOWN));
    }

    public Hints light(Point point, Tone tone) {
        return plus(new Hints(Map.of(), Map.of(point, tone), Map.of(), List.of(), 0, 0));
    }

    public Hints light(Pattern pattern, Tone tone) {
        return plus(new Hints(Map.of(), Map.of(), Map.of(pattern, tone), List.of(), 0, 0));
    }

    /** Lights every point and pattern that the fault names. */
    public Hints light(Fault fault) {
        Hints lit = this;
        for (Object detail : fault.details()) {
            for (Object item : detail instanceof List<?> items ? items : List.of(detail)) {
                if (item instanceof Point point) lit = lit.light(point, Tone.FAULT);
                if (item instanceof Pattern pattern) lit = lit.light(pattern, Tone.FAULT);
            }
        }
        return lit;
    }

    public Hints arrow(Point from, Point to, Tone tone) {
        return plus(new Hints(Map.of(), Map.of(), Map.of(), List.of(new Pointer(from, to, tone)), 0, 0));
    }

    /** Shows a move: an arrow for a slide, a lit point for a placement, and a cross on each take. */
    public Hints move(Move move, Tone tone) {
        Hints shown = this;
        Point from = move.from();
        Point to = move.to();
        if (to != null) shown = from == null ? light(to, tone) : arrow(from, to, tone);
        for (Point take : move.takes()) shown = shown.label(take, "×", tone);
        return shown;
    }

    public Hints target(Point point) {
        return new Hints(labels, points, patterns, arrows, targets | point.bit(), lifted);
    }

    public Hints lift(Point point) {
        return new Hints(labels, points, patterns, arrows, targets, lifted | point.bit());
    }

    /** Both sets of hints. Where they speak of the same point or pattern, the other's word stands. */
    public Hints plus(Hints other) {
        return new Hints(
                merged(labels, other.labels),
                merged(points, other.points),
                merged(patterns, other.patterns),
                Stream.concat(arrows.stream(), other.arrows.stream()).toList(),
                targets | other.targets,
                lifted | other.lifted);
    }

    private static <K, V> Map<K, V> merged(Map<K, V> first, Map<K, V> second) {
        Map<K, V> both = new LinkedHashMap<>(first);
        both.putAll(second);
        return both;
    }
}
