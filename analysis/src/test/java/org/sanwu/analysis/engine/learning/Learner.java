package org.sanwu.analysis.engine.learning;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.rules.packed.PackedPosition;

/** A {@link Network} in floating point, which learns from one sample at a time by gradient descent. */
final class Learner {
    /** Where the result is all but certain, a slight pull toward a bonus plus the stones keeps a take worth having. */
    private static final float PULL = 0.012f;

    private static final float SURE_BONUS = 4 * Evaluator.STONE;
    private static final float FIRST_SPREAD = 0.6f;

    private final SplittableRandom random = new SplittableRandom(1);
    private final float[][] weights = new float[Inputs.STAGES * Inputs.COUNT][Network.UNITS];

    /** How often each input has been on, so that the rare ones can take longer steps. */
    private final int[] uses = new int[weights.length];

    private final long[] stageUses = new long[Inputs.STAGES];
    private final Inputs inputs;
    private final int[] active = new int[Inputs.COUNT];
    private final float[] units = new float[Network.UNITS];
    private int activeCount;

    Learner(Board board) {
        inputs = new Inputs(board);
    }

    void load(short[] stored) {
        for (int i = 0; i < stored.length; i++)
            weights[i / Network.UNITS][i % Network.UNITS] = (float) stored[i] / Network.FINENESS;
    }

    short[] rounded() {
        short[] stored = new short[Network.SIZE];
        for (int i = 0; i < stored.length; i++)
            stored[i] = (short) Math.round(weights[i / Network.UNITS][i % Network.UNITS] * Network.FINENESS);
        return stored;
    }

    /** The mean cross-entropy of samples, less what a perfect network would have. */
    double error(List<Sample> samples) {
        return samples.stream()
                .mapToDouble(sample -> {
                    double guess = Evaluator.chance(score(sample.position()));
                    return surprise(sample.chance(), guess) + surprise(1 - sample.chance(), 1 - guess);
                })
                .average()
                .orElse(0);
    }

    private static double surprise(double truth, double guess) {
        return truth <= 0 ? 0 : truth * Math.log(truth / Math.max(guess, 1e-9));
    }

    /** Learns from samples drawn at random, each in a random image. */
    void learn(List<Sample> samples, int steps, double rate) {
        for (int step = 0; step < steps; step++) {
            Sample sample = samples.get(random.nextInt(samples.size()));
            List<Symmetry> symmetries = sample.position().board.symmetries();
            learn(image(sample.position(), symmetries.get(random.nextInt(symmetries.size()))), sample.chance(), (float)
                    rate);
        }
    }

    private void learn(PackedPosition position, float chance, float rate) {
        float score = score(position);
        float lean = 2 * chance - 1;
        float anchor = stones(position) + SURE_BONUS * lean;
        float pull = PULL * lean * lean * lean * lean * Math.max(-2, Math.min(2, (anchor - score) / Evaluator.STONE));
        float step = rate * (chance - (float) Evaluator.chance(score) + pull);
        for (int unit = 0; unit < Network.UNITS; unit++) units[unit] = units[unit] > 0 ? step * sign(unit) : 0;
        float often = (float) ++stageUses[Inputs.stage(position)];
        for (int i = 0; i < activeCount; i++) {
            float[] row = weights[active[i]];
            if (uses[active[i]]++ == 0 && Arrays.equals(row, new float[Network.UNITS])) scatter(row);
            add(row, units, Math.min(4, (float) Math.sqrt(0.3f * often / uses[active[i]])));
        }
    }

    /** Inputs that are never on keep weights of zero, which take no room in the file. */
    private void scatter(float[] row) {
        for (int unit = 0; unit < row.length; unit++) row[unit] = FIRST_SPREAD * (float) random.nextGaussian();
    }

    float score(PackedPosition position) {
        inputs.read(position);
        activeCount = 0;
        for (int word = 0; word < Inputs.WORDS; word++) {
            int first = Inputs.stage(position) * Inputs.COUNT + word * Long.SIZE;
            for (long rest = inputs.words[word]; rest != 0; rest &= rest - 1)
                active[activeCount++] = first + Long.numberOfTrailingZeros(rest);
        }
        Arrays.fill(units, 0);
        for (int i = 0; i < activeCount; i++) add(units, weights[active[i]], 1);
        float score = stones(position);
        for (int unit = 0; unit < Network.UNITS; unit++) score += Math.max(0, units[unit]) * sign(unit);
        return score;
    }

    private static void add(float[] sums, float[] row, float times) {
        for (int unit = 0; unit < Network.UNITS; unit++) sums[unit] += times * row[unit];
    }

    private static int sign(int unit) {
        return 1 - 2 * (unit & 1);
    }

    private static int stones(PackedPosition position) {
        return Evaluator.STONE * (position.ownCount() - position.enemyCount());
    }

    private static PackedPosition image(PackedPosition position, Symmetry symmetry) {
        PackedPosition image = new PackedPosition(position.rules);
        image.set(position);
        image.own = symmetry.points(position.own);
        image.enemy = symmetry.points(position.enemy);
        image.grey = symmetry.points(position.grey);
        image.ownBans = symmetry.patterns(position.ownBans);
        image.ownLongBans = symmetry.patterns(position.ownLongBans);
        image.enemyBans = symmetry.patterns(position.enemyBans);
        image.enemyLongBans = symmetry.patterns(position.enemyLongBans);
        return image;
    }
}
