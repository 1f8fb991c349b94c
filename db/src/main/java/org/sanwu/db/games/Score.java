package org.sanwu.db.games;

import java.util.stream.IntStream;

/** How some games ended. Those without a result count only in {@code games}. */
public record Score(int games, int white, int drawn, int black) {
    /** From the numbers of games by {@link GameDocuments#ending}. */
    static Score of(int[] byEnding) {
        return new Score(IntStream.of(byEnding).sum(), byEnding[0], byEnding[1], byEnding[2]);
    }

    public int unfinished() {
        return games - white - drawn - black;
    }
}
