package org.sanwu.analysis.studies.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;

/**
 * The address of a node within its chapter: the moves that lead to it, so it survives a promotion. A path shares its
 * parent, and one step either way costs nothing.
 */
public final class MovePath {
    public static final MovePath ROOT = new MovePath(null, Move.PASS, 0, 0);

    private final @Nullable MovePath parent;
    private final Move last;
    private final int length;
    private final int hash;

    private MovePath(@Nullable MovePath parent, Move last, int length, int hash) {
        this.parent = parent;
        this.last = last;
        this.length = length;
        this.hash = hash;
    }

    public static MovePath of(List<Move> moves) {
        return ROOT.then(moves);
    }

    /** Reads what {@link #toString} wrote. */
    public static MovePath parse(Board board, String text) {
        MovePath path = ROOT;
        for (StringTokenizer words = new StringTokenizer(text); words.hasMoreTokens(); ) {
            path = path.then(Notation.move(board, words.nextToken()));
        }
        return path;
    }

    public MovePath then(Move move) {
        return new MovePath(this, move, length + 1, (hash + move.hashCode() + 1) * 0x9E3779B1);
    }

    public MovePath then(List<Move> moves) {
        MovePath path = this;
        for (Move move : moves) path = path.then(move);
        return path;
    }

    public boolean isRoot() {
        return length == 0;
    }

    /** The number of plies. */
    public int length() {
        return length;
    }

    /** The path without its last move; the root is its own parent. */
    public MovePath parent() {
        return parent == null ? this : parent;
    }

    public List<Move> moves() {
        Move[] moves = new Move[length];
        for (MovePath at = this; !at.isRoot(); at = at.parent()) moves[at.length - 1] = at.last;
        return List.of(moves);
    }

    /** The start and the position after each move. The moves must be legal from there. */
    public List<Position> positions(Position start) {
        List<Position> positions = new ArrayList<>(List.of(start));
        for (Move move : moves())
            positions.add(positions.get(positions.size() - 1).playUnchecked(move));
        return positions;
    }

    /** The last of the {@link #positions}. */
    public Position end(Position start) {
        return positions(start).get(length);
    }

    /** Whether this is the other path or continues it. */
    public boolean startsWith(MovePath other) {
        MovePath at = this;
        while (at.length > other.length) at = at.parent();
        return at.equals(other);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // A shared prefix ends the comparison.
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof MovePath path) || length != path.length || hash != path.hash) return false;
        for (MovePath a = this, b = path; a != b; a = a.parent(), b = b.parent()) {
            if (!a.last.equals(b.last)) return false;
        }
        return true;
    }

    @Override
    public int hashCode() {
        return hash;
    }

    /** The moves, joined by spaces. */
    @Override
    public String toString() {
        return moves().stream().map(Move::toString).collect(Collectors.joining(" "));
    }
}
