package org.sanwu.puzzles.training;

import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** A Glicko-2 rating, as defined in Mark Glickman's "Example of the Glicko-2 system". */
public record Rating(double value, double deviation, double volatility) {
    private static final double CENTRE = 1500;
    private static final double MOST_DEVIATION = 350;

    /** A new pupil starts at the foot of the ladder. */
    public static final Rating START = new Rating(500, MOST_DEVIATION, 0.06);

    private static final double LEAST = 100;

    private static final double SCALE = 173.7178;
    private static final double TAU = 0.5;
    private static final double TOLERANCE = 1e-6;

    /** One game, with a score from 0 for a loss to 1 for a win. */
    record Encounter(double opponent, double opponentDeviation, double score) {}

    public int rounded() {
        return (int) Math.round(value);
    }

    /** Whether so little is known that the number is only a rough one. */
    public boolean provisional() {
        return deviation > 110;
    }

    /** What the pupil has shown beyond doubt. */
    double atLeast() {
        return value - 3 * deviation;
    }

    /** The rating after one period with these games, of which there is at least one. */
    Rating after(List<Encounter> games) {
        double mu = (value - CENTRE) / SCALE;
        double phi = deviation / SCALE;
        double information = 0;
        double surplus = 0;
        for (Encounter game : games) {
            double spread = game.opponentDeviation() / SCALE;
            double weight = 1 / Math.sqrt(1 + 3 * spread * spread / (Math.PI * Math.PI));
            double expected = 1 / (1 + Math.exp(-weight * (mu - (game.opponent() - CENTRE) / SCALE)));
            information += weight * weight * expected * (1 - expected);
            surplus += weight * (game.score() - expected);
        }
        double sigma = newVolatility(phi * phi + 1 / information, surplus / information);
        double variance = 1 / (1 / (phi * phi + sigma * sigma) + information);
        return new Rating(
                Math.max(LEAST, CENTRE + SCALE * (mu + variance * surplus)), SCALE * Math.sqrt(variance), sigma);
    }

    /** The rating after this many periods without a game: the same number, less certain. */
    Rating idle(long periods) {
        double growth = SCALE * volatility;
        double widened = Math.sqrt(deviation * deviation + periods * growth * growth);
        return new Rating(value, Math.min(MOST_DEVIATION, widened), volatility);
    }

    /** Finds the root of the paper's f(x), where x is the logarithm of the squared volatility, by the Illinois rule. */
    private double newVolatility(double variance, double improvement) {
        double start = Math.log(volatility * volatility);
        double excess = improvement * improvement - variance;
        DoubleUnaryOperator f = x -> {
            double squared = Math.exp(x);
            return squared * (excess - squared) / (2 * Math.pow(variance + squared, 2)) - (x - start) / (TAU * TAU);
        };
        double kept = start;
        double latest = excess > 0 ? Math.log(excess) : start - TAU;
        while (excess <= 0 && f.applyAsDouble(latest) < 0) latest -= TAU;
        double atKept = f.applyAsDouble(kept);
        double atLatest = f.applyAsDouble(latest);
        while (Math.abs(latest - kept) > TOLERANCE) {
            double next = kept + (kept - latest) * atKept / (atLatest - atKept);
            double atNext = f.applyAsDouble(next);
            if (atNext * atLatest <= 0) {
                kept = latest;
                atKept = atLatest;
            } else {
                atKept /= 2;
            }
            latest = next;
            atLatest = atNext;
        }
        return Math.exp(kept / 2);
    }
}
