package org.sanwu.app.window.study;

import com.sun.management.OperatingSystemMXBean;
import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Node;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.app.window.shell.Desk;
import org.sanwu.app.window.shell.PageId;
import org.sanwu.db.library.StudyLibrary;

/**
 * Times the real window on a chapter of 10,000 nodes, beside one of 100: opening it from the library, a step, and an
 * edit, each until the screen is painted. It needs a display.
 */
public final class TreeBenchmark {
    private static final int ROUNDS = 40;

    private final Desk desk = new Desk();
    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final OperatingSystemMXBean process = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
    private StudySession session;

    private TreeBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        TreeBenchmark benchmark = new TreeBenchmark();
        benchmark.desk.use(benchmark::run);
    }

    private void run() {
        desk.open(PageId.ANALYSE).awaitIdle();
        session = desk.get(() -> ((AnalysePage) desk.workbench().studies()).session());
        System.out.println("nodes\twhat\twall ms (median, 95%, most)\tevent thread CPU ms (median, 95%, most)");
        for (int nodes : new int[] {100, 10_000}) {
            Chapter chapter = Chapter.of("", tree(nodes));
            StudyLibrary library = StudyLibrary.of(desk.workbench().folder());
            long id = library.add(Study.of("Benchmark", chapter)).id();
            desk.awaitIdle();
            open(nodes, id, chapter);

            Random random = new Random(1);
            List<Place> places = chapter.top().stream()
                    .filter(place -> place.position().result().isEmpty())
                    .toList();
            Supplier<Place> any = () -> places.get(random.nextInt(places.size()));
            measure(nodes, "step", any, place -> session.goTo(place.path().parent()));
            measure(
                    nodes,
                    "move",
                    any,
                    place -> session.play(pick(place.position().legalMoves(), random)));
            measure(nodes, "type", any, place -> session.type("", notes -> notes.withAfter(notes.after() + "a")));
            measure(nodes, "promote", any, place -> session.editChapter("", all -> all.makeMainLine(place.path())));
        }
    }

    private void open(int nodes, long id, Chapter chapter) {
        long cpu = process.getProcessCpuTime();
        long start = System.nanoTime();
        desk.run(() -> desk.workbench().studies().openStudy(id, null));
        desk.await("the chapter", () -> session.chapter().id().equals(chapter.id()));
        desk.run(Desk::paint);
        System.out.printf(
                "%d\topen\t%.0f\t%.0f in the whole process%n",
                nodes, (System.nanoTime() - start) / 1e6, (process.getProcessCpuTime() - cpu) / 1e6);
        desk.awaitIdle();
    }

    private void measure(int nodes, String what, Supplier<Place> places, Consumer<Place> action) {
        double[] wall = new double[ROUNDS];
        double[] cpu = new double[ROUNDS];
        for (int i = 0; i < ROUNDS; i++) {
            int round = i;
            Place place = places.get();
            desk.run(() -> session.goTo(place.path()));
            desk.awaitIdle();
            desk.run(() -> {
                Desk.paint();
                long cpuStart = threads.getCurrentThreadCpuTime();
                long start = System.nanoTime();
                action.accept(place);
                Desk.paint();
                wall[round] = (System.nanoTime() - start) / 1e6;
                cpu[round] = (threads.getCurrentThreadCpuTime() - cpuStart) / 1e6;
            });
        }
        System.out.println(nodes + "\t" + what + "\t" + spread(wall) + "\t" + spread(cpu));
    }

    private static String spread(double[] times) {
        Arrays.sort(times);
        return "%.1f %.1f %.1f".formatted(times[ROUNDS / 2], times[ROUNDS * 95 / 100], times[ROUNDS - 1]);
    }

    /** Lines of up to twelve plies in a solved endgame, so that every move has a value; one in ten has a comment. */
    private static Node tree(int nodes) {
        Random random = new Random(nodes);
        Chapter chapter = Chapter.of("", Notation.position("chengsan W.B/.../..B/W....W/B.B/W../... w move 0 0"));
        List<MovePath> paths = new ArrayList<>(List.of(MovePath.ROOT));
        while (paths.size() < nodes) {
            MovePath path = pick(paths, random);
            for (int plies = 1 + random.nextInt(12); plies > 0 && paths.size() < nodes; plies--) {
                List<Move> legal = chapter.at(path).position().legalMoves();
                if (legal.isEmpty()) break;
                Move move = pick(legal, random);
                chapter = chapter.add(path, move);
                path = path.then(move);
                if (chapter.root().size() > paths.size()) paths.add(path);
                String comment = "Line " + paths.size() + " keeps **both** threats, 双方都能成三。";
                if (random.nextInt(10) == 0) chapter = chapter.annotate(path, notes -> notes.withAfter(comment));
            }
        }
        return chapter.root();
    }

    private static <T> T pick(List<T> items, Random random) {
        return items.get(random.nextInt(items.size()));
    }
}
