package org.sanwu.puzzles.grading;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sanwu.analysis.engine.sparring.Opponent;
import org.sanwu.analysis.engine.sparring.PracticeGame;
import org.sanwu.analysis.engine.sparring.Strength;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.values.service.KnownValues;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.puzzles.judging.Exercise;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.judging.Judges;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.sets.BuiltIn;

/** Sets the computer's three weak players the ladders' puzzles, and holds their failures against the ratings. */
public final class DifficultyBenchmark {
    private static final List<Strength> PLAYERS = List.of(Strength.BEGINNER, Strength.CASUAL, Strength.CLUB);
    private static final int TRIES = 4;

    private final Judge judge = Judges.withTables();
    private final Opponent player = new Opponent(KnownValues.none(), new Random(1));

    /** The share of each player's tries that failed. */
    private record Trial(Puzzle puzzle, List<Double> failed) {
        double mean() {
            return failed.stream().mapToDouble(share -> share).average().orElseThrow();
        }
    }

    private DifficultyBenchmark() {}

    public static void main(String[] args) {
        for (Game game : List.of(Game.CHENGSAN, Game.WUFU)) {
            List<Trial> trials = BuiltIn.ladder(game).set().puzzles().stream()
                    .map(new DifficultyBenchmark()::trial)
                    .toList();
            System.out.printf(
                    Locale.ROOT,
                    "%s: rank correlation of rating and failures %.2f; failures by %s%n",
                    game,
                    correlation(ranks(trials, trial -> trial.puzzle().rating()), ranks(trials, Trial::mean)),
                    PLAYERS);
            print(trials, Puzzle::level);
            print(trials, puzzle -> puzzle.goal().toString());
        }
    }

    private Trial trial(Puzzle puzzle) {
        return new Trial(
                puzzle,
                PLAYERS.stream()
                        .map(strength -> IntStream.range(0, TRIES)
                                        .filter(unused -> errs(strength, puzzle))
                                        .count()
                                / (double) TRIES)
                        .toList());
    }

    /** The player is not told the goal, and plays as in a game. As in the trainer, a slower way is no mistake. */
    private boolean errs(Strength strength, Puzzle puzzle) {
        Exercise at = Exercise.of(puzzle);
        while (at.left().isPresent()) {
            Exercise.Turn turn =
                    at.answer(judge, player.choose(PracticeGame.from(at.position()), strength, Monitor.NONE));
            if (!turn.verdict().passes()) return turn.verdict().isMistake();
            at = turn.next();
        }
        return false;
    }

    private static <K> void print(List<Trial> trials, Function<Puzzle, K> group) {
        trials.stream()
                .collect(Collectors.groupingBy(trial -> group.apply(trial.puzzle()), TreeMap::new, Collectors.toList()))
                .forEach((key, some) -> {
                    System.out.printf(
                            Locale.ROOT,
                            "  %-12s %4d puzzles, rated %4.0f:",
                            key,
                            some.size(),
                            mean(some, trial -> trial.puzzle().rating()));
                    IntStream.range(0, PLAYERS.size())
                            .forEach(i -> System.out.printf(
                                    Locale.ROOT,
                                    " %3.0f%%",
                                    100 * mean(some, trial -> trial.failed().get(i))));
                    System.out.println();
                });
    }

    private static double mean(List<Trial> trials, ToDoubleFunction<Trial> measure) {
        return trials.stream().mapToDouble(measure).average().orElseThrow();
    }

    /** Centred on 0, with equal values sharing their rank. */
    private static double[] ranks(List<Trial> trials, ToDoubleFunction<Trial> measure) {
        double[] values = trials.stream().mapToDouble(measure).toArray();
        return Arrays.stream(values)
                .map(value -> Arrays.stream(values)
                        .map(other -> Math.signum(value - other))
                        .sum())
                .toArray();
    }

    private static double correlation(double[] x, double[] y) {
        return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
    }

    private static double dot(double[] x, double[] y) {
        return IntStream.range(0, x.length).mapToDouble(i -> x[i] * y[i]).sum();
    }
}
