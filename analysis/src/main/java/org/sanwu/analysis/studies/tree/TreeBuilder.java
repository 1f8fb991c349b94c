package org.sanwu.analysis.studies.tree;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;

/**
 * Makes a tree in the order in which it is written, in time proportional to its size. A move that is there already is
 * entered and not added again. Of two alternatives, the one whose line began first comes first.
 */
public final class TreeBuilder {
    private final List<Draft> drafts = new ArrayList<>();
    private final Deque<Interrupted> interrupted = new ArrayDeque<>();
    private Draft current;
    /** Lines are numbered as they begin, the main line being 0. */
    private int line;

    private int variations;

    private record Interrupted(Draft last, int line) {}

    public TreeBuilder(Position start) {
        current = new Draft(null, null, start, 0);
        drafts.add(current);
    }

    /** The position after the last move. */
    public Position position() {
        return current.position;
    }

    /** Whether there is no last move, to which a variation could be an alternative. */
    public boolean atRoot() {
        return current.parent == null;
    }

    /** Whether some line already goes on after the last move. */
    public boolean goesOn() {
        return !current.children.isEmpty();
    }

    /** Adds a move after the last one; throws the rule that it breaks and then changes nothing. */
    public TreeBuilder play(Move move) {
        for (Draft child : current.children) {
            if (move.equals(child.move)) {
                child.line = Math.min(child.line, line);
                current = child;
                return this;
            }
        }
        Draft child = new Draft(current, move, current.position.play(move), line);
        current.children.add(child);
        drafts.add(child);
        current = child;
        return this;
    }

    /** Changes the annotations of the last move, or of the root. */
    public TreeBuilder annotate(UnaryOperator<Annotations> change) {
        current.annotations = change.apply(current.annotations);
        return this;
    }

    /** Steps back over the last move, which stays in the tree. */
    public TreeBuilder back() {
        if (current.parent == null) throw new IllegalStateException("no move to step back over");
        current = current.parent;
        return this;
    }

    /** Starts an alternative to the last move. */
    public TreeBuilder startVariation() {
        Draft last = current;
        back();
        interrupted.push(new Interrupted(last, line));
        line = ++variations;
        return this;
    }

    /** Goes on where the variation was started. */
    public TreeBuilder endVariation() {
        Interrupted outer = interrupted.pop();
        current = outer.last();
        line = outer.line();
        return this;
    }

    /** The root of the tree so far. */
    public Node build() {
        // A draft is younger than its parent, so going backwards finishes children first.
        for (int i = drafts.size() - 1; i > 0; i--) drafts.get(i).finish();
        return drafts.get(0).finish();
    }

    private static final class Draft {
        final @Nullable Draft parent;
        final @Nullable Move move;
        final Position position;
        final List<Draft> children = new ArrayList<>(1);
        Annotations annotations = Annotations.NONE;
        /** The first line that holds it. */
        int line;

        @Nullable
        Node finished;

        Draft(@Nullable Draft parent, @Nullable Move move, Position position, int line) {
            this.line = line;
            this.parent = parent;
            this.move = move;
            this.position = position;
        }

        Node finish() {
            if (children.size() > 1) children.sort(Comparator.comparingInt(child -> child.line));
            List<Node> nodes = new ArrayList<>(children.size());
            for (Draft child : children) nodes.add(Objects.requireNonNull(child.finished));
            finished = new Node(move, position, annotations, nodes);
            return finished;
        }
    }
}
