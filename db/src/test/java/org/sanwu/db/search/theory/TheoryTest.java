package org.sanwu.db.search.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sanwu.db.search.SolvedTables.first;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.search.SolvedTables;
import org.sanwu.db.search.query.SearchQuery;
import org.sanwu.db.search.scan.Counts;
import org.sanwu.db.search.scan.Hit;
import org.sanwu.db.search.scan.Order;
import org.sanwu.db.search.scan.TableSearch;

class TheoryTest {
    private static final Monitor NONE = Monitor.NONE;

    private static Counts.Split count(SearchQuery query) {
        return TableSearch.prepare(SolvedTables.STORE, query, NONE).count(NONE).byResult();
    }

    @ParameterizedTest
    @EnumSource(names = {"TABLE", "RESULT", "DEPTH", "KEY", "OWN_FORMED", "OWN_THREATS", "UNBANNED", "BANS"})
    void eachGroupIsTheCountOfItsOwnQuery(Field field) {
        Rules rules = Game.WUFU.rules();
        SearchQuery query = SearchQuery.parse(rules, "table:3v3 shape:\"own a3 b2 enemy c3\" (bans:any OR result:*)");
        Grouping grouping = Grouping.of(TableSearch.prepare(SolvedTables.STORE, query, NONE, field), field, NONE);
        assertThat(grouping.groups())
                .isNotEmpty()
                .allSatisfy(group ->
                        assertThat(group.hits()).isEqualTo(count(query.and(grouping.condition(group, rules)))));
        long sum = grouping.groups().stream()
                .mapToLong(group -> group.hits().total())
                .sum();
        assertThat(sum)
                .isBetween(
                        count(query).total(),
                        field.isSet() ? Long.MAX_VALUE : count(query).total());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"own.patterns:1 enemy.open:>0", "shape:\"own a1 d1 enemy d2\"", "shape:\"own a1 g1 enemy a4\""})
    void theMapCountsEveryRawPlacementOnce(String text) {
        TableSearch search = SolvedTables.search("chengsan", "table:3v3 " + text);
        BoardMap map = BoardMap.of(search, NONE);
        Map<Position, Outcome> raw = new HashMap<>();
        for (Hit hit : first(search, Order.DEPTH, Integer.MAX_VALUE, NONE)) {
            for (Symmetry turn : hit.position().board().symmetries()) {
                Position image = hit.position().transform(turn);
                if (map.drawn().stream()
                        .allMatch(shape -> shape.standsAsDrawn(image.stones(Side.WHITE), image.stones(Side.BLACK), 0)))
                    raw.put(image, hit.value().outcome());
            }
        }
        assertThat(map.all()).isEqualTo(split(raw, position -> true));
        Map.of(Stone.WHITE, map.own(), Stone.BLACK, map.enemy()).forEach((stone, spots) -> {
            assertThat(spots.stream().flatMap(spot -> spot.points().stream()))
                    .hasSize(map.drawn().isPresent() ? 21 : 24);
            for (BoardMap.Spot spot : spots) {
                for (Point point : spot.points())
                    assertThat(spot.placements()).isEqualTo(split(raw, position -> position.at(point) == stone));
            }
        });
    }

    private static Counts.Split split(Map<Position, Outcome> raw, Predicate<Position> wanted) {
        return raw.entrySet().stream()
                .filter(placement -> wanted.test(placement.getKey()))
                .map(placement -> Counts.Split.one(placement.getValue()))
                .reduce(Counts.Split.NONE, Counts.Split::plus);
    }

    @Test
    void rulesAreShortExactAndBetterThanAGuess() {
        TableSearch search = SolvedTables.search("chengsan", "table:3v3");
        Theory theory = Theory.of(search, NONE);
        assertThat(theory.all()).isEqualTo(new Counts.Split(74_146, 61_779, 33_701));
        assertThat(theory.rules()).hasSizeBetween(4, 8).allSatisfy(rule -> {
            assertThat(rule.terms()).hasSizeBetween(1, 3);
            assertThat(rule.hits()).isEqualTo(count(search.query().and(rule.condition())));
            assertThat(rule.wrong())
                    .isEqualTo(count(search.query().and(rule.exceptions())).total())
                    .isLessThan(rule.right());
            assertThat(rule.hits().shareOfWins() > theory.all().shareOfWins()).isEqualTo(rule.wins());
        });
        // Against three stones any take ends the game.
        assertThat(theory.rules())
                .anyMatch(
                        rule -> rule.wrong() == 0 && rule.condition().toString().equals("own.threats:[1 TO *]"));
    }

    @Test
    void hitsThatAllEndAlikeGiveNoRule() {
        assertThat(Theory.of(SolvedTables.search("chengsan", "table:3v3 result:loss"), NONE)
                        .rules())
                .isEmpty();
        assertThat(Theory.of(SolvedTables.search("chengsan", "table:3v3 moves:99"), NONE)
                        .rules())
                .isEmpty();
    }
}
