package org.sanwu.app.window.shell;

import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.Toolkit;
import java.awt.event.KeyEvent;
import java.awt.event.WindowEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import org.sanwu.analysis.endgames.solver.Solver;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.Main;
import org.sanwu.db.home.DataFolder;

/**
 * The time from starting the process until the window has answered a key, beside a bare Swing frame. Needs a display.
 * The argument is the number of runs.
 */
public final class LaunchBenchmark {
    private static final String BASELINE = "bare Swing frame";

    private LaunchBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        int runs = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 5;
        Path home = Files.createTempDirectory("sanwu-launch");
        System.out.printf("%-18s %12s %12s%n", "opens on", "wall ms", "CPU ms");
        // The first start also solves the small tables, once its window is up.
        measure("first start", 1, home);
        try (DataFolder folder = DataFolder.open(home)) {
            for (Game game : List.of(Game.CHENGSAN, Game.WUFU))
                new Solver(folder.tables()).solve(game.rules(), Material.SMALL, Monitor.NONE);
        }
        measure(BASELINE, runs, home);
        for (PageId page : List.of(PageId.WELCOME, PageId.ANALYSE, PageId.PUZZLES)) {
            Files.writeString(home.resolve("settings.properties"), "page=" + page.name() + "\n");
            measure(page.name().toLowerCase(Locale.ROOT), runs, home);
        }
        try (Stream<Path> files = Files.walk(home)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        }
    }

    private static void measure(String name, int runs, Path home) throws IOException, InterruptedException {
        long[] wall = new long[runs];
        long[] cpu = new long[runs];
        for (int run = 0; run < runs; run++) {
            List<String> command = new ArrayList<>(List.of(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString()));
            String options = System.getenv("SANWU_JAVA_OPTS");
            if (options != null) command.addAll(List.of(options.split(" ", -1)));
            command.addAll(List.of("-Xms64m", "-cp", System.getProperty("java.class.path"), Child.class.getName()));
            if (!name.equals(BASELINE)) command.addAll(List.of("--home", home.toString()));
            long start = System.nanoTime();
            Process child = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            cpu[run] = Long.parseLong(child.inputReader().readLine());
            wall[run] = (System.nanoTime() - start) / 1_000_000;
            child.waitFor();
        }
        Arrays.sort(wall);
        Arrays.sort(cpu);
        System.out.printf("%-18s %12d %12d%n", name, wall[runs / 2], cpu[runs / 2]);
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
