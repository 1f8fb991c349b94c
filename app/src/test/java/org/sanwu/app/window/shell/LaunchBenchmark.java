package org.sanwu.app.window.shell;

import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.Toolkit;
import java.awt.event.KeyEvent;
import java.awt.event.WindowEvent;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import org.sanwu.analysis.endgames.solver.Solver;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.Main;
import org.sanwu.app.program.ClassArchive;
import org.sanwu.db.home.DataFolder;

/**
 * The time from starting the packaged program until its window has answered a key, without and with a class-data archive,
 * beside a bare Swing frame. Needs a display. The argument is the number of runs.
 */
public final class LaunchBenchmark {
    private static final String BASELINE = "bare Swing frame";
    private static final List<String> OPTIONS = List.of("-XX:MaxRAMPercentage=75", "-Xms64m");

    private record Run(long wall, long cpu) {}

    private LaunchBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        int runs = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 5;
        Path program = Files.createTempDirectory("sanwu-launch");
        Path home = program.resolve("data");
        Files.copy(Path.of("app/target/sanwu.jar"), program.resolve("sanwu.jar"));
        Files.createSymbolicLink(
                program.resolve("lib"), Path.of("app/target/lib").toAbsolutePath());
        try (DataFolder folder = DataFolder.open(home)) {
            for (Game game : List.of(Game.CHENGSAN, Game.WUFU))
                new Solver(folder.tables()).solve(game.rules(), Material.SMALL, Monitor.NONE);
        }
        // The archive of a user who has done no more than open the Analyse page.
        start(program, PageId.ANALYSE.name(), "-XX:DumpLoadedClassList=" + program.resolve("sanwu.classlist"));
        ClassArchive.make(program, OPTIONS);

        System.out.printf("%-18s %9s %9s %14s %9s%n", "opens on", "wall ms", "CPU ms", "archived: wall", "CPU");
        for (String name : List.of(BASELINE, PageId.WELCOME.name(), PageId.PUZZLES.name(), PageId.ANALYSE.name())) {
            List<Run> plain = new ArrayList<>();
            List<Run> archived = new ArrayList<>();
            for (int run = 0; run < runs; run++) {
                plain.add(start(program, name));
                archived.add(
                        start(program, name, "-Xshare:on", "-XX:SharedArchiveFile=" + program.resolve("sanwu.jsa")));
            }
            System.out.printf(
                    "%-18s %9d %9d %14d %9d%n",
                    name,
                    median(plain, Run::wall),
                    median(plain, Run::cpu),
                    median(archived, Run::wall),
                    median(archived, Run::cpu));
        }
        try (Stream<Path> files = Files.walk(program)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        }
    }

    private static long median(List<Run> runs, ToLongFunction<Run> time) {
        return runs.stream().mapToLong(time).sorted().toArray()[runs.size() / 2];
    }

    private static Run start(Path program, String page, String... options) throws IOException, InterruptedException {
        Path home = program.resolve("data");
        Files.writeString(home.resolve("settings.properties"), "page=" + page + "\n");
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(OPTIONS);
        command.addAll(List.of(options));
        command.addAll(List.of(
                "-cp",
                program.resolve("sanwu.jar") + File.pathSeparator + "app/target/test-classes",
                Child.class.getName()));
        if (!page.equals(BASELINE)) command.addAll(List.of("--home", home.toString()));
        long start = System.nanoTime();
        Process child = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        long cpu = Long.parseLong(child.inputReader().readLine());
        Run run = new Run((System.nanoTime() - start) / 1_000_000, cpu);
        child.waitFor();
        return run;
    }

    /** The real program, with a key pressed as soon as its window has the focus. */
    public static final class Child {
        private Child() {}

        public static void main(String[] arguments) {
            Toolkit toolkit = Toolkit.getDefaultToolkit();
            toolkit.addAWTEventListener(Child::see, AWTEvent.WINDOW_FOCUS_EVENT_MASK | AWTEvent.KEY_EVENT_MASK);
            if (arguments.length > 0) {
                Main.main(arguments);
            } else {
                SwingUtilities.invokeLater(() -> {
                    JFrame frame = new JFrame();
                    frame.add(new JButton("OK"));
                    frame.setSize(1280, 720);
                    frame.setVisible(true);
                });
            }
        }

        private static void see(AWTEvent event) {
            if (event.getID() == WindowEvent.WINDOW_GAINED_FOCUS) {
                Component window = (Component) event.getSource();
                KeyEvent key = new KeyEvent(
                        window,
                        KeyEvent.KEY_PRESSED,
                        System.currentTimeMillis(),
                        0,
                        KeyEvent.VK_SHIFT,
                        KeyEvent.CHAR_UNDEFINED);
                // Behind the first painting, as a user would not type into a blank frame.
                window.repaint();
                SwingUtilities.invokeLater(() -> {
                    ((JFrame) window)
                            .getRootPane()
                            .paintImmediately(((JFrame) window).getRootPane().getBounds());
                    Toolkit.getDefaultToolkit().getSystemEventQueue().postEvent(key);
                });
            } else if (event.getID() == KeyEvent.KEY_PRESSED) {
                System.out.println(ProcessHandle.current()
                        .info()
                        .totalCpuDuration()
                        .orElseThrow()
                        .toMillis());
                Runtime.getRuntime().halt(0);
            }
        }
    }
}
