package org.sanwu.app.window.shell;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Game;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.diagram.DiagramPainter;
import org.sanwu.app.diagram.DiagramStyle;
import org.sanwu.app.text.Language;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.jobs.Jobs;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Look;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.home.HomeFault;

/** Opens the workbench, and again after a change of language or the repair of the database. */
public final class Launch {
    /** What follows when the window has closed. */
    enum Sequel {
        QUIT,
        REOPEN,
        REPAIR
    }

    private final BiFunction<PageId, Workbench, Page> pages;
    private final Consumer<Workbench> opened;
    private final Language system = Text.language();
    private @Nullable Consumer<Workbench> news;

    Launch(BiFunction<PageId, Workbench, Page> pages, Consumer<Workbench> opened) {
        this.pages = pages;
        this.opened = opened;
    }

    /** Opens the window on a data folder, and returns when the user has closed it. Not for the event thread. */
    public static void open(Path home, BiFunction<PageId, Workbench, Page> pages) {
        Platform.prepare();
        Platform.requireDisplay();
        CrashHandler log = new CrashHandler(home);
        Thread.setDefaultUncaughtExceptionHandler(log);
        try {
            new Launch(pages, log::reportTo).run(home);
        } catch (CompletionException e) {
            String words = log.describe(Thread.currentThread(), Objects.requireNonNullElse(e.getCause(), e));
            onEventThread(() ->
                    Dialogs.choose(null, Icons.WARNING, Text.of("shell.cannotOpen"), words, Text.of("shell.quit")));
        }
    }

    void run(Path first) {
        Optional<Path> home = Optional.of(first);
        while (home.isPresent()) {
            Path folder = home.get();
            try {
                if (session(folder) == Sequel.QUIT) return;
            } catch (FaultException fault) {
                home = onEventThread(() -> anotherFolder(folder, fault));
            }
        }
    }

    private Sequel session(Path home) {
        // Reading the preferences writes nothing, so even a folder that is refused is refused in the user's language.
        Settings settings = new Settings(home);
        Platform.speak(settings.get(Menus.LANGUAGE, system));
        SwingUtilities.invokeLater(settings.get("theme", Look.LIGHT)::apply);
        DataFolder folder = DataFolder.open(home);
        WindowLock lock = new WindowLock(folder.path());
        try (lock) {
            CompletableFuture<Workbench> shown =
                    CompletableFuture.supplyAsync(() -> show(folder, settings), SwingUtilities::invokeLater);
            // While the event thread builds the window, this one loads the fonts and classes of a board.
            new DiagramPainter(DiagramStyle.LIGHT, Text.language())
                    .image(Diagram.of(Game.CHENGSAN.rules().start()), 64);
            Sequel sequel = shown.join().closed().join();
            if (sequel == Sequel.REPAIR) news = Repair.run(home);
            return sequel;
        }
    }

    private Workbench show(DataFolder folder, Settings settings) {
        Workbench workbench = new Workbench(folder, settings, pages);
        opened.accept(workbench);
        PageId last = settings.get("page", PageId.WELCOME);
        // If this page cannot be built, the next start does not try it again.
        settings.put("page", PageId.WELCOME);
        // A page can ask for the focus only once its window exists.
        workbench.window().addNotify();
        workbench.show(last);
        workbench.window().setVisible(true);
        Consumer<Workbench> told = news;
        news = null;
        SwingUtilities.invokeLater(() -> {
            Platform.adopt(workbench);
            workbench.solving().begin();
            workbench.jobs().quietly(Jobs.step(monitor -> inspect(folder)));
            if (told != null) told.accept(workbench);
        });
        return workbench;
    }

    /** Brings any trouble with the folder to light before the user has made something that cannot be saved. */
    private static void inspect(DataFolder folder) {
        if (!Files.isWritable(folder.path())) throw HomeFault.READ_ONLY.exception(folder.path());
        folder.database().readJdbc(connection -> true);
    }

    private static Optional<Path> anotherFolder(Path refused, FaultException fault) {
        int choice = Dialogs.choose(
                null,
                Icons.WARNING,
                Text.of("shell.cannotOpen"),
                Text.describe(fault),
                Text.of("shell.quit"),
                Text.of("shell.otherFolder"));
        if (choice != 1) return Optional.empty();
        return Optional.of(
                FileChoices.folder(null, Text.of("shell.chooseFolder"), "").orElse(refused));
    }

    private static <T> T onEventThread(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, SwingUtilities::invokeLater).join();
    }
}
