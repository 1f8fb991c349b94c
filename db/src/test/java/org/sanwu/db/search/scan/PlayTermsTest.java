package org.sanwu.db.search.scan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sanwu.db.search.SolvedTables.first;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sanwu.analysis.endgames.features.Images;
import org.sanwu.analysis.endgames.features.KeyedPosition;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.numbering.Formations;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.search.SolvedTables;

/** What the naive filter does not see of the questions about play. */
class PlayTermsTest {
    private static final Monitor NONE = Monitor.NONE;
    private static final TableStore STORE = SolvedTables.STORE;

    @Test
    void theHitsWithBansAreEveryStoredPairOfFormationsOnce() {
        TableSearch search = SolvedTables.search("wufu", "table:3v3 bans:any");
        Formations formations = Formations.of(Game.WUFU.rules(), 3);
        long pairs = 0;
        for (int own = 0; own < formations.count(); own++) {
            for (int enemy = own < formations.plainCount() ? formations.plainCount() : 0;
                    enemy < formations.count();
                    enemy++) {
                if ((formations.stones(own) & formations.stones(enemy)) == 0) pairs++;
            }
        }
        List<Hit> hits = first(search, Order.DEPTH, Integer.MAX_VALUE, NONE);
        assertThat(hits.stream().map(Hit::position).distinct())
                .hasSize((int) search.count(NONE).total());
        assertThat(hits.stream()
                        .mapToLong(hit -> Images.count(PackedPosition.of(hit.position())))
                        .sum())
                .isEqualTo(pairs);
        assertThat(hits).allMatch(hit -> !hit.position().bans().isEmpty());
        assertThat(hits.stream().map(hit -> -hit.value().plies())).isSorted();
        assertThat(first(search, Order.DEPTH, 50, NONE)).isEqualTo(hits.subList(0, 50));
    }

    /** A limit above a page is searched forwards. */
    @ParameterizedTest
    @ValueSource(strings = {"chengsan", "wufu"})
    void sacrificesFoundBackwardsAreThoseFoundForwards(String rules) {
        TableSearch search = SolvedTables.search(rules, "table:4v3 result:win key:offers");
        assertThat(first(search, Order.DEPTH, DeepestFirst.PAGE, NONE))
                .isNotEmpty()
                .isEqualTo(first(search, Order.DEPTH, Integer.MAX_VALUE, NONE));
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"chengsan", "wufu"})
    void soAreAllOfThemUpToFourStones(String rules) {
        TableSearch search = SolvedTables.search(rules, "own.stones:<5 enemy.stones:<5 result:win key:offers");
        assertThat(first(search, Order.DEPTH, DeepestFirst.PAGE, NONE))
                .isNotEmpty()
                .isEqualTo(first(search, Order.DEPTH, Integer.MAX_VALUE, NONE));
    }

    @Test
    void aKeyIsTheBestMoveThatTheQueryAsksFor() {
        TableSearch search = SolvedTables.search("chengsan", "table:3v3 result:draw shape:\"enemy g7 key a1-d1\"");
        assertThat(first(search, Order.DEPTH, 30, NONE)).hasSize(30).allSatisfy(hit -> {
            KeyedPosition shown =
                    KeyedPosition.of(hit.position(), search.query().condition(), STORE);
            assertThat(shown.key().orElseThrow()).hasToString("a1-d1");
            assertThat(shown.position().at(Notation.point(shown.position().board(), "g7")))
                    .isEqualTo(Stone.BLACK);
            assertThat(STORE.probe(shown.position(), shown.key().orElseThrow())).isEqualTo(STORE.probe(hit.position()));
        });
    }

    @Test
    void aTurnedHitKeepsTheLineThatWasSearched() {
        TableSearch search =
                SolvedTables.search("chengsan", "table:4v3 shape:\"own e3\" line:(own.stones:3 result:win)");
        assertThat(first(search, Order.DEPTH, 20, NONE)).hasSize(20).allSatisfy(hit -> {
            KeyedPosition shown =
                    KeyedPosition.of(hit.position(), search.query().condition(), STORE);
            assertThat(shown.line(STORE))
                    .isEqualTo(STORE.bestLine(hit.position()).stream()
                            .map(move -> move.transform(shown.turn()))
                            .toList());
        });
    }

    @Test
    void aVariedPageIsTheHitsWithoutThoseNearToAnEarlierOne() {
        TableSearch search = SolvedTables.search("chengsan", "table:3v3 result:win");
        List<Hit> expected = new ArrayList<>();
        for (Hit hit : first(search, Order.DEPTH, 3000, NONE)) {
            if (expected.size() < 12 && expected.stream().noneMatch(kept -> near(kept.position(), hit.position())))
                expected.add(hit);
        }
        List<Hit> varied = new ArrayList<>();
        search.findVaried(Order.DEPTH, 12, varied::add, NONE);
        assertThat(varied).hasSize(12).isEqualTo(expected).isNotEqualTo(first(search, Order.DEPTH, 12, NONE));
    }

    private static boolean near(Position first, Position second) {
        return first.board().symmetries().stream()
                .map(first::transform)
                .anyMatch(image -> Stream.of(Side.values())
                        .allMatch(side -> Integer.bitCount(image.stones(side) & second.stones(side)) >= 2));
    }

    @Test
    void deepNestingStopsInsideOnePosition() {
        TableSearch search = SolvedTables.search("morris", "table:3v3 next:(next:(next:(next:(next:(moves:999)))))");
        AtomicInteger asked = new AtomicInteger();
        assertThatThrownBy(() -> first(search, Order.DEPTH, 1, () -> asked.incrementAndGet() > 1000))
                .isInstanceOf(CancellationException.class);
    }
}
