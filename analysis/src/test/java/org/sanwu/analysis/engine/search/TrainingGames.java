package org.sanwu.analysis.engine.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.sanwu.analysis.engine.learning.Evaluator;
import org.sanwu.analysis.engine.learning.Network;
import org.sanwu.analysis.engine.learning.Sample;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.packed.MoveGenerator;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.values.ValueLookup;

/** Quick games of the search against itself, with some random moves, and what they say of each position. */
public final class TrainingGames {
    private static final int MOST_PLIES = 150;
    private static final int MOST_QUIET_PLIES = 30;
    private static final double RANDOM_MOVES = 0.06;

    /** How much of a position's target comes from later in the game rather than from its own search. */
    private static final double HINDSIGHT = 0.7;

    /** Most games stop soon after one side is this far ahead. The rest show whether it really wins. */
    private static final int DECIDED = 350;

    private static final double PLAYED_OUT = 0.12;

    /** With at most this many stones in the hands, an exact result costs no more than a quick search. */
    private static final int EXACT_HANDS = 8;

    private final Optional<ExactResults> exact;
    private final PackedPosition start;
    private final int nodes;
    private final Random random;
    private final Budget budget = new Budget();
    private final AlphaBeta search;
    private final long[] moves = new long[MoveGenerator.MAX_MOVES];

    private record Ply(PackedPosition position, int score, boolean random) {}

    private record Choice(PackedPosition child, int score) {}

    /** A search begins no further depth after this many nodes. */
    public TrainingGames(Rules rules, Network network, int nodes, Optional<ExactResults> results, Random random) {
        exact = results.filter(each -> each.covers(rules));
        this.nodes = nodes;
        this.random = random;
        start = PackedPosition.of(rules.start());
        search = new AlphaBeta(
                rules, ValueLookup.NONE, new Evaluator(rules.board(), network), new Transpositions(14), false, budget);
    }

    public List<Sample> game() {
        PackedPosition at = start;
        for (int left = 1 + random.nextInt(random.nextBoolean() ? 4 : 10); left > 0; left--) at = randomChild(at);
        boolean playedOut = random.nextDouble() < PLAYED_OUT;
        List<Ply> plies = new ArrayList<>();
        Set<Long> seen = new HashSet<>();
        int quiet = 0;
        while (at.result() == null && plies.size() < MOST_PLIES) {
            seen.add(key(at));
            Choice best = choose(at, seen);

            boolean wild = random.nextDouble() < RANDOM_MOVES;
            plies.add(new Ply(at, best.score(), wild));
            if (quiet == MOST_QUIET_PLIES) {
                plies.subList(plies.size() - quiet / 2, plies.size())
                        .replaceAll(ply -> new Ply(ply.position(), 0, ply.random()));
                break;
            }
            if (!playedOut && Math.abs(best.score()) > DECIDED && random.nextInt(3) == 0) break;
            PackedPosition next = wild ? randomChild(at) : best.child();
            quiet = at.phase == Phase.MOVE && stones(next) == stones(at) ? quiet + 1 : 0;
            at = next;
        }
        return samples(plies);
    }

    private List<Sample> samples(List<Ply> plies) {
        List<Sample> samples = new ArrayList<>();
        double whites = 0;
        for (int i = plies.size() - 1; i >= 0; i--) {
            Ply ply = plies.get(i);
            boolean white = ply.position().turn == Side.WHITE;
            double searched = Evaluator.chance(white ? ply.score() : -ply.score());
            boolean alone = ply.random() || samples.isEmpty() || Scores.isDecisive(ply.score());
            whites = alone ? searched : HINDSIGHT * whites + (1 - HINDSIGHT) * searched;
            Optional<Sample> known = exactly(ply.position());
            if (known.isPresent()) {
                whites = white ? known.get().chance() : 1 - known.get().chance();
                exactly(randomChild(ply.position())).ifPresent(samples::add);
            }
            samples.add(new Sample(ply.position(), (float) (white ? whites : 1 - whites)));
        }
        return samples;
    }

    private Optional<Sample> exactly(PackedPosition position) {
        return exact.filter(each -> position.ownHand + position.enemyHand <= EXACT_HANDS && position.result() == null)
                .map(each -> new Sample(
                        position, (float) each.chance(position.toSetup().validate())));
    }

    private Choice choose(PackedPosition position, Set<Long> seen) {
        List<Choice> choices = new ArrayList<>();
        for (int i = MoveGenerator.generate(position, moves) - 1; i >= 0; i--)
            choices.add(new Choice(child(position, moves[i]), 0));
        long enough = budget.nodes() + nodes;
        for (int depth = 1;
                budget.nodes() < enough
                        && depth < 20
                        && !Scores.isDecisive(choices.get(0).score());
                depth++) {
            int best = -Scores.INFINITE;
            for (int i = 0; i < choices.size(); i++) {
                PackedPosition child = choices.get(i).child();
                int score = search.scoreMove(position.turn, child, depth, best);
                if (score > 0 && !Scores.isDecisive(score) && seen.contains(key(child))) score = 0;
                choices.set(i, new Choice(child, score));
                best = Math.max(best, score);
            }
            choices.sort(Comparator.comparingInt(choice -> -choice.score()));
        }
        return choices.get(0);
    }

    private PackedPosition randomChild(PackedPosition position) {
        return child(position, moves[random.nextInt(MoveGenerator.generate(position, moves))]);
    }

    private static PackedPosition child(PackedPosition position, long move) {
        PackedPosition child = new PackedPosition(position.rules);
        child.set(position);
        child.play(move);
        return child;
    }

    private static int stones(PackedPosition position) {
        return position.ownCount() + position.enemyCount();
    }

    private static long key(PackedPosition position) {
        return Transpositions.key(position, position.board.symmetries().get(0));
    }
}
