package org.sanwu.db.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sanwu.analysis.ChapterEdits.without;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.analysis.RandomGames;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.studies.games.PlayedGame;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.index.LibraryIndex;
import org.sanwu.db.library.StoredStudy;
import org.sanwu.db.library.StudyLibrary;
import org.sanwu.db.search.query.Scope;
import org.sanwu.db.search.scan.Order;

class GameIndexTest {
    private static final Position START = Game.CHENGSAN.rules().start();
    private static final String CLUB = """
            [White "Müller, Anna"] [Black "Li Na"] [Event "Spring Cup"] [Date "2024.3.5"] [Rules "chengsan"] 1. d6 d2 1-0
            [White "王力"] [Black "Lin Tao"] [Event "春季赛"] [Date "2024.11.??"] [Rules "chengsan"] 1. b4 f4 2. a1 0-1
            [White "Li Na"] [Black "陈明"] [Date "2023"] [Rules "wufu"] 1. c3 1/2-1/2
            [Rules "chengsan"] 1. a1 *
            [ChapterName "A lesson"] [Rules "chengsan"] 1. a1 *
            [White "Absent"] [Rules "chengsan"] 1-0
            """;

    @TempDir
    Path home;

    private DataFolder folder;
    private StudyLibrary library;
    private GameIndex index;

    @BeforeEach
    void open() {
        folder = DataFolder.open(home);
        library = StudyLibrary.of(folder);
        index = GameIndex.of(folder);
    }

    @AfterEach
    void close() {
        folder.close();
    }

    private List<String> whites(GameFilter filter, GameColumn order, boolean descending) {
        return index.find(filter, order, descending, 100, Monitor.NONE).first().stream()
                .map(entry -> entry.game().white())
                .toList();
    }

    private List<String> whites(String words) {
        return whites(GameFilter.of(words), GameColumn.DATE, true);
    }

    @Test
    void theExplorerAgreesWithAPlainReplayThroughImportsEditsAndTheBin() {
        compare(1, 12, 60);
    }

    @Tag("slow")
    @Test
    void theExplorerAgreesWithAPlainReplayOfManyGames() {
        compare(2, 100, 1500);
    }

    /** Narrow games transpose and repeat; the endgames bring bans, and the long games grey stones and lone takes. */
    private void compare(long seed, int gamesOfEachKind, int positions) {
        Random random = new Random(seed);
        RandomGames games = new RandomGames(seed);
        List<StoredStudy> studies = new ArrayList<>();
        for (Position start : List.of(
                START,
                Notation.rules("chengsan,stones=9").start(),
                Game.WUFU.rules().start(),
                Notation.position("wufu ...BB/...BB/...../WW.../WW... w move 0 0"),
                Notation.position("morris WW./.../..B/.....W/B.B/W../... b move 0 0")))
            studies.add(library.add(Study.of(
                    "Games",
                    Stream.generate(() -> games.game(start, 1 + random.nextInt(45), 2 + random.nextInt(3)))
                            .limit(gamesOfEachKind)
                            .toList())));
        List<Position> asked = studies.stream()
                .flatMap(stored -> stored.study().chapters().stream())
                .flatMap(game -> game.top().stream())
                .map(Place::position)
                .collect(Collectors.toCollection(ArrayList::new));
        assertThat(asked)
                .anyMatch(at -> !at.bans().isEmpty())
                .anyMatch(at -> at.setup().grey() != 0);
        compare(studies, asked, positions, random);

        library.moveToBin(studies.remove(1).id());
        studies.replaceAll(stored -> {
            List<Chapter> old = stored.study().chapters();
            Chapter longer = old.get(1)
                    .addLine(
                            old.get(1).top().end().path(),
                            old.get(1).top().end().position().legalMoves().stream()
                                    .limit(1)
                                    .toList());
            return library.save(
                    stored,
                    without(stored.study(), old.get(0).id())
                            .with(longer)
                            .with(old.get(2).withHeader("Result", "1/2-1/2"))
                            .with(old.get(3)
                                    .add(
                                            MovePath.ROOT,
                                            old.get(3).start().legalMoves().get(0)))
                            .with(games.game(old.get(0).start(), 9, 3)));
        });
        compare(studies, asked, positions, random);
    }

    private void compare(List<StoredStudy> studies, List<Position> asked, int count, Random random) {
        List<Chapter> games = studies.stream()
                .flatMap(stored -> stored.study().chapters().stream())
                .toList();
        PlainReplay replay = new PlainReplay(games);
        Collections.shuffle(asked, random);
        for (Position played : Stream.concat(
                        games.stream().map(Chapter::start).distinct(),
                        asked.stream().limit(count))
                .toList()) {
            Position at = played.transform(played.board().symmetries().get(random.nextInt(8)));
            Opening opening = index.explore(at, GameFilter.ALL, Monitor.NONE);
            assertThat(opening).isEqualTo(replay.explore(at));
            Optional<Move> move =
                    opening.moves().stream().map(Opening.Played::move).findFirst();
            GameFilter filter = GameFilter.ALL.at(at, move);
            assertThat(index.find(filter, GameColumn.DATE, true, 9999, Monitor.NONE)
                            .first())
                    .extracting(GameEntry::chapterId)
                    .containsExactlyInAnyOrderElementsOf(
                            replay.games(at, move).stream().map(Chapter::id).toList());
            assertThat(replay.games(at, move))
                    .allMatch(game -> filter.visit().orElseThrow().in(game).isPresent());
        }
    }

    @Test
    void findsGamesByNamesInEitherLanguageAndSortsThem() {
        long club = library.add(Pgn.read(CLUB).withTitle("Club night").withTags(List.of("club")))
                .id();
        library.add(Pgn.read("[Rules \"chengsan\"] 1. d6 *").withHeaders(List.of(PlayedGame.ANALYSIS)));
        library.add(
                Pgn.read("[White \"Zhou\"] [Rules \"chengsan\"] 1. d6 *").withHeaders(List.of(PlayedGame.ANALYSIS)));

        assertThat(whites("")).containsExactly("王力", "Müller, Anna", "Li Na", "Zhou", "");
        assertThat(whites("ＭＵＬＬ")).containsExactly("Müller, Anna");
        assertThat(whites("li")).containsExactly("王力", "Müller, Anna", "Li Na");
        assertThat(whites("\"li\"")).containsExactly("Müller, Anna", "Li Na");
        assertThat(whites("black:\"Li Na\" spring")).containsExactly("Müller, Anna");
        assertThat(whites("white：li")).containsExactly("Li Na");
        assertThat(whites("力 春季 2024.11")).containsExactly("王力");
        assertThat(whites("night * ?")).hasSize(4);
        assertThat(whites("ller")).isEmpty();
        assertThat(whites("x".repeat(50_000) + " a".repeat(5000))).isEmpty();

        GameFilter all = GameFilter.ALL;
        assertThat(whites(all.in(club), GameColumn.WHITE, false)).containsExactly("Li Na", "Müller, Anna", "王力", "");
        assertThat(whites(all.in(club), GameColumn.WHITE, true)).containsExactly("王力", "Müller, Anna", "Li Na", "");
        assertThat(whites(all.in(club), GameColumn.RESULT, false)).containsExactly("Müller, Anna", "Li Na", "王力", "");
        assertThat(whites(all, GameColumn.LENGTH, true)).startsWith("王力");
        assertThat(whites(
                        new GameFilter(
                                "",
                                "club",
                                Optional.empty(),
                                Optional.of(Game.CHENGSAN),
                                Optional.of(Result.BLACK_WINS),
                                Optional.empty()),
                        GameColumn.DATE,
                        true))
                .containsExactly("王力");
        assertThat(index.find(all, GameColumn.DATE, true, 0, Monitor.NONE)).isEqualTo(new GameList(List.of(), 5));
        assertThat(index.explore(START, GameFilter.of("white:王"), Monitor.NONE).reached())
                .isEqualTo(new Score(1, 0, 0, 1));
        assertThat(LibraryIndex.of(folder)
                        .search(Scope.STUDIES.parse(START.rules(), "王力"), Scope.STUDIES, Order.DEPTH, 9, Monitor.NONE)
                        .total())
                .isEqualTo(1);
    }

    @Test
    void anUpdateThatWasCancelledIsFinishedAndADamagedIndexIsBuiltAgain() throws IOException {
        assertThat(index.explore(START, GameFilter.ALL, Monitor.NONE).moves()).isEmpty();
        library.add(Pgn.read(CLUB));
        AtomicInteger asked = new AtomicInteger();
        assertThatThrownBy(() -> index.explore(START, GameFilter.ALL, () -> asked.incrementAndGet() > 3))
                .isInstanceOf(CancellationException.class);
        assertThat(whites("")).hasSize(4);

        try (Stream<Path> files = Files.list(home.resolve("games-index"))) {
            Path segment = files.filter(file -> file.toString().endsWith(".cfs"))
                    .findFirst()
                    .orElseThrow();
            Files.write(segment, Arrays.copyOf(Files.readAllBytes(segment), 200));
        }
        assertThat(whites("")).hasSize(4);
    }
}
