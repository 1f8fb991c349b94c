package org.sanwu.db.search.scan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sanwu.db.search.SolvedTables.first;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.apache.lucene.document.IntPoint;
import org.apache.lucene.index.ParallelLeafReader;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sanwu.analysis.endgames.features.Features;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.endgames.features.FieldTerm;
import org.sanwu.analysis.endgames.features.Images;
import org.sanwu.analysis.endgames.features.KeyedPosition;
import org.sanwu.analysis.endgames.files.TableId;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.files.TableSummary;
import org.sanwu.analysis.endgames.files.Zugzwangs;
import org.sanwu.analysis.endgames.solver.Solver;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.TableFault;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.search.SolvedTables;
import org.sanwu.db.search.query.SearchQuery;
import org.sanwu.db.search.slices.BanFreeSlices;
import org.sanwu.db.search.slices.Slices;

class TableSearchTest {
    private static final Rules CHENGSAN = Game.CHENGSAN.rules();
    private static final Monitor NONE = Monitor.NONE;

    @ParameterizedTest
    @CsvFileSource(resources = "/vectors/counts.tsv", delimiter = '\t', quoteCharacter = '\'')
    void countsAgreeWithTheReference(String rules, String table, String query, long hits) {
        assertThat(SolvedTables.search(rules, "table:" + table + " " + query)
                        .count(NONE)
                        .total())
                .isEqualTo(hits);
    }

    @Test
    void countsAreSplitByTableAndResult() {
        Counts counts =
                SolvedTables.search("chengsan", "own.stones:<5 enemy.stones:3").count(NONE);
        assertThat(counts.byTable())
                .containsExactly(
                        Map.entry(new Material(3, 3), new Counts.Split(74_146, 61_779, 33_701)),
                        Map.entry(new Material(4, 3), new Counts.Split(712_934, 1_140, 46_324)));
        assertThat(counts.total()).isEqualTo(169_626 + 760_398);
    }

    @Test
    void hitsComeDeepestFirstWhateverTheLimitOrThePageSize() {
        String text = "table:(3v3 OR 4v3) shape:\"own a1 d2 enemy d1 b2\"";
        TableSearch search = SolvedTables.search("chengsan", text);
        List<Hit> all = first(search, Order.DEPTH, Integer.MAX_VALUE, NONE);
        assertThat(all)
                .hasSize((int) search.count(NONE).total())
                .isSortedAccordingTo(Comparator.comparing(hit -> -depth(hit)));
        assertThat(all.get(all.size() - 1).value().outcome()).isEqualTo(Outcome.DRAW);
        for (int limit : new int[] {0, 1, 50, 777})
            assertThat(first(search, Order.DEPTH, limit, NONE)).isEqualTo(all.subList(0, limit));
        List<TableSegment> parts = search.coverage().covered().stream()
                .flatMap(table -> segments(table, 100_000).stream())
                .toList();
        List<Hit> paged = new ArrayList<>();
        DeepestFirst.find(parts, SearchQuery.parse(CHENGSAN, text).condition(), Long.MAX_VALUE, 97, paged::add, NONE);
        assertThat(paged).isEqualTo(all);
        assertThat(first(search, Order.TABLE, Integer.MAX_VALUE, NONE))
                .isEqualTo(all.stream()
                        .sorted(Comparator.comparing(hit -> Material.of(hit.position())))
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"winning:1 own.patterns:1", "(key:opens OR drawing:1) enemy.patterns:1"})
    void hitsThatNeedTheirMovesValuesComeInTheSameOrderWhateverThePageSize(String text) {
        TableSearch search = SolvedTables.search("chengsan", "table:3v3 " + text);
        List<Hit> all = first(search, Order.DEPTH, Integer.MAX_VALUE, NONE);
        assertThat(all)
                .hasSize((int) search.count(NONE).total())
                .isSortedAccordingTo(Comparator.comparing(hit -> -depth(hit)));
        List<TableSegment> parts = segments(new Material(3, 3), 50_000);
        for (int page : new int[] {150, 5000}) {
            for (long limit : new long[] {page, Long.MAX_VALUE}) {
                List<Hit> paged = new ArrayList<>();
                DeepestFirst.find(parts, SearchQuery.parse(CHENGSAN, text).condition(), limit, page, paged::add, NONE);
                assertThat(paged)
                        .isNotEmpty()
                        .isEqualTo(all.stream().limit(limit).toList());
            }
        }
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"3v5, 84, 84", "6v5, 295, 256"})
    void findsEveryMutualZugzwangOfATableThatHasMany(String name, int classes, int listed, @TempDir Path directory) {
        try (TableStore store = TableStore.open(directory)) {
            Material table = Material.parse(CHENGSAN, name);
            new Solver(store).solve(CHENGSAN, table, NONE);
            Zugzwangs noted = store.table(CHENGSAN, table).summary().zugzwangs();
            assertThat(noted.deepest()).hasSize(listed);
            TableSearch search =
                    TableSearch.prepare(store, SearchQuery.parse(CHENGSAN, "mutual:true table:" + name), NONE);
            List<Hit> all = first(search, Order.DEPTH, 1000, NONE);
            assertThat(all).hasSize(classes).hasSize((int) noted.classes());
            for (int limit : new int[] {17, listed, listed + 1})
                assertThat(first(search, Order.DEPTH, limit, NONE)).isEqualTo(all.subList(0, Math.min(limit, classes)));
        }
    }

    /** The solver counts them by another method. */
    @ParameterizedTest
    @CsvSource({"chengsan, 3v3", "morris, 3v3"})
    void findsEveryMutualZugzwang(String rules, String table) {
        long found = SolvedTables.search(rules, "mutual:true table:" + table)
                .count(NONE)
                .total();
        long others = SolvedTables.search(rules, "mutual:false table:" + table)
                .count(NONE)
                .total();
        TableSummary summary = SolvedTables.STORE
                .table(Notation.rules(rules), Material.parse(CHENGSAN, table))
                .summary();
        List<Hit> all = first(SolvedTables.search(rules, "mutual:true table:" + table), Order.DEPTH, 100_000, NONE);
        assertThat(first(SolvedTables.search(rules, "mutual:true table:" + table), Order.DEPTH, 3, NONE))
                .isEqualTo(all.subList(0, 3));
        assertThat(found)
                .isEqualTo(all.size())
                .isEqualTo(summary.zugzwangs().classes())
                .isEqualTo(summary.classes() - others);
    }

    private static List<TableSegment> segments(Material table, int mostDocs) {
        Slices slices = new BanFreeSlices(SolvedTables.STORE.table(CHENGSAN, table));
        return TableSegment.of(CHENGSAN, SolvedTables.STORE, slices, mostDocs, NONE);
    }

    private static int depth(Hit hit) {
        return hit.value().outcome() == Outcome.DRAW ? -1 : hit.value().plies();
    }

    @Test
    void aShuffleHoldsEveryHitOnceInAnOrderFixedByItsSeed() {
        TableSearch search = SolvedTables.search("chengsan", "table:3v3 result:loss own.patterns:>0");
        List<Hit> shuffled = search.shuffled(1, NONE).toList();
        assertThat(shuffled)
                .containsExactlyInAnyOrderElementsOf(first(search, Order.DEPTH, 1000, NONE))
                .isEqualTo(search.shuffled(1, NONE).toList())
                .isNotEqualTo(search.shuffled(2, NONE).toList());
    }

    @Test
    void aHitCanBeTurnedToShowTheShapeAsDrawn() {
        SearchQuery query = SearchQuery.parse(CHENGSAN, "table:3v3 NOT shape:\"own d6\" shape:\"own g7 enemy f4\"");
        assertThat(first(TableSearch.prepare(SolvedTables.STORE, query, NONE), Order.DEPTH, 30, NONE))
                .hasSize(30)
                .allSatisfy(hit -> {
                    Position shown = KeyedPosition.of(hit.position(), query.condition(), SolvedTables.STORE)
                            .position();
                    assertThat(shown.at(Notation.point(shown.board(), "g7"))).isEqualTo(Stone.WHITE);
                    assertThat(shown.at(Notation.point(shown.board(), "f4"))).isEqualTo(Stone.BLACK);
                    assertThat(Images.key(shown.setup().swapColours().validate()))
                            .isEqualTo(Images.key(hit.position()));
                });
    }

    @Test
    void aSearchStopsWhenItIsCancelled() {
        TableSearch search = SolvedTables.search("chengsan", "table:4v3 winning:1");
        assertThatThrownBy(() -> search.count(() -> true)).isInstanceOf(CancellationException.class);
        List<Hit> hits = new ArrayList<>();
        assertThatThrownBy(() -> search.find(Order.DEPTH, 100, hits::add, () -> hits.size() == 3))
                .isInstanceOf(CancellationException.class);
        assertThat(hits).hasSize(3);
    }

    @Test
    void onlyTheSmallTablesThatCouldMatchAreSolved(@TempDir Path directory) {
        try (TableStore store = TableStore.open(directory)) {
            Rules wufu = Game.WUFU.rules();
            SearchQuery query = SearchQuery.parse(wufu, "(table:3v3 OR table:5v5) unbanned:win");
            Coverage coverage = TableSearch.prepare(store, query, NONE).coverage();
            assertThat(store.solved(wufu)).containsExactly(new Material(3, 3));
            assertThat(store.solved(Features.withoutBans(wufu))).containsExactly(new Material(3, 3));
            assertThat(coverage.blocker())
                    .contains(new Coverage.Gap(wufu, new Material(5, 5), true, Coverage.Lack.TABLE));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    result:win                                  |
                    NOT table:5v5                               |
                    own.stones:>2                               |
                    table:3v3 own.stones:5                      |
                    table:3v3 OR table:5v5                      | 5v5
                    NOT (NOT table:5v5 NOT table:3v3)           | 5v5
                    table:3v3 OR own.stones:6 enemy.stones:5    | 6v5
                    own.stones:7                                | 7v3
                    """)
    void anUnsolvedTableBlocksASearchThatNamesIt(String text, String blocker, @TempDir Path directory)
            throws IOException {
        SolvedTables.copy(CHENGSAN, directory, "3v3");
        try (TableStore store = TableStore.open(directory)) {
            assertThat(Coverage.of(store, SearchQuery.parse(CHENGSAN, text))
                            .blocker()
                            .map(gap -> gap.table().toString()))
                    .isEqualTo(Optional.ofNullable(blocker));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"table:3v3 result:draw", "table:4v3 winning:1"})
    void aDamagedTableFailsTheSearchesThatReadIt(String text, @TempDir Path directory) throws IOException {
        SolvedTables.copy(CHENGSAN, directory, "3v3", "3v4", "4v3");
        Path file = new TableId(CHENGSAN, new Material(3, text.contains("3v3") ? 3 : 4)).file(directory);
        byte[] bytes = Files.readAllBytes(file);
        bytes[bytes.length / 2] ^= 1;
        Files.write(file, bytes);
        try (TableStore store = TableStore.open(directory)) {
            assertThatThrownBy(() -> TableSearch.prepare(store, SearchQuery.parse(CHENGSAN, text), NONE)
                            .count(NONE))
                    .isInstanceOfSatisfying(
                            FaultException.class,
                            e -> assertThat(e.fault().reason()).isEqualTo(TableFault.DAMAGED));
        }
    }

    @Test
    void aTableIsALuceneSegmentThatRefusesWhatItCannotAnswer() throws IOException {
        SolvedTables.search("chengsan", "table:3v3");
        TableSegment segment = segments(new Material(3, 3), Integer.MAX_VALUE).get(0);
        IndexSearcher searcher = new IndexSearcher(segment);
        Query wins = new FusedQuery(FieldTerm.result(Outcome.WIN));
        Query depths = new FusedQuery(new FieldTerm(Field.DEPTH, 9, 15));
        assertThat(segment.numDocs()).isEqualTo(169_626);
        assertThat(searcher.count(wins)).isEqualTo(74_146);
        assertThat(searcher.search(wins, 1).scoreDocs[0].score).isEqualTo(23 + 1);
        Query both = new BooleanQuery.Builder()
                .add(wins, BooleanClause.Occur.FILTER)
                .add(depths, BooleanClause.Occur.FILTER)
                .build();
        assertThat(searcher.count(both)).isEqualTo(8_325);
        assertThatThrownBy(() -> searcher.count(IntPoint.newExactQuery("depth", 1)))
                .isInstanceOf(UnsupportedOperationException.class);
        assertThatThrownBy(() -> new IndexSearcher(new ParallelLeafReader(segment)).count(wins))
                .isInstanceOf(UnsupportedOperationException.class);
    }
}
