package org.sanwu.analysis.values;

import java.util.Comparator;
import java.util.List;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.packed.BoardTables;
import org.sanwu.analysis.rules.packed.PackedPosition;

/** Positions and moves that are the same but for a symmetry of the board. */
public final class Mirrors {
    private Mirrors() {}

    /** The image that stands for all of a position's. Images that differ only in their bans may have two. */
    public static Position canonical(Position position) {
        return position.transform(BoardTables.of(position.board()).canonical(PackedPosition.of(position)));
    }

    /** The move and those that mirror it in a symmetric position, in alphabetical order. */
    public static List<Move> of(Position position, Move move) {
        return symmetries(position).stream()
                .map(move::transform)
                .distinct()
                .sorted(Comparator.comparing(Move::toString))
                .toList();
    }

    /** Those that leave the position as it is, the identity first. */
    public static List<Symmetry> symmetries(Position position) {
        return position.board().symmetries().stream()
                .filter(symmetry -> symmetry.points(position.stones(Side.WHITE)) == position.stones(Side.WHITE)
                        && position.transform(symmetry).equals(position))
                .toList();
    }

    /** Whether the move is the one that stands for its mirror images. */
    public static boolean isFirst(Position position, Move move) {
        return of(position, move).get(0).equals(move);
    }
}
