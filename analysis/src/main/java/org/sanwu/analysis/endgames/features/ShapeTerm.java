package org.sanwu.analysis.endgames.features;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.packed.PackedMove;
import org.sanwu.analysis.rules.packed.PackedPosition;

/**
 * Sets of points that hold the mover's stones, the other side's, and nothing, in one and the same symmetry.
 *
 * @param key a slide that is best in that symmetry; if it names no take, any take will do
 * @param fixed whether it must stand as drawn, with no symmetry tried
 */
public record ShapeTerm(
        Board board,
        int own,
        int enemy,
        int empty,
        @Nullable Move key,
        boolean fixed) implements Condition {
    public ShapeTerm(Board board, int own, int enemy, int empty, @Nullable Move key) {
        this(board, own, enemy, empty, key, false);
    }

    /** The different ways in which it can stand on the board, each of them fixed. */
    public List<ShapeTerm> images() {
        if (fixed) return List.of(this);
        return board.symmetries().stream().map(this::image).distinct().toList();
    }

    /** The fixed shape that a position has just if this one stands as drawn once the position is turned. */
    public ShapeTerm before(Symmetry turn) {
        return image(board.inverse(turn));
    }

    /** It names the points that the key needs too, so that most positions fail before any value is looked up. */
    private ShapeTerm image(Symmetry turn) {
        if (key == null)
            return new ShapeTerm(board, turn.points(own), turn.points(enemy), turn.points(empty), null, true);
        long slide = PackedMove.pack(key);
        return new ShapeTerm(
                board,
                turn.points(own | (1 << PackedMove.from(slide))),
                turn.points(enemy | PackedMove.takes(slide)),
                turn.points(empty | (1 << PackedMove.to(slide))),
                key.transform(turn),
                true);
    }

    public boolean standsAsDrawn(int ownStones, int enemyStones, int vacant) {
        return ((own & ~ownStones) | (enemy & ~enemyStones) | (empty & ~vacant)) == 0;
    }

    @Override
    public boolean test(Features features) {
        PackedPosition position = features.position();
        int vacant = position.vacant();
        if (fixed)
            return standsAsDrawn(position.own, position.enemy, vacant)
                    && (key == null || features.isBest(PackedMove.pack(key)));
        for (Symmetry turn : board.symmetries()) {
            if (standsAsDrawn(turn.points(position.own), turn.points(position.enemy), turn.points(vacant))
                    && (key == null || before(turn).test(features))) return true;
        }
        return false;
    }

    @Override
    public Field.Source cost() {
        return key == null ? Field.Source.ONE_SIDE : Field.Source.SOME_MOVES;
    }

    @Override
    public String toString() {
        String points = group("own", own) + group("enemy", enemy) + group("empty", empty);
        return "shape:\"" + (key == null ? points.strip() : points + "key " + key) + '"';
    }

    private String group(String name, int points) {
        if (points == 0) return "";
        return board.points(points).stream().map(Point::toString).collect(Collectors.joining(" ", name + " ", " "));
    }
}
