package org.sanwu.analysis.endgames.solver.parts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sanwu.analysis.endgames.numbering.Formations;
import org.sanwu.analysis.endgames.numbering.Kept;
import org.sanwu.analysis.rules.Rules;

/**
 * The formations of a side with so many stones, and the slides between them. Its classes are sorted into <em>kinds</em>
 * of one {@link Formation#level()}, the lowest first. A quiet slide links to the place that it leads to, and one that
 * takes to that place plus the number of places.
 */
final class SideGraph {
    private static final Kept<SideGraph> KEPT = new Kept<>();

    final Formations formations;
    final Places places;
    final List<Span> kinds;
    final Links slides;

    /** Only the slides that take, or leave their kind. */
    final Links exits;

    private final int[] slices;
    private final int[] placeOf;

    private SideGraph(Rules rules, int size) {
        formations = Formations.of(rules, size);
        Map<Integer, List<Integer>> byLevel = IntStream.range(0, formations.classes())
                .boxed()
                .collect(Collectors.groupingBy(slice -> ofSlice(slice).level(), TreeMap::new, Collectors.toList()));
        List<Span> spans = new ArrayList<>();
        int end = 0;
        for (List<Integer> kind : byLevel.values()) {
            spans.add(new Span(end, end + kind.size()));
            end += kind.size();
        }
        kinds = List.copyOf(spans);
        slices = byLevel.values().stream()
                .flatMap(List::stream)
                .mapToInt(Integer::intValue)
                .toArray();
        places = new Places(Arrays.stream(slices).mapToObj(this::ofSlice).toList());
        int[] classes = new int[slices.length];
        for (int i = 0; i < slices.length; i++) classes[slices[i]] = i;
        placeOf = new int[formations.count()];
        Arrays.setAll(
                placeOf,
                number ->
                        Places.inverse(classes[formations.classOf(number)] * Places.IMAGES + formations.turn(number)));
        slides = new Links(
                places, (from, to) -> from.forEachSlide(rules, (after, takes) -> to.accept(link(after, takes))));
        exits = new Links(places, (from, to) -> {
            if (from.bans() != 0) return;
            from.forEachSlide(rules, (after, takes) -> {
                if (takes || after.bans() != 0) to.accept(link(after, takes));
            });
        });
    }

    static SideGraph of(Rules rules, int size) {
        return KEPT.get(() -> new SideGraph(rules, size), rules.reformBan(), size);
    }

    private Formation ofSlice(int slice) {
        return Formation.of(formations, formations.representative(slice));
    }

    private int link(Formation after, boolean takes) {
        return place(after.numberIn(formations)) + (takes ? places.count() : 0);
    }

    /** A place of the formation with this number. */
    int place(int number) {
        return placeOf[number];
    }

    /** The number that a class has in table files. */
    int slice(int formationClass) {
        return slices[formationClass];
    }

    int classOfSlice(int slice) {
        return place(formations.representative(slice)) / Places.IMAGES;
    }

    boolean isBanned(Span kind) {
        return places.representative(kind.first()).bans() != 0;
    }

    /** The classes with a formed pattern, in which a slide that takes ends. They come last. */
    Span closers() {
        Span first = kinds.stream()
                .filter(kind -> places.representative(kind.first()).hasPattern())
                .findFirst()
                .orElseThrow();
        return new Span(first.first(), places.all().end());
    }
}
