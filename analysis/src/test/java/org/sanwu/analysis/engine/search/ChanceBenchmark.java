package org.sanwu.analysis.engine.search;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.sanwu.analysis.engine.learning.Sample;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.values.Assessment;
import org.sanwu.analysis.values.ValueLookup;
import org.sanwu.analysis.work.Monitor;

/**
 * Sets the chances that the engine estimates without tables beside the true results, and checks its proofs against them.
 * The positions are held out from training. They come from quick games with some random moves, from the twelfth ply on.
 *
 * <p>Arguments: a {@code tables} folder with all outcome tables, the game, how many positions, and the nodes for each.
 */
public final class ChanceBenchmark {
    private static final int BANDS = 5;

    private record Estimated(double chance, double truth) {}

    private ChanceBenchmark() {}

    public static void main(String[] args) {
        ExactResults exact = new ExactResults(Path.of(args[0]));
        Engine engine = new Engine(ValueLookup.NONE);
        Random random = new Random(1);
        List<Position> positions = Stream.generate(() -> game(engine, Notation.rules(args[1]), random))
                .flatMap(List::stream)
                .filter(position -> Sample.isHeldOut(PackedPosition.of(position)))
                .distinct()
                .limit(Integer.parseInt(args[2]))
                .toList();
        List<Estimated> estimates = new ArrayList<>();
        for (Position position : positions) {
            Assessment found = engine.analyse(position, SearchLimit.ofNodes(Long.parseLong(args[3])), Monitor.NONE)
                    .assessment();
            double truth = exact.chance(position);
            if (found.proof().isEmpty()) estimates.add(new Estimated(found.chance(), truth));
            else if (found.chance() != truth) throw new AssertionError("a false proof of " + position);
        }
        System.out.printf("%d proofs, all true%n", positions.size() - estimates.size());
        for (int band = 0; band < BANDS; band++) {
            int wanted = band;
            List<Estimated> within = estimates.stream()
                    .filter(each -> Math.min(BANDS - 1, (int) (each.chance() * BANDS)) == wanted)
                    .toList();
            System.out.printf(
                    "%5d estimates of %.0f%% on average, truly %.0f%%%n",
                    within.size(),
                    100
                            * within.stream()
                                    .mapToDouble(Estimated::chance)
                                    .average()
                                    .orElse(0),
                    100
                            * within.stream()
                                    .mapToDouble(Estimated::truth)
                                    .average()
                                    .orElse(0));
        }
    }

    private static List<Position> game(Engine engine, Rules rules, Random random) {
        List<Position> game = new ArrayList<>(List.of(RandomPositions.wander(rules.start(), 3, random)));
        for (Position at = game.get(0); game.size() < 30 && at.result().isEmpty(); game.add(at)) {
            at = random.nextInt(10) == 0
                    ? RandomPositions.wander(at, 1, random)
                    : at.play(engine.choose(game, SearchLimit.ofDepth(2), Monitor.NONE));
        }
        return game.stream()
                .skip(9)
                .filter(position -> position.result().isEmpty())
                .toList();
    }
}
