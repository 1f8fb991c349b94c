package org.sanwu.db.library;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.records.RecordFile;
import org.sanwu.analysis.studies.records.Records;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.studies.tree.TreeBuilder;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.home.DataFolder;

/** Imports 1,000 and 10,000 games, and opens and saves a chapter of 10,000 nodes. */
public final class LibraryBenchmark {
    private static final int ROUNDS = 3;

    private LibraryBenchmark() {}

    public static void main(String[] args) throws IOException {
        Path temp = Files.createTempDirectory("sanwu-benchmark");
        try {
            Path few = Files.writeString(temp.resolve("few.pgn"), games(1000));
            Path many = Files.writeString(temp.resolve("many.pgn"), games(10_000));
            for (int round = 0; round <= ROUNDS; round++) {
                System.out.println(round == 0 ? "warming up" : "round " + round);
                double base = importInto(temp.resolve("few" + round), few);
                System.out.printf(Locale.ROOT, "  ratio %.1f%n", importInto(temp.resolve("many" + round), many) / base);
            }
            largeChapter(temp.resolve("large"));
        } finally {
            try (Stream<Path> files = Files.walk(temp)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) Files.delete(file);
            }
        }
    }

    /** Random games of up to 60 plies. */
    private static String games(int count) {
        Random random = new Random(count);
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) {
            TreeBuilder game =
                    new TreeBuilder(List.of(Game.values()).get(i % 3).rules().start());
            for (int ply = 0; ply < 60; ply++) {
                List<Move> moves = game.position().legalMoves();
                if (!moves.isEmpty()) game.play(moves.get(random.nextInt(moves.size())));
            }
            text.append(Pgn.write(Chapter.of("Game " + i, game.build()))).append('\n');
        }
        return text.toString();
    }

    private static double importInto(Path home, Path file) {
        try (DataFolder folder = DataFolder.open(home)) {
            StudyLibrary library = StudyLibrary.of(folder);
            library.list();
            return time(
                    "import " + file.getFileName(),
                    1,
                    () -> library.add(Records.read(RecordFile.read(file), null, Monitor.NONE)
                            .study()
                            .orElseThrow()));
        }
    }

    private static void largeChapter(Path home) {
        Random random = new Random(1);
        TreeBuilder tree = new TreeBuilder(Game.CHENGSAN.rules().start());
        while (tree.build().size() < 10_000) {
            for (int i = 0; i < 200; i++) {
                List<Move> moves = tree.position().legalMoves();
                if (moves.isEmpty() || (!tree.atRoot() && random.nextInt(2) == 0)) tree.back();
                else tree.play(moves.get(random.nextInt(moves.size())));
            }
        }
        Chapter chapter = Chapter.of("Large", tree.build());
        List<MovePath> paths = chapter.top().stream().map(Place::path).toList();
        try (DataFolder folder = DataFolder.open(home)) {
            StudyLibrary library = StudyLibrary.of(folder);
            AtomicReference<StoredStudy> stored = new AtomicReference<>(library.add(Study.of("Large", chapter)));
            time(
                    "open " + chapter.root().size() + " nodes",
                    10,
                    () -> library.load(stored.get().id()));
            time("save one comment in them", 100, () -> {
                Study study = stored.get().study();
                MovePath path = paths.get(random.nextInt(paths.size()));
                stored.set(library.save(
                        stored.get(),
                        study.with(study.chapters().get(0).annotate(path, notes -> notes.withAfter("Note")))));
            });
        }
    }

    /** Prints the mean times and returns this thread's CPU time, which a busy machine disturbs least. */
    private static double time(String name, int times, Runnable work) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long cpu = threads.getCurrentThreadCpuTime();
        long wall = System.nanoTime();
        for (int i = 0; i < times; i++) work.run();
        double millis = (threads.getCurrentThreadCpuTime() - cpu) / 1e6 / times;
        System.out.printf(
                Locale.ROOT,
                "  %s: %.0f ms CPU, %.0f ms wall%n",
                name,
                millis,
                (System.nanoTime() - wall) / 1e6 / times);
        return millis;
    }
}
