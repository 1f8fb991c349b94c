package org.sanwu.analysis.studies.tree;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;

/** A node together with the way to it, in one version of a tree. A step to its parent or a child costs nothing. */
public final class Place {
    private final @Nullable Place parent;
    private final Node node;
    private final MovePath path;
    private final int index;
    private final int moveNumber;
    private final boolean mainLine;

    private Place(@Nullable Place parent, Node node, int index) {
        this.parent = parent;
        this.node = node;
        this.index = index;
        if (parent == null) {
            path = MovePath.ROOT;
            moveNumber = 0;
            mainLine = true;
        } else {
            path = parent.path.then(node.move());
            boolean reply = parent.position().turn() == Side.BLACK && !parent.isRoot() && parent.mover() == Side.WHITE;
            moveNumber = parent.moveNumber + (reply ? 0 : 1);
            mainLine = parent.mainLine && index == 0;
        }
    }

    public static Place root(Node root) {
        return new Place(null, root, 0);
    }

    public Node node() {
        return node;
    }

    public MovePath path() {
        return path;
    }

    public boolean isRoot() {
        return parent == null;
    }

    /** The place before the move; the root is its own parent. */
    public Place parent() {
        return parent == null ? this : parent;
    }

    /** The move that leads here, which the root does not have. */
    public Move move() {
        return node.move();
    }

    /** The position after the move. */
    public Position position() {
        return node.position();
    }

    public Annotations annotations() {
        return node.annotations();
    }

    /** Who made the move. */
    public Side mover() {
        return parent().position().turn();
    }

    /** Counts from 1. Black's reply shares the number of White's move; every other ply gets a new one. */
    public int moveNumber() {
        return moveNumber;
    }

    /** The move with its number, such as {@code 3. d6} or {@code 3... a1-a4}; empty for the root. */
    public String numberedMove() {
        return isRoot() ? "" : moveNumber + (mover() == Side.WHITE ? ". " : "... ") + move();
    }

    /** Its rank among its siblings: 0 continues the line, and any other starts a variation. */
    public int index() {
        return index;
    }

    public boolean isMainLine() {
        return mainLine;
    }

    public Place child(int childIndex) {
        return new Place(this, node.children().get(childIndex), childIndex);
    }

    public Optional<Place> child(Move move) {
        int childIndex = Node.indexOf(node.children(), move);
        return childIndex < 0 ? Optional.empty() : Optional.of(child(childIndex));
    }

    public List<Place> children() {
        return IntStream.range(0, node.children().size()).mapToObj(this::child).toList();
    }

    /** The end of the line of first children. */
    public Place end() {
        Place at = this;
        while (!at.node.children().isEmpty()) at = at.child(0);
        return at;
    }

    /** This place and all below it, each before its children and a line before its alternatives. */
    public Iterable<Place> walk() {
        return () -> new Iterator<>() {
            private final Deque<Place> waiting = new ArrayDeque<>(List.of(Place.this));

            @Override
            public boolean hasNext() {
                return !waiting.isEmpty();
            }

            @Override
            public Place next() {
                Place next = waiting.pop();
                for (int i = next.node.children().size() - 1; i >= 0; i--) waiting.push(next.child(i));
                return next;
            }
        };
    }

    /** The places of {@link #walk()}. */
    public Stream<Place> stream() {
        return StreamSupport.stream(walk().spliterator(), false);
    }

    /** The root of the tree that has this node in the place of the present one. */
    Node rootWith(Node changed) {
        Node below = changed;
        for (Place at = this; !at.isRoot(); at = at.parent())
            below = at.parent().node.withChild(below);
        return below;
    }

    @Override
    public String toString() {
        return path.toString();
    }
}
