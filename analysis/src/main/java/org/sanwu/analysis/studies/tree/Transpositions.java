package org.sanwu.analysis.studies.tree;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sanwu.analysis.rules.Position;

/** The positions that stand more than once in a tree, by another order of moves or by repetition. */
public final class Transpositions {
    private final Map<Position, List<Place>> places = new HashMap<>();

    /** The positions at which lines meet, as opposed to those that follow from the same move in both. */
    private final Set<Position> junctions = new HashSet<>();

    /** Walks the whole tree once. */
    public Transpositions(Node root) {
        Map<Position, Place> firsts = new HashMap<>(2 * root.size());
        for (Place place : Place.root(root).walk()) {
            Place first = firsts.putIfAbsent(place.position(), place);
            if (first == null) continue;
            places.computeIfAbsent(place.position(), position -> new ArrayList<>(List.of(first)))
                    .add(place);
            if (first.isRoot()
                    || !first.parent().position().equals(place.parent().position())) junctions.add(place.position());
        }
    }

    /** Whether different moves lead to this position, or play returns to it from the start. */
    public boolean meetAt(Position position) {
        return junctions.contains(position);
    }

    /** The other places with the same position: first those after this one in the tree, then those before it. */
    public List<Place> others(Place place) {
        List<Place> all = new ArrayList<>(places.getOrDefault(place.position(), List.of()));
        int own = all.stream().map(Place::path).toList().indexOf(place.path());
        if (own >= 0) {
            all.remove(own);
            Collections.rotate(all, -own);
        }
        return List.copyOf(all);
    }
}
