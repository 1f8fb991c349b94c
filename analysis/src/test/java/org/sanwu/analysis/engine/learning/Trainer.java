package org.sanwu.analysis.engine.learning;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.sanwu.analysis.engine.search.ExactResults;
import org.sanwu.analysis.engine.search.TrainingGames;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Option;
import org.sanwu.analysis.rules.Rules;

/**
 * Trains a game's network and writes it after each round. A round plays games with the network so far, then learns from
 * the latest positions, in shorter steps as the end nears. It goes on from the file if there is one.
 *
 * <p>Arguments: the game, the folder of the weights, the rounds, the nodes a move, the first step length, and optionally a
 * {@code tables} folder with the outcome tables, which then give the results of late placing and moving.
 */
public final class Trainer {
    private static final int SAMPLES_A_ROUND = 25_000;
    private static final int KEPT = 1_500_000;
    private static final int STEPS_A_ROUND = 10 * SAMPLES_A_ROUND;
    private static final double LAST_RATE = 0.004;

    /** The share of the games that are played under other options. */
    private static final double VARIANTS = 0.12;

    private Trainer() {}

    public static void main(String[] args) throws IOException {
        Rules rules = Notation.rules(args[0]);
        Path file = Path.of(args[1], Network.fileName(rules.board()));
        int rounds = Integer.parseInt(args[2]);
        double firstRate = Double.parseDouble(args[4]);
        Optional<ExactResults> exact =
                Stream.of(args).skip(5).map(Path::of).map(ExactResults::new).findFirst();
        Learner learner = new Learner(rules.board());
        if (Files.exists(file)) learner.load(Network.read(Files.newInputStream(file)));
        Random random = new Random(Arrays.hashCode(learner.rounded()));
        List<Sample> samples = new ArrayList<>();
        for (int round = 1; round <= rounds; round++) {
            Network network = new Network(learner.rounded());
            Map<Rules, TrainingGames> players = new HashMap<>();
            List<Sample> fresh = new ArrayList<>();
            int games = 0;
            while (fresh.size() < SAMPLES_A_ROUND) {
                Rules played = random.nextDouble() < VARIANTS ? variant(rules, random) : rules;
                fresh.addAll(players.computeIfAbsent(
                                played,
                                each -> new TrainingGames(each, network, Integer.parseInt(args[3]), exact, random))
                        .game());
                games++;
            }
            double error = learner.error(fresh);
            fresh.removeIf(sample -> Sample.isHeldOut(sample.position()));
            samples.addAll(fresh);
            samples.subList(0, Math.max(0, samples.size() - Math.min(KEPT, SAMPLES_A_ROUND * (2 + round * 2 / 3))))
                    .clear();
            learner.learn(samples, STEPS_A_ROUND, LAST_RATE + (firstRate - LAST_RATE) * (rounds - round) / rounds);
            write(learner.rounded(), file);
            System.out.printf(
                    "round %d: %d games, error %.4f on their positions before learning%n", round, games, error);
        }
    }

    /** Other rules on the same board. */
    private static Rules variant(Rules rules, Random random) {
        List<Game> games = List.of(Game.values());
        Rules variant;
        do {
            variant = games.get(random.nextInt(games.size())).rules();
            for (Option option : variant.options().keySet()) {
                List<String> choices = option.choices();
                if (option != Option.FULL_BOARD && random.nextInt(3) == 0)
                    variant = variant.with(option, choices.get(random.nextInt(choices.size())));
            }
        } while (!variant.board().equals(rules.board()) || variant.equals(rules));
        return variant;
    }

    private static void write(short[] weights, Path file) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(Short.BYTES * weights.length);
        bytes.asShortBuffer().put(weights);
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write(bytes.array());
        }
    }
}
