package org.sanwu.db.games;

import java.util.Comparator;
import java.util.List;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;

/**
 * What was played in a position. A game that comes back to it counts once for each different move.
 *
 * @param reached the games that came here, also those that went no further
 * @param moves most played first; twins stand under the alphabetically least
 */
public record Opening(Position position, Score reached, List<Played> moves) {
    public record Played(Move move, Score score) {}

    public Opening {
        moves = moves.stream()
                .sorted(Comparator.comparingInt(
                                (Played played) -> -played.score().games())
                        .thenComparing(played -> played.move().toString()))
                .toList();
    }
}
