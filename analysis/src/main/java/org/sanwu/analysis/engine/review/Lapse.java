package org.sanwu.analysis.engine.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.sanwu.analysis.engine.search.Analysis;
import org.sanwu.analysis.engine.search.EngineLine;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Glyph;
import org.sanwu.analysis.values.Proof;

/**
 * A move beside a better one. Both are assessed for the side that had the choice.
 *
 * @param better the best move and what follows it
 * @param played the move, and the answer to it as far as it is known
 */
public record Lapse(EngineLine better, EngineLine played) {
    /** The least {@link #fall()} that is clear without proof: about a stone when the game is level. */
    private static final double CLEAR = 0.17;

    /**
     * How a legal move falls short of the best move of an analysis, if it clearly does. A slower win or a shorter
     * defence does not.
     *
     * @param search is asked about the moves that the analysis has not scored
     */
    public static Optional<Lapse> of(Analysis analysis, Move move, Function<Position, Analysis> search) {
        Position position = analysis.position();
        EngineLine best = analysis.lines().get(0);
        Optional<EngineLine> listed = analysis.line(move);
        Lapse lapse = new Lapse(best, listed.orElseGet(() -> line(position, move, search)));
        // The played move was searched a ply further, which may only have uncovered what was coming anyway.
        if (lapse.isClear() && listed.isEmpty() && best.assessment().proof().isEmpty())
            lapse = new Lapse(line(position, best.first(), search), lapse.played);
        return Optional.of(lapse).filter(Lapse::isClear);
    }

    /** A move, valued and continued by a search of the position after it. */
    static EngineLine line(Position position, Move move, Function<Position, Analysis> search) {
        Analysis after = search.apply(position.playUnchecked(move));
        List<Move> moves = new ArrayList<>(List.of(move));
        after.lines().stream().findFirst().ifPresent(line -> moves.addAll(line.moves()));
        return new EngineLine(moves, after.assessment().before(position));
    }

    private boolean isClear() {
        return fall() >= CLEAR;
    }

    /** How much of the mover's {@link Standing} the move gave away. */
    double fall() {
        return Standing.of(better.assessment()) - Standing.of(played.assessment());
    }

    /** Whether the move certainly changed the result. */
    public boolean isProved() {
        return better.assessment() instanceof Proof before
                && played.assessment() instanceof Proof after
                && after.spoils(before);
    }

    /** {@code ??} only on proof; {@code ?} for a clear fall from or to a proved result; otherwise {@code ?!}. */
    public Glyph glyph() {
        if (isProved()) return Glyph.BLUNDER;
        boolean guessed = better.assessment().proof().isEmpty()
                && played.assessment().proof().isEmpty();
        return guessed || !isClear() ? Glyph.DUBIOUS : Glyph.MISTAKE;
    }
}
