package org.sanwu.analysis.work;

import java.time.Duration;
import java.util.Optional;

/** Tells how long work will still take from how it has gone so far. */
public final class Pace {
    private static final Duration GLANCE = Duration.ofSeconds(3);
    private static final Duration WARMED_UP = Duration.ofMinutes(1);
    private static final double TELLING_SHARE = 0.1;
    private static final double LEAST_SHARE = 0.002;

    private Pace() {}

    /** Empty at first: the moments spent warming up would make seconds of work look like half an hour. */
    public static Optional<Duration> timeLeft(Duration spent, double share) {
        double needed = spent.compareTo(WARMED_UP) < 0 ? TELLING_SHARE : LEAST_SHARE;
        if (spent.compareTo(GLANCE) < 0 || share < needed) return Optional.empty();
        return Optional.of(Duration.ofMillis(Math.round(spent.toMillis() * (1 - share) / share)));
    }
}
