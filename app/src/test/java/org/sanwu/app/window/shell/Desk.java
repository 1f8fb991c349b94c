package org.sanwu.app.window.shell;

import com.formdev.flatlaf.FlatSystemProperties;
import java.awt.AWTException;
import java.awt.Component;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.Transferable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.MenuElement;
import javax.swing.RepaintManager;
import javax.swing.TransferHandler;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.sanwu.analysis.SmallTables;
import org.sanwu.app.text.Language;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.pages.Pages;

/**
 * The real window on a scratch data folder with the small tables, for tests named {@code *IT}. Declare {@code @RegisterExtension final Desk
 * desk = new Desk();} and call {@link #open}. An exception on any thread fails the test. Every action waits for its
 * target to be in view, and returns when the event thread has dealt with it.
 */
public final class Desk extends Hands implements BeforeEachCallback, AfterEachCallback {
    private final List<Throwable> uncaught = new CopyOnWriteArrayList<>();
    private final Map<PageId, Function<Workbench, Page>> standIns = new EnumMap<>(PageId.class);
    private Thread.UncaughtExceptionHandler handler;
    private Language language;
    private Path home;
    private volatile Workbench workbench;
    private Thread program;
    private boolean seeded;

    @Override
    public void beforeEach(ExtensionContext context) throws IOException {
        if (GraphicsEnvironment.isHeadless()) {
            Assertions.assertFalse(
                    Boolean.getBoolean("gui.required"), "window tests are required, but there is no display");
            Assumptions.abort("no display");
        }
        System.setProperty(FlatSystemProperties.ANIMATION, "false");
        handler = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> uncaught.add(failure));
        language = Text.language();
        home = Files.createTempDirectory("sanwu home ");
        Files.writeString(
                home.resolve("settings.properties"),
                "window.x=0\nwindow.y=0\nwindow.width=1280\nwindow.height=720\nlanguage=ENGLISH\n");
    }

    @Override
    public void afterEach(ExtensionContext context) throws IOException {
        if (home == null) return;
        try {
            if (workbench != null && !workbench.isShutDown()) {
                if (context != null && context.getExecutionException().isPresent())
                    screenshot("failed-" + context.getRequiredTestMethod().getName());
                run(() -> workbench.shutDown(Launch.Sequel.QUIT));
                awaitEnd();
            }
            run(() -> Stream.of(Window.getWindows()).forEach(Window::dispose));
            checkHealth();
        } finally {
            Thread.setDefaultUncaughtExceptionHandler(handler);
            Platform.speak(language);
            try (Stream<Path> files = Files.walk(home)) {
                files.sorted(Comparator.reverseOrder())
                        .forEach(file -> file.toFile().delete());
            }
        }
    }

    /** For a benchmark: does its work at the desk and clears up, so that a failure is printed and ends the process. */
    public void use(Runnable work) throws IOException {
        beforeEach(null);
        try {
            work.run();
        } finally {
            afterEach(null);
        }
    }

    @Override
    void checkHealth() {
        if (!uncaught.isEmpty()) throw new AssertionError("uncaught exception", uncaught.remove(0));
    }

    /** The data folder, which a test may fill before it opens the window. */
    public Path home() {
        return home;
    }

    public Workbench workbench() {
        return workbench;
    }

    /** Sets a preference, such as {@code theme} or {@code language}, for the next opening. */
    public Desk setting(String key, Object value) {
        Settings settings = new Settings(home);
        settings.put(key, value);
        settings.flush();
        return this;
    }

    /** Puts a page of the test's own in the place of a real one. */
    public Desk with(PageId id, Function<Workbench, Page> page) {
        standIns.put(id, page);
        return this;
    }

    /** Leaves the folder without tables, as on first use. */
    public Desk withoutTables() {
        seeded = true;
        return this;
    }

    /** Copies in the tables up to 4v4 of both Chinese games. */
    private void seed() {
        seeded = true;
        SmallTables.copyTo(home.resolve("tables"));
    }

    /** Opens the window on a page. */
    public Desk open(PageId page) {
        return setting("page", page).open();
    }

    /** Opens the window where it last was. */
    public Desk open() {
        launch();
        await("the window", () -> workbench != null && workbench.window().isActive());
        return this;
    }

    /** Starts the program without waiting for its window. */
    void launch() {
        if (!seeded) seed();
        workbench = null;
        Launch launch = new Launch(
                (id, bench) -> standIns.containsKey(id) ? standIns.get(id).apply(bench) : Pages.build(id, bench),
                bench -> workbench = bench);
        program = new Thread(() -> launch.run(home), "program");
        program.setDaemon(true);
        program.start();
    }

    /** Closes the window as a user would. */
    public void close() {
        post(workbench::close);
        awaitEnd();
    }

    void awaitEnd() {
        await("the program to end", () -> !program.isAlive());
    }

    public Desk restart() {
        close();
        return open();
    }

    /** Clicks a page on the rail. */
    public void go(PageId page) {
        click("rail." + page.name());
    }

    /** Hands the files to a component as a drop would. */
    public void drop(JComponent target, Path... files) {
        Transferable dropped = new StringSelection("") {
            @Override
            public DataFlavor[] getTransferDataFlavors() {
                return new DataFlavor[] {DataFlavor.javaFileListFlavor};
            }

            @Override
            public boolean isDataFlavorSupported(DataFlavor flavor) {
                return flavor.isFlavorJavaFileListType();
            }

            @Override
            public Object getTransferData(DataFlavor flavor) {
                return Stream.of(files).map(Path::toFile).toList();
            }
        };
        post(() -> target.getTransferHandler().importData(new TransferHandler.TransferSupport(target, dropped)));
    }

    public String status() {
        return get(workbench.status().component()::getText);
    }

    /** Waits until no job is running. */
    public void awaitIdle() {
        await("all jobs to end", () -> workbench.jobs().running().isEmpty());
    }

    /** Chooses the item with this text from the menu bar. */
    public void menu(String text) {
        JMenuItem item = awaitValue(
                "the menu item " + text,
                () -> items(workbench.window().getJMenuBar())
                        .filter(candidate -> text.equals(candidate.getText()) && candidate.isEnabled())
                        .findFirst());
        post(() -> item.doClick(0));
    }

    private static Stream<JMenuItem> items(MenuElement menu) {
        Stream<JMenuItem> own =
                menu instanceof JMenuItem item && !(menu instanceof JMenu) ? Stream.of(item) : Stream.empty();
        return Stream.concat(own, Stream.of(menu.getSubElements()).flatMap(Desk::items));
    }

    /** Brings the screen up to date. For the event thread. */
    public static void paint() {
        RepaintManager manager = RepaintManager.currentManager(null);
        manager.validateInvalidComponents();
        manager.paintDirtyRegions();
        Toolkit.getDefaultToolkit().sync();
    }

    /** Saves what the window shows as {@code target/screenshots/NAME.png}. */
    public Path screenshot(String name) {
        try {
            Robot robot = new Robot();
            run(() -> RepaintManager.currentManager(null).paintDirtyRegions());
            robot.waitForIdle();
            Rectangle bounds = get(() -> {
                Window whole = workbench
                        .window()
                        .getGraphicsConfiguration()
                        .getDevice()
                        .getFullScreenWindow();
                Component seen = whole == null ? workbench.window().getRootPane() : whole;
                return new Rectangle(seen.getLocationOnScreen(), seen.getSize());
            });
            Path file =
                    Files.createDirectories(Path.of("target", "screenshots")).resolve(name + ".png");
            ImageIO.write(robot.createScreenCapture(bounds), "png", file.toFile());
            return file;
        } catch (AWTException | IOException e) {
            throw new AssertionError(e);
        }
    }
}
