package org.sanwu.analysis.engine.review;

import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.values.Assessment;

/**
 * A move of a game beside the best alternative, which is the move itself if nothing is known to be better.
 *
 * @param before the value of the position in which it was played
 * @param diagnosis as far as it shows without a search
 * @param oversight whether it cost material by overlooking something that was one move away
 */
record JudgedMove(Place place, Assessment before, Lapse lapse, Diagnosis diagnosis, boolean oversight) {
    Side side() {
        return place.mover();
    }

    double fall() {
        return lapse.fall();
    }

    JudgedMove with(Diagnosis other) {
        return new JudgedMove(place, before, lapse, other, oversight);
    }
}
