package org.sanwu.analysis.studies.tree;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.sanwu.analysis.rules.Position;

/** Joins branches to a node, merging the moves that are there and replaying those that start from another position. */
final class Graft {
    private final Node stock;
    private final Iterator<Node> scions;
    private final List<Node> children;
    private final int slot;

    private Graft(Node stock, List<Node> scions, int slot) {
        this.stock = stock;
        this.scions = scions.iterator();
        this.children = new ArrayList<>(stock.children());
        this.slot = slot;
    }

    /** The node with these branches among its children; throws the rule that any of their moves breaks. */
    static Node onto(Node stock, List<Node> branches) {
        Deque<Graft> open = new ArrayDeque<>(List.of(new Graft(stock, branches, 0)));
        while (true) {
            Graft top = open.getFirst();
            if (top.scions.hasNext()) {
                top.join(top.scions.next()).ifPresent(open::push);
            } else {
                Node grown = open.pop().stock.withChildren(top.children);
                if (open.isEmpty()) return grown;
                open.getFirst().children.set(top.slot, grown);
            }
        }
    }

    /** Adds one child, and returns the work that is left below it. */
    private Optional<Graft> join(Node scion) {
        int known = Node.indexOf(children, scion.move());
        if (known >= 0) {
            Node child = children.get(known);
            Node merged = child.withAnnotations(child.annotations().merge(scion.annotations()));
            return Optional.of(new Graft(merged, scion.children(), known));
        }
        Position after = stock.position().play(scion.move());
        children.add(scion);
        if (after.equals(scion.position())) return Optional.empty();
        Node replayed = new Node(scion.move(), after, scion.annotations(), List.of());
        return Optional.of(new Graft(replayed, scion.children(), children.size() - 1));
    }
}
