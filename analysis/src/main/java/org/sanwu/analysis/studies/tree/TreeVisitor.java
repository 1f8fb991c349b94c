package org.sanwu.analysis.studies.tree;

import java.util.ArrayDeque;
import java.util.Deque;

/** Hears of a tree in the order in which it is written: a move, its alternatives in brackets, then the next move. */
public interface TreeVisitor {
    void move(Place place);

    /** Comes before the first move of a variation; returning false skips the variation and its end. */
    default boolean startVariation(Place first) {
        return true;
    }

    default void endVariation() {}

    /** Visits all moves below a place. */
    default void visit(Place from) {
        // The place whose children are being written, and the next of them.
        record Fork(Place place, int next) {}
        Deque<Fork> forks = new ArrayDeque<>();
        Fork at = new Fork(from, 0);
        while (true) {
            int count = at.place.node().children().size();
            if (count == 0) {
                if (forks.isEmpty()) return;
                endVariation();
                at = forks.pop();
            } else if (at.next == count) {
                at = new Fork(at.place.child(0), 0);
            } else {
                Place child = at.place.child(at.next);
                at = new Fork(at.place, at.next + 1);
                if (child.index() == 0) {
                    move(child);
                    if (count == 1) at = new Fork(child, 0);
                } else if (startVariation(child)) {
                    move(child);
                    forks.push(at);
                    at = new Fork(child, 0);
                }
            }
        }
    }
}
