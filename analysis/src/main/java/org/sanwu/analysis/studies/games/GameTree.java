package org.sanwu.analysis.studies.games;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.tree.Annotations;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Node;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.studies.tree.TreeBuilder;

/** Merges games into one tree for each start position, with the most played move first. */
public final class GameTree {
    /** More games than this that end on one move would make a list, not a note. */
    private static final int MOST_CITED = 3;

    private final int lastMove;
    private final boolean turning;
    private final List<Branch> roots = new ArrayList<>();

    private static final class Branch {
        final Move move;
        final Position position;
        final List<Branch> children = new ArrayList<>(1);
        final List<String> citations = new ArrayList<>(0);
        Annotations annotations = Annotations.NONE;
        int games;

        Branch(Move move, Position position) {
            this.move = move;
            this.position = position;
        }

        Optional<Branch> child(Move wanted) {
            return children.stream().filter(child -> child.move.equals(wanted)).findFirst();
        }
    }

    /** A place of a game, the branch that stands for it, and the symmetry that takes the one to the other. */
    private record Joint(Place place, Branch branch, Symmetry turn) {}

    /**
     * @param lastMove the number of the last move to keep
     * @param turning whether a game is turned or mirrored to follow a line that the tree has. Its comments and drawings
     *     name points, so they are left out where it is; its glyphs stay.
     */
    public GameTree(int lastMove, boolean turning) {
        this.lastMove = lastMove;
        this.turning = turning;
    }

    /** Adds a game with its variations, and names it where its main line ends. */
    public void add(Chapter game) {
        Joint last = root(game.top());
        Deque<Joint> open = new ArrayDeque<>(List.of(last));
        while (!open.isEmpty()) {
            Joint joint = open.pop();
            Annotations own = joint.place.annotations();
            if (!own.isEmpty())
                joint.branch.annotations = joint.branch.annotations.merge(
                        joint.turn.index() == 0 ? own : Annotations.NONE.withGlyphs(own.glyphs()));
            if (joint.place.isMainLine()) {
                joint.branch.games++;
                last = joint;
            }
            for (Place next : joint.place.children()) {
                if (next.moveNumber() <= lastMove) open.push(follow(joint, next));
            }
        }
        last.branch.citations.add(PlayedGame.of(game).citation());
    }

    private Joint root(Place top) {
        for (Branch root : roots) {
            Optional<Symmetry> turn = turns(top.position(), root.position).findFirst();
            if (turn.isPresent()) return new Joint(top, root, turn.get());
        }
        roots.add(new Branch(Move.PASS, top.position()));
        return root(top);
    }

    private Joint follow(Joint joint, Place next) {
        Branch parent = joint.branch;
        if (!parent.children.isEmpty()) {
            List<Symmetry> turns = Stream.concat(Stream.of(joint.turn), turns(joint.place.position(), parent.position))
                    .toList();
            for (Symmetry turn : turns) {
                Optional<Branch> known = parent.child(next.move().transform(turn));
                if (known.isPresent()) return new Joint(next, known.get(), turn);
            }
        }
        Branch added =
                new Branch(next.move().transform(joint.turn), next.position().transform(joint.turn));
        parent.children.add(added);
        return new Joint(next, added, joint.turn);
    }

    /** The symmetries that take one position to the other, the identity first. */
    private Stream<Symmetry> turns(Position from, Position to) {
        return from.board().symmetries().stream()
                .filter(turn -> (turning || turn.index() == 0)
                        && turn.points(from.stones(Side.WHITE)) == to.stones(Side.WHITE)
                        && from.transform(turn).equals(to));
    }

    /** The trees, that of the most games first, with the moves of at least so many games. With 1 the variations stay too. */
    public List<Node> trees(int leastGames) {
        return mostPlayed(roots, 1).stream().map(root -> tree(root, leastGames)).toList();
    }

    private static List<Branch> mostPlayed(List<Branch> branches, int leastGames) {
        return branches.stream()
                .filter(branch -> leastGames == 1 || branch.games >= leastGames)
                .sorted(Comparator.comparingInt(branch -> -branch.games))
                .toList();
    }

    private static Node tree(Branch root, int leastGames) {
        TreeBuilder tree = new TreeBuilder(root.position).annotate(none -> annotations(root));
        Deque<Iterator<Branch>> open = new ArrayDeque<>();
        open.push(mostPlayed(root.children, leastGames).iterator());
        while (!open.isEmpty()) {
            if (open.getFirst().hasNext()) {
                Branch next = open.getFirst().next();
                tree.play(next.move).annotate(none -> annotations(next));
                open.push(mostPlayed(next.children, leastGames).iterator());
            } else {
                open.pop();
                if (!open.isEmpty()) tree.back();
            }
        }
        return tree.build();
    }

    private static Annotations annotations(Branch branch) {
        Annotations all = branch.annotations;
        if (branch.citations.size() > MOST_CITED) return all;
        for (String citation : branch.citations) all = all.merge(Annotations.NONE.withAfter(citation));
        return all;
    }
}
