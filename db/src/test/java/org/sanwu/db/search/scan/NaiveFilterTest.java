package org.sanwu.db.search.scan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sanwu.db.search.SolvedTables.first;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Tablebase;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.search.SolvedTables;
import org.sanwu.db.search.query.SearchQuery;

/** Random queries over every field find just what a naive filter on the rules finds. */
class NaiveFilterTest {
    private static final Tablebase TABLES = SmallTables.tablebase();

    /** The fixed stones keep each case to some hundred classes. In Wu Fu Qi they bring bans and blocked sides. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    chengsan          | 4v4 | a1 d1 g1    | b2 d2 a4
                    morris            | 3v3 | a1 d1       | d2 d3
                    wufu              | 4v3 | a3 b2 c1    | a1 a2
                    wufu              | 3v4 | a1 a2 b1    | a3 b2
                    """)
    void aroundFixedStones(String rules, String table, String own, String enemy) {
        compare(rules, table, own, enemy, queries -> queries.batch(15));
    }

    /** One free stone makes a dozen classes, and their bans some more. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chengsan | 4v3 | a1 d1 b2    | d2 f2 b4
            wufu     | 3v3 | a3 b2 c2    | d2 e3
            """)
    void questionsAboutPlay(String rules, String table, String own, String enemy) {
        compare(rules, table, own, enemy, queries -> queries.aboutPlay(6));
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chengsan          | 4v4 | a1 d1 g1    | b2 d2 a4
            morris            | 3v4 | a1 d1       | d2 d3 b4 g4
            wufu              | 4v3 | a3 b2 c2 e5 | d2 e3
            wufu              | 3v4 | a1 a2 b1    | a3 b2 c1
            wufu,reform-ban=1 | 4v4 | a3 b2 c2 d4 | d2 e3 b1
            """)
    void questionsAboutPlayInLargerTables(String rules, String table, String own, String enemy) {
        compare(rules, table, own, enemy, queries -> queries.aboutPlay(30));
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    chengsan               | 3v3 | a1       | d2
                    chengsan               | 4v3 | a1 d1 d2 | f2
                    chengsan               | 3v4 | a1 d1    | a4 b2 g1
                    morris                 | 3v4 | a1       | b2 d2 f2 b4
                    wufu                   | 3v4 | a1 a2    | b1 b2 a3
                    wufu                   | 3v3 | b2 c1    | d2 e3
                    wufu                   | 4v3 | a3 b2 c1 | c3 d2
                    wufu,reform-ban=0      | 4v3 | b2 b3 c2 | a3 b4
                    chengsan,diagonals=off | 4v4 | a1 d1 g1 | d2 a4
                    chengsan,flying=on     | 4v3 | a1 d1    | d2
                    morris                 | 4v3 | b2 d2    | f2
                    morris,flying=off      | 3v4 | a1 d1    | a4 g1
                    wufu                   | 4v4 | a3 b2 c1 | c3 d2
                    wufu,reform-ban=1      | 3v4 | a3 b2    | c3 d2
                    """)
    void underOtherOptionsAndWithFewerFixedStones(String rules, String table, String own, String enemy) {
        compare(rules, table, own, enemy, queries -> queries.batch(100));
    }

    private static void compare(
            String rulesName,
            String table,
            String ownNames,
            String enemyNames,
            Function<RandomQueries, List<RandomQueries.Asked>> batch) {
        Rules rules = Notation.rules(rulesName);
        List<Point> own = points(rules, ownNames);
        List<Point> enemy = points(rules, enemyNames);
        Map<String, Position> classes = new TreeMap<>();
        fill(Setup.endgame(rules, Board.mask(own), Board.mask(enemy)), Material.parse(rules, table), classes);
        List<NaiveFacts> all = classes.values().stream()
                .map(position -> new NaiveFacts(position, TABLES))
                .toList();
        String scope = "table:" + table + " " + RandomQueries.shapeText(own, enemy, List.of());
        List<NaiveFacts> withBans = new ArrayList<>();
        for (RandomQueries.Asked asked : batch.apply(new RandomQueries(new Random(scope.hashCode()), all))) {
            SearchQuery query = SearchQuery.parse(rules, asked.text());
            boolean bans = query.condition().asks(Field.BANS);
            if (bans && withBans.isEmpty()) {
                withBans.addAll(all);
                // Which positions with bans are stored is checked apart, in PlayTermsTest.
                first(SolvedTables.search(rulesName, scope + " bans:any"), Order.DEPTH, Integer.MAX_VALUE, Monitor.NONE)
                        .forEach(hit -> withBans.add(new NaiveFacts(hit.position(), TABLES)));
            }
            Set<Hit> expected = (bans ? withBans : all)
                    .stream()
                            .filter(asked.meaning())
                            .map(facts -> new Hit(facts.position, Proof.of(facts.position, facts.value)))
                            .collect(Collectors.toSet());
            TableSearch search = SolvedTables.search(rulesName, scope + " (" + asked.text() + ")");
            assertThat(search.count(Monitor.NONE).total()).as(asked.text()).isEqualTo(expected.size());
            List<Hit> hits = first(search, Order.DEPTH, Integer.MAX_VALUE, Monitor.NONE);
            assertThat(hits).as(asked.text()).hasSize(expected.size());
            assertThat(new HashSet<>(hits)).as(asked.text()).isEqualTo(expected);
            assertThat(SearchQuery.parse(rules, query.toString())).isEqualTo(query);
        }
    }

    private static List<Point> points(Rules rules, String names) {
        return Stream.of(names.split(" "))
                .map(name -> Notation.point(rules.board(), name))
                .toList();
    }

    /** Adds stones in every way, and keeps the alphabetically least image of each result. */
    private static void fill(Setup setup, Material table, Map<String, Position> classes) {
        boolean needsWhite = setup.count(Side.WHITE) < table.own();
        if (!needsWhite && setup.count(Side.BLACK) == table.enemy()) {
            Position least = setup.rules().board().symmetries().stream()
                    .map(setup.validate()::transform)
                    .min(Comparator.comparing(Position::toString))
                    .orElseThrow();
            classes.put(least.toString(), least);
            return;
        }
        for (Point point : setup.rules().board().points(setup.vacant()))
            fill(setup.with(point, needsWhite ? Stone.WHITE : Stone.BLACK), table, classes);
    }
}
