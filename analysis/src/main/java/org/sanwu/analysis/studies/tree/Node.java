package org.sanwu.analysis.studies.tree;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;

/**
 * A move with the position after it, its annotations and all that follows. The first child continues the line, and no
 * two children have the same move. An operation that changes nothing returns the same node.
 */
@SuppressWarnings("ReferenceEquality") // Identity is how shared structure is recognised.
public final class Node {
    private final @Nullable Move move;
    private final Position position;
    private final Annotations annotations;
    private final List<Node> children;
    private final int size;
    private final int hash;

    Node(@Nullable Move move, Position position, Annotations annotations, List<Node> children) {
        this.move = move;
        this.position = position;
        this.annotations = move == null ? annotations.forRoot() : annotations;
        this.children = List.copyOf(children);
        int count = 1;
        int mixed = 31 * (move == null ? position.hashCode() : move.hashCode()) + this.annotations.hashCode();
        for (Node child : this.children) {
            count += child.size;
            mixed = 31 * mixed + child.hash;
        }
        size = count;
        hash = mixed;
    }

    /** A tree without moves. */
    public static Node root(Position start) {
        return new Node(null, start, Annotations.NONE, List.of());
    }

    public boolean isRoot() {
        return move == null;
    }

    /** The move that leads here, which a root does not have. */
    public Move move() {
        if (move == null) throw new IllegalStateException("the root has no move");
        return move;
    }

    /** The position after the move. */
    public Position position() {
        return position;
    }

    public Annotations annotations() {
        return annotations;
    }

    public List<Node> children() {
        return children;
    }

    /** How many nodes there are from here on, this one included. It costs nothing. */
    public int size() {
        return size;
    }

    /** The moves of the first children from here to the end. */
    public List<Move> mainLine() {
        List<Move> line = new ArrayList<>();
        for (Node at = this; !at.children.isEmpty(); at = at.children.get(0))
            line.add(at.children.get(0).move());
        return List.copyOf(line);
    }

    /** What follows this node as a tree of its own. Glyphs and the comment before stay behind with the move. */
    public Node asRoot() {
        return isRoot()
                ? this
                : new Node(null, position, annotations.withBefore("").withGlyphs(List.of()), children);
    }

    Node withAnnotations(Annotations changed) {
        Node node = new Node(move, position, changed, children);
        return node.annotations.equals(annotations) ? this : node;
    }

    Node withChildren(List<Node> changed) {
        boolean same = changed.size() == children.size();
        for (int i = 0; same && i < changed.size(); i++) same = changed.get(i) == children.get(i);
        return same ? this : new Node(move, position, annotations, changed);
    }

    /** Puts a node in the place of the child with the same move. */
    Node withChild(Node child) {
        List<Node> changed = new ArrayList<>(children);
        changed.set(indexOf(children, child.move()), child);
        return withChildren(changed);
    }

    static int indexOf(List<Node> nodes, Move move) {
        for (int i = 0; i < nodes.size(); i++) {
            if (move.equals(nodes.get(i).move)) return i;
        }
        return -1;
    }

    /** Compares whole trees, skipping what they share. */
    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof Node node) || !position.equals(node.position)) return false;
        Deque<Node> pairs = new ArrayDeque<>(List.of(this, node));
        while (!pairs.isEmpty()) {
            Node a = pairs.pop();
            Node b = pairs.pop();
            if (a == b) continue;
            if (a.hash != b.hash
                    || a.children.size() != b.children.size()
                    || !Objects.equals(a.move, b.move)
                    || !a.annotations.equals(b.annotations)) return false;
            for (int i = 0; i < a.children.size(); i++) {
                pairs.push(a.children.get(i));
                pairs.push(b.children.get(i));
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return (move == null ? position : move) + " (" + size + " nodes)";
    }
}
