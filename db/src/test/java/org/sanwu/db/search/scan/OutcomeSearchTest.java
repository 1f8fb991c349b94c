package org.sanwu.db.search.scan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sanwu.db.search.SolvedTables.first;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.outcomes.solver.OutcomeSolver;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.search.SolvedTables;
import org.sanwu.db.search.query.SearchQuery;

/** Outcome tables alone answer a query without lengths just as the tables with lengths do. */
class OutcomeSearchTest {
    private static final Monitor NONE = Monitor.NONE;
    private static final Rules CHENGSAN = Game.CHENGSAN.rules();

    @TempDir
    static Path directory;

    private static TableStore outcomes;

    @BeforeAll
    static void solve() {
        outcomes = TableStore.open(directory);
        new OutcomeSolver(outcomes).solve(CHENGSAN, 7, NONE);
    }

    @AfterAll
    static void close() {
        outcomes.close();
    }

    private static TableSearch search(String text, Field... alsoRead) {
        return new TableSearch(outcomes, SearchQuery.parse(CHENGSAN, text), alsoRead);
    }

    @Tag("slow")
    @Test
    void randomQueriesFindTheSameHits() {
        String scope = "table:4v3 shape:\"own a1 d1 enemy d2 f2 b4\" ";
        List<NaiveFacts> examples = first(SolvedTables.search("chengsan", scope), Order.DEPTH, 20, NONE).stream()
                .map(hit -> new NaiveFacts(hit.position(), SolvedTables.STORE))
                .toList();
        RandomQueries queries = new RandomQueries(new Random(14), examples);
        List<String> texts = Stream.concat(queries.batch(10).stream(), queries.aboutPlay(10).stream())
                .map(asked -> scope + "(" + asked.text() + ")")
                .filter(text -> !SearchQuery.parse(CHENGSAN, text).condition().needsLengths())
                .toList();
        assertThat(texts).hasSizeGreaterThan(30).allSatisfy(text -> {
            TableSearch withLengths = SolvedTables.search("chengsan", text);
            assertThat(search(text).count(NONE).byResult())
                    .isEqualTo(withLengths.count(NONE).byResult());
            assertThat(first(search(text), Order.DEPTH, 1000, NONE))
                    .containsExactlyInAnyOrderElementsOf(first(withLengths, Order.DEPTH, 1000, NONE).stream()
                            .map(hit -> new Hit(
                                    hit.position(),
                                    Proof.of(hit.position(), hit.value().outcome())))
                            .toList());
        });
    }

    @Test
    void wholeTablesHaveTheSameClasses() {
        assertThat(search("own.threats:0").count(NONE))
                .isEqualTo(SolvedTables.search("chengsan", "table:(3v3 OR 3v4 OR 4v3) own.threats:0")
                        .count(NONE));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"depth:3", "NOT key:take", "next:(best:(*))", "line:(*)", "moves:>depth", "shape:\"key a1-d1\""})
    void aQueryThatNeedsLengthsNamesTheTablesThatLackThem(String text) {
        Coverage coverage = search(text).coverage();
        assertThat(coverage.covered()).isEmpty();
        assertThat(coverage.lackingLengths()).hasToString("[3v3, 3v4, 4v3]");
    }

    @Test
    void soDoesAReaderOfDepths() {
        assertThat(search("table:4v3", Field.DEPTH).coverage().blocker().map(Coverage.Gap::lack))
                .contains(Coverage.Lack.LENGTHS);
        assertThat(search("table:4v4").coverage().blocker().map(Coverage.Gap::lack))
                .contains(Coverage.Lack.RESULTS);
    }
}
