package org.sanwu.analysis.endgames.solver.parts;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.endgames.numbering.Formations;
import org.sanwu.analysis.endgames.numbering.Kept;
import org.sanwu.analysis.rules.Rules;

/**
 * What a take can leave of a side's formations. A ban may outlast a stone of its pattern, so these are the formations
 * of one stone fewer and then some that no table has a slot for. Slides are linked as in a {@link SideGraph}.
 */
final class Remnants {
    private static final Kept<Remnants> KEPT = new Kept<>();

    final Places places;
    final Links slides;

    /** See {@link Links#reached}. */
    final BitSet reached;

    /** From each formation before the take to what may be left of it. */
    final Links takes;

    private final SideGraph smaller;
    private final List<Formation> representatives = new ArrayList<>();
    private final Map<Formation, Integer> slotless = new HashMap<>();

    private Remnants(Rules rules, int sizeBefore) {
        smaller = SideGraph.of(rules, sizeBefore - 1);
        int withSlots = smaller.places.all().size();
        for (int i = 0; i < withSlots; i++) representatives.add(smaller.places.representative(i));
        takes = new Links(
                SideGraph.of(rules, sizeBefore).places,
                (from, to) -> from.forEachRemnant(left -> to.accept(place(left))));
        for (int i = withSlots; i < representatives.size(); i++)
            representatives.get(i).forEachSlide(rules, (after, taking) -> place(after));
        places = new Places(representatives);
        slides = new Links(
                places,
                (from, to) -> from.forEachSlide(
                        rules, (after, taking) -> to.accept(place(after) + (taking ? places.count() : 0))));
        reached = slides.reached(places.all());
    }

    static Remnants of(Rules rules, int sizeBefore) {
        return KEPT.get(() -> new Remnants(rules, sizeBefore), rules.reformBan(), sizeBefore);
    }

    /** Adds the class if it is new. Symmetric stones may give one class two numbers, which only costs time. */
    private int place(Formation formation) {
        int number = formation.numberIn(smaller.formations);
        if (number != Formations.NONE) return smaller.place(number);
        Symmetry least = Collections.min(
                Board.GRID.symmetries(), Comparator.comparingInt(symmetry -> symmetry.points(formation.stones())));
        int formationClass = slotless.computeIfAbsent(formation.turned(least), representative -> {
            representatives.add(representative);
            return representatives.size() - 1;
        });
        return Places.inverse(formationClass * Places.IMAGES + least.index());
    }
}
