package org.sanwu.puzzles.puzzle;

import java.util.Locale;
import java.util.stream.Stream;

/** A band of ratings. */
public enum Level {
    BEGINNER(0),
    EASY(700),
    MEDIUM(1100),
    HARD(1400);

    private final int least;

    Level(int least) {
        this.least = least;
    }

    public static Level of(int rating) {
        return Stream.of(values()).filter(level -> rating >= level.least).reduce(BEGINNER, (lower, higher) -> higher);
    }

    /** The name on the command line. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
