package org.sanwu.analysis.engine.learning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sanwu.analysis.engine.search.RandomPositions;
import org.sanwu.analysis.engine.search.TrainingGames;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.packed.PackedPosition;

class EvaluatorTest {
    /** The packed sums, carried from one position to the next, against plain arithmetic from nothing. */
    @ParameterizedTest
    @EnumSource(Game.class)
    void givesWhatTheLearnerGives(Game game) throws IOException {
        Rules rules = game.rules();
        String file = Network.fileName(rules.board());
        try (InputStream in = Network.class.getResourceAsStream(file)) {
            assertThat(in.readAllBytes().length).isLessThan(2_000_000);
        }
        Learner learner = new Learner(rules.board());
        learner.load(Network.read(Network.class.getResourceAsStream(file)));
        Evaluator evaluator = Evaluator.of(rules);
        Random random = new Random(1);
        for (int round = 0; round < 200; round++) {
            Position position = RandomPositions.wander(rules.start(), random.nextInt(70), random);
            PackedPosition packed = PackedPosition.of(position);
            if (position.result().isEmpty())
                assertThat((float) evaluator.score(packed))
                        .as("%s", position)
                        .isCloseTo(learner.score(packed), within(1f));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "chengsan",
                "wufu",
                "morris",
                "wufu,reform-ban=0",
                "chengsan,diagonals=off",
                "chengsan,flying=on,grey=off,stones=9",
                "morris,diagonals=on,first-slide=second"
            })
    void itsChoicesBeatRandomMoves(String name) {
        Rules rules = Notation.rules(name);
        Evaluator evaluator = Evaluator.of(rules);
        Random random = new Random(1);
        int won = 0;
        for (int round = 0; round < 10; round++) {
            Side side = round % 2 == 0 ? Side.WHITE : Side.BLACK;
            Position at = rules.start();
            for (int ply = 0; ply < 100 && at.result().isEmpty(); ply++) {
                at = at.turn() != side
                        ? RandomPositions.wander(at, 1, random)
                        : Collections.max(
                                at.legalMoves().stream().map(at::playUnchecked).toList(),
                                Comparator.comparingInt(after ->
                                        (after.turn() == side ? 1 : -1) * evaluator.score(PackedPosition.of(after))));
            }
            if (at.result()
                    .map(result -> result == Result.winFor(side))
                    .orElse(at.count(side) > at.count(side.other()) + 2)) won++;
        }
        assertThat(won).isGreaterThanOrEqualTo(9);
    }

    @Test
    void learningLowersTheErrorOnPositionsThatItHasNotSeen() {
        Rules rules = Game.WUFU.rules();
        TrainingGames games =
                new TrainingGames(rules, Network.shipped(rules.board()), 1, Optional.empty(), new Random(1));
        List<Sample> samples =
                Stream.generate(games::game).flatMap(List::stream).limit(4000).toList();
        Learner learner = new Learner(rules.board());
        double before = learner.error(samples.subList(0, 1000));
        learner.learn(samples.subList(1000, samples.size()), 10_000, 0.1);
        assertThat(learner.error(samples.subList(0, 1000))).isLessThan(0.85 * before);
    }

    @Test
    void aPositionIsHeldOutWithAllItsImages() {
        Random random = new Random(1);
        Set<Boolean> answers = new HashSet<>();
        for (int round = 0; round < 100; round++) {
            Position position = RandomPositions.wander(Game.CHENGSAN.rules().start(), 10, random);
            boolean heldOut = Sample.isHeldOut(PackedPosition.of(position));
            answers.add(heldOut);
            assertThat(position.board().symmetries())
                    .allMatch(symmetry -> Sample.isHeldOut(PackedPosition.of(position.transform(symmetry))) == heldOut);
        }
        assertThat(answers).hasSize(2);
    }
}
