package org.sanwu.analysis.studies.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;

/**
 * A start position and its tree. An edit costs as much as its path is long, and one that changes nothing returns the
 * same chapter. A path that is not in the tree is a programming error, except for {@link #find} and {@link #nearest}.
 *
 * @param id stays the same through every edit
 * @param title may be empty
 * @param headers the tags of its record that have no other place here, in their order
 */
public record Chapter(String id, String title, List<Header> headers, Node root) {
    public Chapter {
        if (!root.isRoot()) throw new IllegalArgumentException("a chapter starts at a root");
        headers = List.copyOf(headers);
    }

    /** A chapter without moves, under a new id. */
    public static Chapter of(String title, Position start) {
        return of(title, Node.root(start));
    }

    /** A chapter of what follows any node, under a new id. */
    public static Chapter of(String title, Node from) {
        return new Chapter(newId(), title, List.of(), from.asRoot());
    }

    public static String newId() {
        return UUID.randomUUID().toString();
    }

    public Position start() {
        return root.position();
    }

    public Rules rules() {
        return start().rules();
    }

    public Optional<String> header(String name) {
        return Header.find(headers, name);
    }

    public Chapter withId(String newId) {
        return new Chapter(newId, title, headers, root);
    }

    public Chapter withTitle(String newTitle) {
        return newTitle.equals(title) ? this : new Chapter(id, newTitle, headers, root);
    }

    public Chapter withHeaders(List<Header> newHeaders) {
        return newHeaders.equals(headers) ? this : new Chapter(id, title, newHeaders, root);
    }

    public Chapter withHeader(String name, String value) {
        return withHeaders(new Header(name, value).putInto(headers));
    }

    public Chapter withRoot(Node newRoot) {
        return newRoot.equals(root) ? this : new Chapter(id, title, headers, newRoot);
    }

    /** The root's place, from which the tree is walked. */
    public Place top() {
        return Place.root(root);
    }

    /** The last place on the path that is in the tree. */
    public Place nearest(MovePath path) {
        Place at = top();
        for (Move move : path.moves()) {
            Optional<Place> next = at.child(move);
            if (next.isEmpty()) break;
            at = next.get();
        }
        return at;
    }

    public Optional<Place> find(MovePath path) {
        return Optional.of(nearest(path)).filter(place -> place.path().length() == path.length());
    }

    public Place at(MovePath path) {
        return find(path).orElseThrow(() -> new IllegalArgumentException("no node at " + path));
    }

    /** Adds a move as the last alternative, unless it is there; throws the rule that it breaks. */
    public Chapter add(MovePath path, Move move) {
        return addLine(path, List.of(move));
    }

    /** Adds moves that follow one another, as far as they are new; throws the rule that one breaks. */
    public Chapter addLine(MovePath path, List<Move> line) {
        return edit(at(path), node -> {
            TreeBuilder builder = new TreeBuilder(node.position());
            line.forEach(builder::play);
            return Graft.onto(node, builder.build().children());
        });
    }

    /**
     * Adds a branch from any tree after the node, merging it with what is there. Of a root, the children are added.
     * Throws the rule that any of its moves breaks here.
     */
    public Chapter paste(MovePath path, Node branch) {
        return edit(at(path), node -> Graft.onto(node, branch.isRoot() ? branch.children() : List.of(branch)));
    }

    /** Removes a move and all that follows it; at the root, every move. */
    public Chapter delete(MovePath path) {
        Place place = at(path);
        return edit(place.parent(), parent -> {
            if (place.isRoot()) return parent.withChildren(List.of());
            List<Node> others = new ArrayList<>(parent.children());
            others.remove(place.index());
            return parent.withChildren(others);
        });
    }

    /** Moves the variation that holds the node one place up among its alternatives. */
    public Chapter promote(MovePath path) {
        Place first = at(path);
        while (!first.isRoot() && first.index() == 0) first = first.parent();
        return shift(first, -1);
    }

    /** Moves the node's line one place down at its nearest fork. */
    public Chapter demote(MovePath path) {
        Place first = at(path);
        while (!first.isRoot() && first.parent().node().children().size() == 1) first = first.parent();
        return shift(first, 1);
    }

    /** Makes every move of the path the first choice. */
    public Chapter makeMainLine(MovePath path) {
        Place place = at(path);
        Node below = place.node();
        for (; !place.isRoot(); place = place.parent()) {
            Node parent = place.parent().node().withChild(below);
            below = moveChild(parent, place.index(), 0);
        }
        return withRoot(below);
    }

    public Chapter annotate(MovePath path, UnaryOperator<Annotations> change) {
        return edit(at(path), node -> node.withAnnotations(change.apply(node.annotations())));
    }

    private Chapter shift(Place place, int by) {
        int target = place.index() + by;
        if (place.isRoot() || target >= place.parent().node().children().size()) return this;
        return edit(place.parent(), parent -> moveChild(parent, place.index(), target));
    }

    private static Node moveChild(Node parent, int from, int to) {
        List<Node> children = new ArrayList<>(parent.children());
        children.add(to, children.remove(from));
        return parent.withChildren(children);
    }

    private Chapter edit(Place place, UnaryOperator<Node> change) {
        return withRoot(place.rootWith(change.apply(place.node())));
    }
}
