package org.sanwu.analysis.engine.search;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.sanwu.analysis.engine.sparring.PracticeGame;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.work.Monitor;

/**
 * How many positions each engine proves in half a second of CPU time. They are two from after placing of each game that
 * the {@link ReleasedEngine} plays against itself, at 20,000 nodes a move from three random placements.
 *
 * <p>Arguments: the released jar, the rules, and how many games.
 */
public final class ProofBenchmark {
    private static final int MILLIS = 500;

    private ProofBenchmark() {}

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        Contender released = new ReleasedEngine(args[0]);
        List<Position> positions =
                positions(released, Notation.rules(args[1]), Integer.parseInt(args[2]), new Random(1));
        int before = 0;
        int now = 0;
        for (Position position : positions) {
            Optional<Outcome> theirs = released.prove(position, MILLIS);
            Optional<Outcome> ours = Contender.current().prove(position, MILLIS);
            if (theirs.isEmpty()) before++;
            if (ours.isEmpty()) now++;
            if (theirs.isPresent() && ours.isPresent() && !theirs.equals(ours)) throw new AssertionError(position);
        }
        System.out.printf("unproved of %d: %d by the released engine, %d by this one%n", positions.size(), before, now);
    }

    static List<Position> positions(Contender player, Rules rules, int games, Random random) {
        List<Position> chosen = new ArrayList<>();
        for (int round = 0; round < games; round++) {
            PracticeGame game = PracticeGame.from(RandomPositions.wander(rules.start(), 3, random));
            while (game.result().isEmpty() && game.moves().size() < 200)
                game = game.play(player.choose(game.positions(), 20_000, Monitor.NONE));
            List<Position> moving = game.positions().stream()
                    .filter(each -> each.phase() != Phase.PLACE && each.result().isEmpty())
                    .toList();
            if (!moving.isEmpty()) random.ints(2, 0, moving.size()).forEach(index -> chosen.add(moving.get(index)));
        }
        return chosen;
    }
}
