package org.sanwu.analysis.engine.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.sanwu.analysis.engine.sparring.PracticeGame;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.analysis.values.Assessment;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.ValueLookup;
import org.sanwu.analysis.work.Monitor;

/**
 * Tunes the evaluation by self-play and prints a game's rows of {@code weights.tsv}. Each round plays games at a fixed
 * number of nodes a move, then fits the weights to how those games went on. It starts from the weights in use.
 *
 * <p>Arguments: the game, the rounds, the games a round, the nodes a move.
 */
public final class Tuner {
    private static final int MOST_PLIES = 120;
    private static final double RANDOM_MOVES = 0.06;

    /** How much of a position's target comes from later in the game rather than from its own search. */
    private static final double HINDSIGHT = 0.85;

    private final Random random = new Random(1);
    private final Rules rules;
    private final SearchLimit limit;
    private final WeightFit fit;

    private Tuner(Rules rules, long nodes) {
        this.rules = rules;
        limit = SearchLimit.ofNodes(nodes);
        fit = new WeightFit(Weights.tuned(rules.game()));
    }

    public static void main(String[] args) {
        Tuner tuner = new Tuner(Notation.rules(args[0]), Long.parseLong(args[3]));
        for (int round = 1; round <= Integer.parseInt(args[1]); round++) {
            Weights weights = new Weights(tuner.fit.rows());
            List<WeightFit.Sample> samples = new ArrayList<>();
            for (int game = 0; game < Integer.parseInt(args[2]); game++) tuner.play(weights, samples);
            System.err.printf("round %d: %d positions, error %.4f%n", round, samples.size(), tuner.fit.fit(samples));
        }
        tuner.print();
    }

    private record Ply(Position position, double whitesChance, boolean random) {}

    private void play(Weights weights, List<WeightFit.Sample> samples) {
        PracticeGame game = PracticeGame.from(RandomPositions.wander(rules.start(), 2 + random.nextInt(4), random));
        List<Ply> plies = new ArrayList<>();
        while (game.result().isEmpty() && plies.size() < MOST_PLIES) {
            Position position = game.position();
            Analysis analysis = new Deepening(
                            position, 1, limit, ValueLookup.NONE, weights, Set.copyOf(game.positions()))
                    .run(Monitor.NONE, each -> {});
            double chance = analysis.assessment() instanceof Assessment.Estimate estimate
                    ? fit.chance(estimate.score())
                    : (1 + analysis.assessment().advantage()) / 2;
            boolean wild = random.nextDouble() < RANDOM_MOVES;
            plies.add(new Ply(position, position.turn() == Side.WHITE ? chance : 1 - chance, wild));
            List<Move> legal =
                    wild ? position.legalMoves() : List.of(analysis.best().orElseThrow());
            game = game.play(legal.get(random.nextInt(legal.size())));
        }
        Evaluation evaluation = new Evaluation(rules.board(), weights);
        double target = (1
                        + Proof.of(
                                        game.position(),
                                        Value.of(
                                                game.result().orElse(Result.DRAW),
                                                game.position().turn()))
                                .seenBy(Side.WHITE)
                                .advantage())
                / 2.0;
        for (int i = plies.size() - 1; i >= 0; i--) {
            Ply ply = plies.get(i);
            target = ply.random() ? ply.whitesChance() : HINDSIGHT * target + (1 - HINDSIGHT) * ply.whitesChance();
            PackedPosition packed = PackedPosition.of(ply.position());
            samples.add(new WeightFit.Sample(
                    terms(evaluation, packed),
                    packed.ownHand + packed.enemyHand,
                    packed.turn == Side.WHITE ? target : 1 - target));
        }
    }

    /** The evaluation is linear, so a term's count is the sum in which only it has weight. */
    private static int[] terms(Evaluation evaluation, PackedPosition position) {
        int[] terms = new int[2 * Term.COUNT];
        int[] none = new int[Term.COUNT];
        for (int column = 0; column < Term.COUNT; column++) {
            int[] unit = none.clone();
            unit[column] = 1;
            terms[column] = evaluation.sum(position, unit, none);
            terms[Term.COUNT + column] = evaluation.sum(position, none, unit);
        }
        return terms;
    }

    private void print() {
        int[][] rows = fit.rows();
        for (Term term : Term.values()) {
            int column = term.column();
            StringBuilder line = new StringBuilder(rules.game().name() + "\t" + term);
            for (int[] row : rows)
                line.append('\t').append(row[column]).append('\t').append(row[Term.COUNT + column]);
            System.out.println(line);
        }
    }
}
