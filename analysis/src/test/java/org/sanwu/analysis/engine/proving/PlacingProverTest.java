package org.sanwu.analysis.engine.proving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.engine.search.RandomPositions;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Option;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.work.ByteSize;
import org.sanwu.analysis.work.Monitor;

class PlacingProverTest {
    private static final ByteSize SMALL = new ByteSize(1 << 22);
    private static final Endings WHOLE = new MadeUpEndings(0);
    private static final Rules CHENGSAN = Notation.rules("chengsan");

    private static PlacingProver prover(Endings endings, int threads) {
        return new PlacingProver(endings, Proofs.NONE, threads, SMALL);
    }

    private static Rules anyRules(Random random) {
        Rules rules = CHENGSAN;
        for (Option option : List.of(Option.DIAGONALS, Option.FIRST_SLIDE, Option.FLYING, Option.GREY)) {
            rules = rules.with(option, option.choices().get(random.nextInt(2)));
        }
        return rules;
    }

    /** A set-up with so many stones down and placements left, shared out in any way. */
    private static Position setUp(Rules rules, int down, int left, Random random) {
        while (true) {
            List<Point> points = new ArrayList<>(rules.board().points());
            Collections.shuffle(points, random);
            int greys = rules.grey() && random.nextBoolean() ? random.nextInt(down / 2 + 1) : 0;
            Setup setup =
                    Setup.empty(rules).withPhase(Phase.PLACE).withTurn(random.nextBoolean() ? Side.WHITE : Side.BLACK);
            for (int i = 0; i < down; i++) {
                setup = setup.with(
                        points.get(i), i < greys ? Stone.GREY : random.nextBoolean() ? Stone.WHITE : Stone.BLACK);
            }
            int whiteHand = random.nextInt(left + 1);
            setup = setup.withHands(whiteHand, left - whiteHand);
            if (setup.faults().isEmpty() && setup.validate().result().isEmpty()) return setup.validate();
        }
    }

    private static Optional<Outcome> compare(PlacingProver prover, Endings endings, Position position) {
        PlainMinimax minimax = new PlainMinimax(endings, position.rules());
        Optional<Outcome> expected = minimax.outcome(position);
        assertThat(prover.outcome(position, Monitor.NONE)).as("%s", position).isEqualTo(expected);
        Optional<Move> move = prover.keepingMove(position, Monitor.NONE);
        assertThat(move.isPresent()).as("%s", position).isEqualTo(expected.orElse(Outcome.LOSS) != Outcome.LOSS);
        move.ifPresent(keeping -> {
            assertThat(position.isLegal(keeping)).isTrue();
            assertThat(minimax.outcome(position, keeping))
                    .as("%s %s", position, keeping)
                    .isEqualTo(expected);
        });
        return expected;
    }

    /** One prover answers under all the rules, so that its memory could mix them up. */
    @ParameterizedTest
    @ValueSource(ints = {0, 6})
    void agreesWithPlainMinimaxOverTheLastPliesUnderAnyRules(int unknownShare) {
        Endings endings = new MadeUpEndings(unknownShare);
        PlacingProver prover = prover(endings, 1);
        Random random = new Random(unknownShare);
        Set<Optional<Outcome>> met = new HashSet<>();
        int ruledByTheFullBoard = 0;
        for (int i = 0; i < 40; i++) {
            Rules rules = anyRules(random);
            int left = 1 + random.nextInt(rules.grey() ? 6 : 4);
            Setup setup = setUp(rules, 24 - left - random.nextInt(4) / 3, left, random)
                    .setup();
            Set<Optional<Outcome>> results = new HashSet<>();
            for (String ruling : Option.FULL_BOARD.choices()) {
                results.add(compare(
                        prover,
                        endings,
                        setup.withRules(rules.with(Option.FULL_BOARD, ruling)).validate()));
            }
            Setup underOthers = setup.withRules(anyRules(random));
            if (underOthers.faults().isEmpty()) compare(prover, endings, underOthers.validate());
            if (results.size() > 1) ruledByTheFullBoard++;
            met.addAll(results);
        }
        assertThat(met).hasSize(unknownShare == 0 ? 3 : 4);
        assertThat(ruledByTheFullBoard).isPositive();
    }

    @Test
    void agreesWithPlainMinimaxOnAnOpenBoardWithSeveralThreads() {
        Random random = new Random(2);
        PlacingProver prover = prover(WHOLE, 3);
        for (int i = 0; i < 2; i++) compare(prover, WHOLE, setUp(anyRules(random), 4, 4, random));
    }

    @Test
    void agreesWithPlainMinimaxOnTheTablesThatExist() {
        Endings endings = Endings.of(SmallTables.of(CHENGSAN));
        PlacingProver prover = prover(endings, 1);
        Random random = new Random(3);
        Set<Optional<Outcome>> met = new HashSet<>();
        for (int i = 0; i < 100; i++) met.add(compare(prover, endings, RandomPositions.latePlacing(CHENGSAN, random)));
        assertThat(met).contains(Optional.of(Outcome.WIN), Optional.of(Outcome.LOSS), Optional.empty());
    }

    @Test
    void agreesWithTheLateVectorsOnTheResultAndOnEveryMove() throws IOException {
        PlacingProver prover = prover(RecordedEndings.read(), 1);
        assertThat(RecordedEndings.vectors()).hasSizeGreaterThan(30).allSatisfy(row -> {
            Position position = Notation.position(row.get(0));
            Optional<Outcome> outcome = prover.outcome(position, Monitor.NONE);
            assertThat(outcome.orElseThrow()).hasToString(row.get(1));
            List<String> keeping = position.legalMoves().stream()
                    .filter(move -> afterMove(prover, position, move).equals(outcome))
                    .map(Move::toString)
                    .sorted()
                    .toList();
            if (outcome.get() == Outcome.LOSS) assertThat(keeping).hasSameSizeAs(position.legalMoves());
            else assertThat(String.join(" ", keeping)).isEqualTo(row.get(2));
        });
    }

    @Test
    void theImagesOfAllSuccessorsAreThoseOfEachAlone() {
        Random random = new Random(6);
        for (int i = 0; i < 50; i++) {
            Rules rules = anyRules(random);
            Position position = setUp(rules, 8 + random.nextInt(6), 10, random);
            long at = Placements.of(position);
            Images images = new Images(rules);
            images.startFrom(at);
            for (Move move : position.legalMoves()) {
                long after = Placements.play(at, Placements.pack(move), rules.grey());
                assertThat(images.leastAfter(Placements.pack(move)))
                        .isEqualTo(Placements.least(after, rules.board().symmetries()));
            }
        }
    }

    @Test
    void threadsAndAFullMemoryChangeNoResult() {
        Random random = new Random(4);
        PlacingProver crowded = prover(WHOLE, 4);
        for (int i = 0; i < 2; i++) {
            Position position = RandomPositions.wander(CHENGSAN.start(), 11, random);
            assertThat(crowded.outcome(position, Monitor.NONE))
                    .isPresent()
                    .isEqualTo(prover(WHOLE, 1).outcome(position, Monitor.NONE));
        }
    }

    @Test
    void withoutTablesOnlyAFullBoardIsKnown() {
        PlacingProver prover = prover(Endings.NONE, 1);
        String stones = " WBW/WBW/BWB/BW.WBB/WWB/BBW/B.W w place 1 1";
        assertThat(prover.outcome(Notation.position("chengsan" + stones), Monitor.NONE))
                .contains(Outcome.WIN);
        assertThat(prover.outcome(
                        Notation.position("chengsan xWW/BWB/BxB/.BWBWB/B.W/WWW/WBW w place 1 1"), Monitor.NONE))
                .isEmpty();
        assertThat(prover.outcome(Notation.rules("wufu").start(), Monitor.NONE)).isEmpty();
    }

    @Test
    void aSecondQuestionIsAnsweredFromMemoryEvenInAnotherImage() {
        PlacingProver prover = prover(WHOLE, 1);
        Position position = RandomPositions.wander(CHENGSAN.start(), 12, new Random(5));
        Optional<Outcome> first = prover.outcome(position, Monitor.NONE);
        long nodes = prover.nodes();
        assertThat(prover.outcome(
                        position.transform(position.board().symmetries().get(11)), Monitor.NONE))
                .isEqualTo(first);
        assertThat(prover.nodes()).isEqualTo(nodes).isPositive();
        prover.forget();
        assertThat(prover.outcome(position, Monitor.NONE)).isEqualTo(first);
        assertThat(prover.nodes()).isEqualTo(2 * nodes);
    }

    @Test
    void stopsWithinAFewNodesOfBeingCancelled() {
        AtomicInteger polls = new AtomicInteger();
        PlacingProver prover = prover(WHOLE, 2);
        assertThatThrownBy(() -> prover.outcome(CHENGSAN.start(), () -> polls.incrementAndGet() > 40))
                .isInstanceOf(CancellationException.class);
        assertThat(prover.nodes()).isLessThan(20_000);
    }

    @Test
    void anEarlierProofOfOneMoveSettlesTheEmptyBoard() {
        Position afterA1 =
                CHENGSAN.start().play(Move.place(CHENGSAN.board().point("a1").orElseThrow()));
        Proofs lost = position ->
                Optional.of(Outcome.LOSS).filter(outcome -> PlacingKey.of(position) == PlacingKey.of(afterA1));
        assertThat(new PlacingProver(Endings.NONE, lost, 1, SMALL).outcome(CHENGSAN.start(), Monitor.NONE))
                .contains(Outcome.WIN);
    }

    @Test
    void noTwoKeysShareAnEntry() {
        ProofMemory memory = new ProofMemory(SMALL);
        long address = ProofMemory.address(0x123_4567_89AB_CDEFL);
        memory.put(address, Bounds.WIN, 1);
        assertThat(memory.get(address)).isEqualTo(Bounds.WIN);
        for (int bit = 0; bit < 60; bit++)
            assertThat(memory.get(address ^ (1L << bit))).isEqualTo(Bounds.NONE);
    }

    private static Optional<Outcome> afterMove(PlacingProver prover, Position position, Move move) {
        Position after = position.playUnchecked(move);
        return prover.outcome(after, Monitor.NONE)
                .map(outcome -> Proof.of(after, outcome).outcomeFor(position.turn()));
    }
}
