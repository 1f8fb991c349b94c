package org.sanwu.analysis.engine.review;

import java.util.List;
import java.util.Optional;
import org.sanwu.analysis.board.Pattern;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.tree.MovePath;

/**
 * A move that a review names.
 *
 * @param path ends with the move
 * @param position in which it was played
 */
public record TurningPoint(MovePath path, Position position, Lapse lapse, Diagnosis diagnosis) {
    public Side side() {
        return position.turn();
    }

    public Move played() {
        return lapse.played().first();
    }

    public Move better() {
        return lapse.better().first();
    }

    /** What follows the played move and shows what is wrong with it; empty if the game is over. */
    public List<Move> refutation() {
        return lapse.played().moves().stream().skip(1).toList();
    }

    /** The move that forms the pattern of which the cause speaks. */
    public Optional<Move> forming() {
        if (diagnosis.cause() == Cause.MISSED_TAKE) return Optional.of(better());
        return refutation().stream()
                .findFirst()
                .filter(reply -> diagnosis.cause().allowsPattern());
    }

    /** The pattern that was missed or allowed. */
    public Optional<Pattern> pattern() {
        Position from = diagnosis.cause().allowsPattern() ? position.playUnchecked(played()) : position;
        return forming().flatMap(move -> from.formedBy(move).stream().findFirst());
    }
}
