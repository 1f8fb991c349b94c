package org.sanwu.analysis.engine.review;

import java.util.Optional;
import org.sanwu.analysis.engine.search.EngineLine;
import org.sanwu.analysis.studies.tree.Glyph;
import org.sanwu.analysis.values.Assessment;
import org.sanwu.analysis.values.Proof;

/**
 * A move that is clearly worse than the best one. Both are assessed for the side that had the choice.
 *
 * @param better the best move and what follows it
 * @param played the move, and the answer to it as far as it is known
 */
public record Lapse(EngineLine better, EngineLine played) {
    /** The least fall in {@link Assessment#advantage()} that counts without proof: about a stone when level. */
    private static final double CLEARLY_WORSE = 0.28;

    /** The lapse, if that is what the played move is. A slower win or a shorter defence is none. */
    static Optional<Lapse> between(EngineLine better, EngineLine played) {
        Lapse lapse = new Lapse(better, played);
        double fall = better.assessment().advantage() - played.assessment().advantage();
        boolean worse = lapse.isProved()
                ? ((Proof) played.assessment()).spoils((Proof) better.assessment())
                : fall >= CLEARLY_WORSE;
        return worse ? Optional.of(lapse) : Optional.empty();
    }

    /** Whether both results are proved, so that the move certainly changed the result. */
    public boolean isProved() {
        return better.assessment().proof().isPresent()
                && played.assessment().proof().isPresent();
    }

    /** {@code ??} only on proof; {@code ?} if one of the two results is proved; {@code ?!} on estimates alone. */
    public Glyph glyph() {
        if (isProved()) return Glyph.BLUNDER;
        boolean guessed = better.assessment().proof().isEmpty()
                && played.assessment().proof().isEmpty();
        return guessed ? Glyph.DUBIOUS : Glyph.MISTAKE;
    }
}
