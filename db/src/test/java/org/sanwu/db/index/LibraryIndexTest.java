package org.sanwu.db.index;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Address;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Tablebase;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.catalogue.Catalogue;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.library.StoredStudy;
import org.sanwu.db.library.StudyLibrary;
import org.sanwu.db.search.SolvedTables;
import org.sanwu.db.search.query.Scope;
import org.sanwu.db.search.query.SearchQuery;
import org.sanwu.db.search.scan.NaiveFacts;
import org.sanwu.db.search.scan.Order;
import org.sanwu.db.search.scan.RandomQueries;
import org.sanwu.db.search.theory.Grouping;
import org.sanwu.db.training.PuzzleRow;
import org.sanwu.db.training.PuzzleStore;
import org.sanwu.db.training.SetRow;

class LibraryIndexTest {
    private static final Rules CHENGSAN = Game.CHENGSAN.rules();
    private static final Position ENDGAME = Notation.position("chengsan B../.B./..B/....../.../.W./WW. w move 0 0");

    @TempDir
    Path home;

    private DataFolder folder;
    private StudyLibrary library;

    @BeforeEach
    void open() {
        folder = DataFolder.open(home);
        library = StudyLibrary.of(folder);
    }

    @AfterEach
    void close() {
        folder.close();
    }

    private static Study study(String title, Position start, String moves) {
        return Study.of(title, Chapter.of("One", Pgn.readMoves(start, moves)));
    }

    private LibraryHits search(Rules rules, Scope scope, String text) {
        return LibraryIndex.of(folder).search(scope.parse(rules, text), scope, Order.DEPTH, 10_000, Monitor.NONE);
    }

    private List<String> moves(String text) {
        return search(CHENGSAN, Scope.STUDIES, text).first().stream()
                .map(found -> found.occurrence().move())
                .toList();
    }

    @Test
    void everyRunOfAChineseCommentFindsIt() {
        String comment = "白方先走d6，黑方应对。白先，三步胜。白方3步成三。";
        library.add(study("Phrases", CHENGSAN.start(), "1. d6 {" + comment + "} f4 {走先，胜步}"));
        for (int from = 0; from < comment.length(); from++) {
            for (int to = from + 2; to <= Math.min(comment.length(), from + 6); to++) {
                String run = comment.substring(from, to);
                assertThat(moves("\"" + run + "\"")).as(run).contains("1. d6");
            }
        }
        for (String words : List.of("先走d6", "白方3步", "白先，三步胜", "先走", "步胜"))
            assertThat(moves(words)).containsExactly("1. d6");
        assertThat(moves("先走d5")).isEmpty();
    }

    @Test
    void findsCommentsInEnglishAndChineseBesidePositionFields() {
        library.add(study(
                "Openings",
                CHENGSAN.start(),
                "1. d6 {Black's mills threaten} d2 {这步棋先手成三} (1... a1 {ＡＢＣ a/b (NOT) 三成}) 2. b6"));
        assertThat(moves("mill black")).containsExactly("1. d6");
        assertThat(moves("\"threaten mills\"")).isEmpty();
        assertThat(moves("棋")).containsExactly("1... d2");
        assertThat(moves("成三")).containsExactly("1... d2");
        assertThat(moves("先手成三 OR comment:abc")).containsExactly("1... d2", "1... a1");
        assertThat(moves("\"(NOT)\" a/b")).containsExactly("1... a1");
        assertThat(moves("三 shape:\"own d6 enemy a1\"")).containsExactly("1... a1");
        assertThat(moves("result:unknown NOT 三")).containsExactly("", "1. d6", "2. b6");
        assertThat(moves("enemy.open:1")).containsExactly("2. b6");
        assertThat(moves("result:draw OR zugzwang:false")).isEmpty();
        assertThat(search(Game.WUFU.rules(), Scope.LIBRARY, "*").total()).isZero();
    }

    @Test
    void followsEditsTheBinAndTheTables() throws IOException {
        StoredStudy stored = library.add(study("Draft", ENDGAME, "{old}"));
        assertThat(moves("old result:unknown")).hasSize(1);
        Chapter edited = stored.study().chapters().get(0).annotate(MovePath.ROOT, notes -> notes.withAfter("new"));
        stored = library.save(stored, stored.study().with(edited));
        assertThat(moves("old")).isEmpty();
        library.save(stored, stored.study().withTitle("Final"));
        assertThat(search(CHENGSAN, Scope.STUDIES, "new")
                        .first()
                        .get(0)
                        .occurrence()
                        .title())
                .isEqualTo("Final");

        SolvedTables.copy(CHENGSAN, folder.tablesDirectory(), "3v3");
        assertThat(search(CHENGSAN, Scope.STUDIES, "NOT result:unknown").first())
                .extracting(found -> found.value().flatMap(Proof::value))
                .containsExactly(SolvedTables.STORE.probe(ENDGAME).known());
        Catalogue.of(folder).refresh(Monitor.NONE);
        assertThat(search(CHENGSAN, Scope.NOTABLE, "result:win")
                        .first()
                        .get(0)
                        .value()
                        .flatMap(Proof::value))
                .contains(Value.win(23));
        folder.tables().delete(CHENGSAN, new Material(3, 3));
        assertThat(moves("result:unknown")).hasSize(1);

        library.moveToBin(stored.id());
        assertThat(moves("*")).isEmpty();
    }

    @Test
    void findsAPositionUnderSymmetryAndColourSwap() {
        Position swapped = ENDGAME.setup()
                .swapColours()
                .validate()
                .transform(ENDGAME.board().symmetries().get(13));
        StoredStudy stored = library.add(study("Turned", swapped, ""));
        library.add(
                study("Other side to move", ENDGAME.setup().withTurn(Side.BLACK).validate(), ""));
        new PuzzleStore(folder.database())
                .save(
                        new SetRow("set", "Homework", false, 1),
                        List.of(new PuzzleRow(ENDGAME.toString(), "win", "", "sacrifice,quiet", 1500, "")));
        List<Occurrence> found = LibraryIndex.of(folder).occurrences(ENDGAME, 10, Monitor.NONE).first().stream()
                .map(LibraryHits.Found::occurrence)
                .toList();
        assertThat(found).extracting(Occurrence::title).containsExactly("Turned", "Homework");
        assertThat(found.get(0).address())
                .isEqualTo(Address.start(stored.study().chapters().get(0)));
        assertThat(search(CHENGSAN, Scope.PUZZLES, "quiet").total()).isEqualTo(1);
    }

    /** Real lines of play, so that Black moves too and bans come and go. */
    @Test
    void randomQueriesFindWhatANaiveFilterFinds() {
        String rules = "wufu";
        folder.setTablesDirectory(SolvedTables.STORE.directory());
        Tablebase tables = SmallTables.tablebase();
        Random random = new Random(7);
        List<Chapter> chapters = new ArrayList<>();
        List<NaiveFacts> all = new ArrayList<>();
        SolvedTables.search(rules, "table:4v4 own.patterns:1 enemy.open:>0")
                .shuffled(7, Monitor.NONE)
                .limit(12)
                .forEach(hit -> {
                    List<Move> line = new ArrayList<>();
                    for (Position at = hit.position(); ; at = at.play(line.get(line.size() - 1))) {
                        all.add(new NaiveFacts(at, tables));
                        Position from = at;
                        List<Move> quiet = at.legalMoves().stream()
                                .filter(move -> move.isSlide()
                                        && from.play(move).result().isEmpty())
                                .toList();
                        if (line.size() == 5 || quiet.isEmpty()) break;
                        line.add(quiet.get(random.nextInt(quiet.size())));
                    }
                    chapters.add(Chapter.of("", hit.position()).addLine(MovePath.ROOT, line));
                });
        library.add(Study.of("Lines", chapters));
        Grouping.Tally tally = new Grouping.Tally(Field.OWN_MOBILITY);
        LibraryIndex.of(folder)
                .visit(Scope.STUDIES.parse(Notation.rules(rules), "result:win"), Scope.STUDIES, tally, Monitor.NONE);
        assertThat(tally.grouping().groups())
                .isNotEmpty()
                .allSatisfy(group -> assertThat(group.hits().total())
                        .isEqualTo(
                                search(Notation.rules(rules), Scope.STUDIES, "result:win own.mobility:" + group.value())
                                        .total()));
        RandomQueries queries = new RandomQueries(random, all);
        List<RandomQueries.Asked> batch = new ArrayList<>(queries.batch(20));
        queries.aboutPlay(0).stream()
                .filter(asked -> !asked.text().matches(".*:\\(.*:\\(.*"))
                .forEach(batch::add);
        for (RandomQueries.Asked asked : batch) {
            assertThat(search(Notation.rules(rules), Scope.STUDIES, asked.text())
                            .first())
                    .as(asked.text())
                    .map(found -> found.occurrence().position())
                    .containsExactlyInAnyOrderElementsOf(all.stream()
                            .filter(asked.meaning())
                            .map(facts -> facts.position)
                            .toList());
        }
    }

    @Test
    void rebuildsWhicheverFileIsMissingGarbledOrCutShort() throws IOException {
        library.add(study("Kept", ENDGAME, "{precious}"));
        assertThat(moves("precious")).hasSize(1);
        int fileCount = indexFiles().size();
        assertThat(fileCount).isGreaterThan(2);
        for (int harm = 0; harm < 4 * fileCount; harm++) {
            Path file = indexFiles().get(harm % fileCount);
            byte[] bytes = Files.readAllBytes(file);
            switch (harm / fileCount) {
                case 0 -> Files.delete(file);
                case 1 -> Files.write(file, Arrays.copyOf(bytes, bytes.length / 2));
                default -> {
                    bytes[harm / fileCount == 2 ? 6 : bytes.length / 2] ^= 0x55;
                    Files.write(file, bytes);
                }
            }
            assertThat(moves("precious table:3v3")).as("%d %s", harm, file).hasSize(1);
        }
        for (Path file : indexFiles()) Files.delete(file);
        assertThat(moves("precious")).hasSize(1);
    }

    private List<Path> indexFiles() throws IOException {
        try (Stream<Path> files = Files.list(home.resolve("index"))) {
            return files.filter(file -> !file.toString().endsWith(".lock"))
                    .sorted()
                    .toList();
        }
    }

    @Test
    void aCancelledUpdateIsFinishedByTheNextSearch() {
        library.add(study("Long", CHENGSAN.start(), "1. d6 d2 2. b6 f2 3. a1 g1"));
        AtomicInteger asked = new AtomicInteger();
        assertThatThrownBy(() -> LibraryIndex.of(folder).occurrences(ENDGAME, 1, () -> asked.incrementAndGet() > 3))
                .isInstanceOf(CancellationException.class);
        assertThat(moves("*")).hasSize(7);
    }

    @Tag("slow")
    @Test
    void twoProcessesTakeTurnsToWriteAndSeeEachOthersEdits() throws Exception {
        library.add(study("First", ENDGAME, "{mine}"));
        Process other = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        OtherProcess.class.getName(),
                        home.toString())
                .redirectErrorStream(true)
                .start();
        int added = 1;
        for (BufferedReader said = other.inputReader(); !"ready".equals(Objects.requireNonNull(said.readLine())); ) {
            assertThat(other.isAlive()).isTrue();
        }
        while (added <= OtherProcess.STUDIES) {
            library.add(study("Mine", ENDGAME, "{mine}"));
            assertThat(moves("mine")).hasSize(++added);
        }
        assertThat(other.waitFor())
                .as(new String(other.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .isZero();
        assertThat(moves("theirs")).hasSize(OtherProcess.STUDIES);
    }

    /** Adds studies and searches after each, while the test does the same. */
    public static final class OtherProcess {
        static final int STUDIES = 8;

        private OtherProcess() {}

        public static void main(String[] arguments) {
            try (DataFolder folder = DataFolder.open(Path.of(arguments[0]))) {
                SearchQuery query = SearchQuery.parseWithWords(CHENGSAN, "theirs");
                for (int added = 1; added <= STUDIES; added++) {
                    StudyLibrary.of(folder).add(study("Theirs", ENDGAME, "{theirs}"));
                    assertThat(LibraryIndex.of(folder)
                                    .search(query, Scope.STUDIES, Order.DEPTH, 0, Monitor.NONE)
                                    .total())
                            .isEqualTo(added);
                    if (added == 1) System.out.println("ready");
                }
            }
        }
    }
}
