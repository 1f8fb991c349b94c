package org.sanwu.analysis.endgames.features;

import java.util.List;
import java.util.stream.Collectors;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.rules.packed.PackedPosition;

/**
 * Sets of points that hold the mover's stones, the other side's, and nothing, in one and the same symmetry.
 *
 * @param fixed whether it must stand as drawn, with no symmetry tried
 */
public record ShapeTerm(Board board, int own, int enemy, int empty, boolean fixed) implements Condition {
    public ShapeTerm(Board board, int own, int enemy, int empty) {
        this(board, own, enemy, empty, false);
    }

    /** The different ways in which it can stand on the board, each of them fixed. */
    public List<ShapeTerm> images() {
        if (fixed) return List.of(this);
        return board.symmetries().stream()
                .map(turn -> new ShapeTerm(board, turn.points(own), turn.points(enemy), turn.points(empty), true))
                .distinct()
                .toList();
    }

    public boolean standsAsDrawn(int ownStones, int enemyStones, int vacant) {
        return ((own & ~ownStones) | (enemy & ~enemyStones) | (empty & ~vacant)) == 0;
    }

    @Override
    public boolean test(Features features) {
        PackedPosition position = features.position();
        int vacant = position.vacant();
        if (fixed) return standsAsDrawn(position.own, position.enemy, vacant);
        for (Symmetry turn : board.symmetries()) {
            if (standsAsDrawn(turn.points(position.own), turn.points(position.enemy), turn.points(vacant))) return true;
        }
        return false;
    }

    @Override
    public String toString() {
        return "shape:\"" + (group("own", own) + group("enemy", enemy) + group("empty", empty)).strip() + '"';
    }

    private String group(String name, int points) {
        if (points == 0) return "";
        return board.points(points).stream().map(Point::toString).collect(Collectors.joining(" ", name + " ", " "));
    }
}
