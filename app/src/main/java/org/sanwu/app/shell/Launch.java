package org.sanwu.app.shell;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import javax.swing.SwingUtilities;
import org.sanwu.app.shell.look.Look;
import org.sanwu.app.text.Text;
import org.sanwu.db.home.DataFolder;

/** Opens the workbench. */
public final class Launch {
    private Launch() {}

    /** Opens the window on a data folder, and returns when the user has closed it. Not for the event thread. */
    public static void open(Path home) {
        boolean again = true;
        while (again) again = start(home, PagesByName::build).closed().join();
    }

    static Workbench start(Path home, BiFunction<PageId, Workbench, Page> pages) {
        DataFolder folder = DataFolder.open(home);
        Settings settings = new Settings(folder.path());
        Text.speak(settings.get("language", Text.language()));
        return CompletableFuture.supplyAsync(
                        () -> {
                            settings.get("theme", Look.LIGHT).apply();
                            Workbench workbench = new Workbench(folder, settings, pages);
                            workbench.show(settings.get("page", PageId.WELCOME));
                            workbench.window().setVisible(true);
                            workbench.solving().begin();
                            return workbench;
                        },
                        SwingUtilities::invokeLater)
                .join();
    }
}
