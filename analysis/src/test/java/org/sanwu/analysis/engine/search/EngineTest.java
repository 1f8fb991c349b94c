package org.sanwu.analysis.engine.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.analysis.rules.packed.BoardTables;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Tablebase;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.analysis.values.Assessment;
import org.sanwu.analysis.values.LengthTables;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.ValueLookup;
import org.sanwu.analysis.work.Monitor;

class EngineTest {
    private static final Rules CHENGSAN = Game.CHENGSAN.rules();

    private final Engine engine = new Engine(ValueLookup.NONE);

    @Test
    void severalLinesAreLegalDistinctAndInOrder() {
        Position position = RandomPositions.wander(Game.WUFU.rules().start(), 9, new Random(1));
        Analysis analysis = engine.analyse(position, SearchLimit.ofDepth(5), 4, Monitor.NONE, each -> {});
        assertThat(analysis.lines()).map(EngineLine::first).hasSize(4).doesNotHaveDuplicates();
        assertThat(analysis.lines()).map(line -> -line.assessment().advantage()).isSorted();
        for (EngineLine line : analysis.lines()) {
            Position at = position;
            for (Move move : line.moves()) at = at.play(move);
            assertThat(line.moves().size()).isGreaterThan(1);
        }
    }

    @Test
    void theBestFewOfAllLinesAreTheFewLines() {
        Position position = RandomPositions.wander(CHENGSAN.start(), 10, new Random(4));
        Analysis three = engine.analyse(position, SearchLimit.ofDepth(3), 3, Monitor.NONE, each -> {});
        assertThat(three.lines())
                .map(EngineLine::assessment)
                .isEqualTo(engine.rank(position, 3, Monitor.NONE).stream()
                        .limit(3)
                        .map(EngineLine::assessment)
                        .toList());
    }

    @Test
    void symmetricMovesCountOnceAndShareTheirScore() {
        Analysis analysis = engine.analyse(CHENGSAN.start(), SearchLimit.ofDepth(2), 24, Monitor.NONE, each -> {});
        assertThat(analysis.lines())
                .map(line -> line.first().toString())
                .containsExactlyInAnyOrder("a1", "a4", "b2", "b4");
        assertThat(analysis.withMirrors())
                .map(EngineLine::first)
                .containsExactlyInAnyOrderElementsOf(CHENGSAN.start().legalMoves());
        assertThat(Stream.of("a7", "g7", "c5")
                        .map(move -> analysis.line(Notation.move(CHENGSAN.board(), move))
                                .orElseThrow()
                                .assessment())
                        .distinct())
                .hasSize(1);
    }

    @Test
    void aSearchOnAllCoresProvesWhatTheTablesSayAndReportsOnTheCallersThread() {
        TableStore tables = SmallTables.of(CHENGSAN);
        Thread caller = Thread.currentThread();
        SmallTables.positions(CHENGSAN, Outcome.WIN)
                .filter(position -> tables.probe(position).known().orElseThrow().plies() == 7)
                .limit(10)
                .forEach(position -> {
                    Analysis analysis = engine.analyse(
                            position,
                            SearchLimit.NONE,
                            1,
                            Monitor.NONE,
                            each -> assertThat(Thread.currentThread()).isSameAs(caller));
                    assertThat(analysis.assessment()).as("%s", position).isEqualTo(Proof.of(position, Value.win(7)));
                });
    }

    @Test
    void aSearchByNodesIsTheSameEachTime() {
        Position position = RandomPositions.wander(CHENGSAN.start(), 5, new Random(1));
        SearchLimit limit = SearchLimit.ofNodes(30_000);
        assertThat(engine.analyse(position, limit, Monitor.NONE))
                .isEqualTo(engine.analyse(position, limit, Monitor.NONE));
    }

    @Test
    void cancellingStopsWithinAFewNodesAndKeepsAMove() {
        AtomicInteger polls = new AtomicInteger();
        Analysis analysis =
                engine.analyse(CHENGSAN.start(), SearchLimit.ofNodes(1_000_000), () -> polls.incrementAndGet() > 20);
        assertThat(analysis.nodes()).isLessThan(25_000);
        assertThat(analysis.best()).isPresent();
        assertThat(analysis.assessment()).isInstanceOf(Assessment.Estimate.class);
        assertThatThrownBy(() -> new WinSearch(ValueLookup.NONE)
                        .shortest(CHENGSAN.start(), Side.WHITE, 20, () -> polls.incrementAndGet() > 40))
                .isInstanceOf(CancellationException.class);
    }

    @Test
    void imagesOfAPositionShareAKeyAndBansAndGreyStonesChangeIt() {
        Position greyed = Notation.position("chengsan WWW/x../.B./B...../.../.../... b place 9 9");
        assertThat(greyed.board().symmetries())
                .map(symmetry -> key(greyed.transform(symmetry)))
                .containsOnly(key(greyed));
        assertThat(key(Notation.position("chengsan WWW/.../.B./B...../.../.../... b place 9 9")))
                .isNotEqualTo(key(greyed));
        String stones = "wufu ....W/..B.B/.W.../W...B/WW... w move 0 0";
        Position banned = Notation.position(stones + " W:a1a2b1b2:2");
        assertThat(banned.board().symmetries())
                .map(symmetry -> key(banned.transform(symmetry)))
                .containsOnly(key(banned));
        assertThat(Stream.of("", " W:a1a2b1b2:2", " W:a1a2b1b2:1", " B:a1a2b1b2:2")
                        .map(ban -> key(Notation.position(stones + ban))))
                .doesNotHaveDuplicates();
    }

    private static long key(Position position) {
        PackedPosition packed = PackedPosition.of(position);
        return Transpositions.key(packed, BoardTables.of(position.board()).canonical(packed));
    }

    /** Tables without 4v4 give long wins at the leaves, while a shorter one may lie beyond the depth. */
    @Test
    void aWinFoundInTheTablesIsCalledShortestOnlyWhenItIs() {
        TableStore all = SmallTables.of(CHENGSAN);
        ValueLookup smaller = new ValueLookup() {
            @Override
            public Optional<Proof> lookUp(Position position) {
                return (Material.of(position).equals(Material.SMALL) ? ValueLookup.NONE : new LengthTables(all))
                        .lookUp(position);
            }

            @Override
            public int code(PackedPosition position) {
                return position.ownCount() + position.enemyCount() == 8 ? ValueCode.UNKNOWN : all.code(position);
            }
        };
        Set<Boolean> claims = new HashSet<>();
        SmallTables.positions(CHENGSAN, Outcome.WIN)
                .filter(position -> Material.of(position).equals(Material.SMALL))
                .limit(150)
                .forEach(position -> {
                    Value truth = all.probe(position).known().orElseThrow();
                    Analysis analysis = new Engine(smaller).analyse(position, SearchLimit.ofDepth(3), Monitor.NONE);
                    if (analysis.assessment() instanceof Proof proof) {
                        claims.add(proof.isExact());
                        assertThat(proof.outcome()).isEqualTo(Outcome.WIN);
                        assertThat(proof.plies()).isGreaterThanOrEqualTo(truth.plies());
                        if (proof.isExact())
                            assertThat(proof.value()).as("%s", position).contains(truth);
                    }
                });
        assertThat(claims).containsOnly(true, false);
    }

    @ParameterizedTest
    @EnumSource(names = {"CHENGSAN", "WUFU"})
    void theLastPlacementsGetTheValueThatTheTablesImply(Game game) {
        TableStore tables = SmallTables.of(game.rules());
        Random random = new Random(6);
        Set<Outcome> outcomes = EnumSet.noneOf(Outcome.class);
        for (int round = 0; round < 40; round++) {
            Setup setup = RandomPositions.endgame(game.rules(), 3, 3, random).setup();
            Position position = setup.with(
                            game.rules().board().points(setup.vacant()).get(0), Stone.GREY)
                    .withPhase(Phase.PLACE)
                    .withHands(1, 1)
                    .validate();
            Value truth = throughPlacing(position, tables);
            outcomes.add(truth.outcome());
            Analysis analysis =
                    new Engine(new LengthTables(tables)).analyse(position, SearchLimit.ofDepth(4), Monitor.NONE);
            assertThat(analysis.assessment()).as("%s", position).isEqualTo(Proof.of(position, truth));
        }
        assertThat(outcomes).contains(Outcome.WIN, Outcome.DRAW);
    }

    private static Value throughPlacing(Position position, Tablebase tables) {
        return tables.probe(position)
                .known()
                .orElseGet(() -> position.legalMoves().stream()
                        .map(position::playUnchecked)
                        .map(after -> throughPlacing(after, tables).beforeMove(after.turn() == position.turn()))
                        .max(Comparator.naturalOrder())
                        .orElseThrow());
    }

    @Test
    void theExactAnswerIsTheSameWithAndWithoutTables() {
        WinSearch with = new WinSearch(SmallTables.source(CHENGSAN));
        WinSearch without = new WinSearch(ValueLookup.NONE);
        SmallTables.positions(CHENGSAN, Outcome.WIN).limit(30).forEach(position -> {
            Side winner = position.turn();
            assertThat(with.options(position, winner, 3, Monitor.NONE))
                    .isEqualTo(without.options(position, winner, 3, Monitor.NONE));
            assertThat(with.line(position, winner, 3, Monitor.NONE))
                    .isEqualTo(without.line(position, winner, 3, Monitor.NONE));
        });
    }

    @Test
    void theDoubleTurnCountsAsTwoMovesInTwoPlies() {
        Position position = Notation.position("chengsan BB./.../.../....../W.W/.../.W. b place 0 1");
        WinSearch search = new WinSearch(ValueLookup.NONE);
        assertThat(search.options(position, position.turn(), 1, Monitor.NONE).stream()
                        .filter(option -> option.win().isPresent())
                        .map(WinSearch.Choice::move)
                        .toList())
                .allMatch(move -> move.toString().startsWith("g7x"))
                .hasSize(3);
        assertThat(search.after(position, Notation.move(position.board(), "g4"), Side.BLACK, 2, Monitor.NONE))
                .contains(new Proof(Side.BLACK, Outcome.WIN, Proof.Length.EXACT, 2, 2));
        assertThat(search.after(position, Notation.move(position.board(), "g4"), Side.BLACK, 1, Monitor.NONE))
                .isEmpty();
    }
}
