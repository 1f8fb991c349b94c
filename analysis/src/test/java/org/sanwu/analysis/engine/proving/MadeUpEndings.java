package org.sanwu.analysis.engine.proving;

import java.io.Reader;
import java.util.List;
import java.util.SplittableRandom;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Outcome;

/**
 * Tables of every size that cost nothing: a position's result is a hash of its least image. A search cannot tell them
 * from real ones, and their results are so erratic that a wrong shortcut soon shows.
 *
 * @param unknownShare one position in so many has no table; 0 for none
 */
public record MadeUpEndings(int unknownShare) implements Endings {
    private static final List<Outcome> OUTCOMES = List.of(Outcome.values());

    @Override
    public Reader reader(Rules rules) {
        return (own, enemy) -> {
            long least =
                    Placements.least(own | ((long) enemy << 32), rules.board().symmetries());
            SplittableRandom random =
                    new SplittableRandom(least + rules.board().patterns().size() + (rules.flying() ? 7 : 0));
            if (unknownShare > 0 && random.nextInt(unknownShare) == 0) return null;
            return OUTCOMES.get(random.nextInt(3));
        };
    }
}
