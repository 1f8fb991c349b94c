package org.sanwu.db.games;

import java.io.IOException;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.sanwu.analysis.RandomGames;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.records.RecordFile;
import org.sanwu.analysis.studies.records.Records;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.library.StudyLibrary;

/** Imports 10,000 and 100,000 games of 40 plies, or the numbers given, and asks the explorer and the list about them. */
public final class GamesBenchmark {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final Position START = Game.CHENGSAN.rules().start();

    /** Twice as many would have more moves than one file may. */
    private static final int GAMES_IN_A_FILE = 50_000;

    private GamesBenchmark() {}

    public static void main(String[] args) throws IOException {
        Path temp = Files.createTempDirectory("sanwu-benchmark");
        try {
            List<String> counts = args.length > 0 ? List.of(args) : List.of("10000", "10000", "100000");
            for (int round = 0; round < counts.size(); round++) {
                System.out.println(counts.get(round) + " games" + (round == 0 ? ", warming up" : ""));
                run(Files.createDirectory(temp.resolve("round" + round)), Integer.parseInt(counts.get(round)));
            }
        } finally {
            try (Stream<Path> files = Files.walk(temp)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) Files.delete(file);
            }
        }
    }

    private static void run(Path directory, int count) throws IOException {
        RandomGames games = new RandomGames(count);
        List<Path> files = new ArrayList<>();
        for (int first = 0; first < count; first += GAMES_IN_A_FILE) {
            Path file = directory.resolve(first + ".pgn");
            try (Writer out = Files.newBufferedWriter(file)) {
                for (int i = first; i < Math.min(count, first + GAMES_IN_A_FILE); i++)
                    out.write(Pgn.write(games.game(START, 40, i % 2 == 0 ? 3 : 99)) + "\n");
            }
            files.add(file);
        }
        try (DataFolder folder = DataFolder.open(directory.resolve("home"))) {
            StudyLibrary library = StudyLibrary.of(folder);
            GameIndex index = GameIndex.of(folder);
            library.list();
            time(
                    "import",
                    List.of(() -> files.forEach(file -> {
                        List<Study> read = Records.read(RecordFile.read(file), null, Monitor.NONE)
                                .titledAfter(file)
                                .studies();
                        library.addAll(library.sort(read, Monitor.NONE).fresh(), Monitor.NONE, added -> {});
                    })));
            time(
                    "first answer, which builds the index",
                    List.of(() -> index.explore(START, GameFilter.ALL, Monitor.NONE)));
            ask(index, library, games);
        }
        for (String part : List.of("database", "games-index")) {
            try (Stream<Path> stored = Files.list(directory.resolve("home").resolve(part))) {
                System.out.printf(
                        Locale.ROOT,
                        "  %s: %.1f MB%n",
                        part,
                        stored.mapToLong(each -> each.toFile().length()).sum() / 1e6);
            }
        }
    }

    private static void ask(GameIndex index, StudyLibrary library, RandomGames games) {
        List<Position> walked = Stream.generate(() -> games.game(START, 9, 3))
                .limit(10)
                .flatMap(game -> game.top().stream())
                .map(Place::position)
                .toList();
        for (String words : List.of("", "\"Player 7\"")) {
            GameFilter among = GameFilter.of(words);
            time(
                    "explorer with its first 200 games " + words,
                    walked.stream()
                            .<Runnable>map(at -> () -> {
                                index.explore(at, among, Monitor.NONE);
                                index.find(among.at(at, Optional.empty()), GameColumn.DATE, true, 200, Monitor.NONE);
                            })
                            .toList());
        }
        time(
                "sort the table by each column",
                Stream.of(GameColumn.values())
                        .<Runnable>map(column -> () -> index.find(GameFilter.ALL, column, false, 500, Monitor.NONE))
                        .toList());
        time("add a game and explore", Collections.<Runnable>nCopies(9, () -> {
            library.add(Study.of("One more", games.game(START, 40, 3)));
            index.explore(START, GameFilter.ALL, Monitor.NONE);
        }));
    }

    /** Prints this thread's CPU time, which a busy machine disturbs least, and the median on the wall clock. */
    private static void time(String name, List<Runnable> works) {
        List<Double> cpu = new ArrayList<>();
        List<Double> wall = new ArrayList<>();
        for (Runnable work : works) {
            long cpuBefore = THREADS.getCurrentThreadCpuTime();
            long wallBefore = System.nanoTime();
            work.run();
            cpu.add((THREADS.getCurrentThreadCpuTime() - cpuBefore) / 1e6);
            wall.add((System.nanoTime() - wallBefore) / 1e6);
        }
        Collections.sort(cpu);
        Collections.sort(wall);
        int middle = works.size() / 2;
        System.out.printf(
                Locale.ROOT,
                "  %s: %.0f ms CPU (slowest %.0f), %.0f ms wall%n",
                name,
                cpu.get(middle),
                Collections.max(cpu),
                wall.get(middle));
    }
}
