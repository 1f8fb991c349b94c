package org.sanwu.analysis.engine.search;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Logistic regression of the mover's chances on the evaluation's terms, by Adam on small batches. */
final class WeightFit {
    private static final int WIDTH = 2 * Term.COUNT;
    private static final int STONES = Term.STONES.column();
    private static final int EPOCHS = 12;
    private static final int BATCH = 256;

    /** Pulls weights that the games say little about towards zero. */
    private static final double SHRINK = 2e-6;

    private final double[][] weights = new double[3][];

    /** The score at which the odds are e to one. */
    private double scale = 100;

    /** A position's terms, the stones in both hands, and the mover's expected share of the point. */
    static final class Sample {
        private final int[] terms;
        private final double[] shares;
        private final double target;

        Sample(int[] terms, int hands, double target) {
            this.terms = terms;
            this.target = target;
            double early = Weights.earliness(hands);
            shares = hands == 0 ? new double[] {0, 0, 1} : new double[] {early, 1 - early, 0};
        }
    }

    WeightFit(Weights start) {
        int[] hands = {Weights.MOST_IN_HANDS, 1, 0};
        Arrays.setAll(
                weights,
                stage -> IntStream.concat(
                                Arrays.stream(start.ofMover(hands[stage])), Arrays.stream(start.ofOther(hands[stage])))
                        .asDoubleStream()
                        .toArray());
    }

    double chance(double score) {
        return 1 / (1 + Math.exp(-score / scale));
    }

    int[][] rows() {
        return Arrays.stream(weights)
                .map(row -> Arrays.stream(row)
                        .mapToInt(weight -> (int) Math.round(weight))
                        .toArray())
                .toArray(int[][]::new);
    }

    /** Fits the weights, scales them so that a stone is worth 100 while moving, and returns the mean squared error. */
    double fit(List<Sample> samples) {
        double[][] mean = new double[3][WIDTH];
        double[][] square = new double[3][WIDTH];
        for (double[] row : square) Arrays.fill(row, 1e-3);
        Random random = new Random(1);
        int steps = EPOCHS * samples.size() / BATCH;
        for (int step = 0; step < steps; step++) {
            double[][] gradient = new double[3][WIDTH];
            for (int i = 0; i < BATCH; i++) addGradient(samples.get(random.nextInt(samples.size())), gradient);
            double rate = scale / 100 * (1 - (double) step / steps);
            for (int stage = 0; stage < 3; stage++) {
                for (int i = 0; i < WIDTH; i++) {
                    double slope = gradient[stage][i] / BATCH + SHRINK * weights[stage][i];
                    mean[stage][i] += 0.1 * (slope - mean[stage][i]);
                    square[stage][i] += 0.002 * (slope * slope - square[stage][i]);
                    weights[stage][i] -= rate * mean[stage][i] / (Math.sqrt(square[stage][i]) + 1e-6);
                }
            }
        }
        double factor = 200 / (weights[2][STONES] - weights[2][Term.COUNT + STONES]);
        scale *= factor;
        for (double[] row : weights) Arrays.setAll(row, i -> row[i] * factor);
        return samples.stream()
                .mapToDouble(sample -> Math.pow(error(sample), 2))
                .average()
                .orElseThrow();
    }

    private double error(Sample sample) {
        double score = 0;
        for (int stage = 0; stage < 3; stage++) {
            if (sample.shares[stage] == 0) continue;
            for (int i = 0; i < WIDTH; i++) score += sample.shares[stage] * weights[stage][i] * sample.terms[i];
        }
        return chance(score) - sample.target;
    }

    private void addGradient(Sample sample, double[][] gradient) {
        double error = error(sample);
        for (int stage = 0; stage < 3; stage++) {
            double share = error * sample.shares[stage];
            for (int i = 0; i < WIDTH; i++) gradient[stage][i] += share * sample.terms[i];
        }
    }
}
