package org.sanwu.analysis.engine.sparring;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.RatedMove;
import org.sanwu.analysis.values.ValueLookup;

/** How to play a position that cannot be won: leave the other side the most ways to go wrong. */
public final class Traps {
    private static final Comparator<Replies> MOST_TRYING =
            Comparator.comparingInt(Replies::spoiling).reversed().thenComparingInt(Replies::all);

    private Traps() {}

    private record Replies(int spoiling, int all) {}

    /**
     * The moves that keep a draw or a loss: those with the most replies that spoil the other side's result first, then
     * those with the fewest safe ones, then the longest defence. Empty if none is known.
     */
    public static List<Move> moves(ValueLookup values, Position position, Outcome kept) {
        Map<Move, Replies> replies = new LinkedHashMap<>();
        for (RatedMove rated : values.moves(position)) {
            if (rated.is(kept)) replies.put(rated.move(), replies(values, position, rated.move(), kept));
        }
        return replies.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(MOST_TRYING))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The most trying move. In a draw it does not end the game by repetition if it can help it. */
    static Optional<Move> best(ValueLookup values, PracticeGame game, Outcome kept) {
        return moves(values, game.position(), kept).stream()
                .min(Comparator.comparing(move -> game.play(move).isRepetition() == (kept == Outcome.DRAW)));
    }

    private static Replies replies(ValueLookup values, Position position, Move move, Outcome kept) {
        Position after = position.playUnchecked(move);
        if (after.turn() == position.turn()) {
            return moves(values, after, kept).stream()
                    .findFirst()
                    .map(next -> replies(values, after, next, kept))
                    .orElse(new Replies(0, 0));
        }
        List<RatedMove> all = values.moves(after);
        Proof before = Proof.of(after, kept.opposite());
        int spoiling = (int) all.stream()
                .flatMap(reply -> reply.proof().stream())
                .filter(worth -> worth.spoils(before))
                .count();
        // Where no reply goes wrong, a lost game is best made to last.
        return new Replies(spoiling, kept == Outcome.LOSS && spoiling == 0 ? 0 : all.size());
    }
}
