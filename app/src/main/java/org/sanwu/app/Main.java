package org.sanwu.app;

import java.nio.file.Path;
import org.sanwu.app.cli.Sanwu;
import org.sanwu.app.program.ClassArchive;
import org.sanwu.app.program.Installation;
import org.sanwu.app.program.WindowsLibraries;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.pages.Pages;
import org.sanwu.app.window.shell.Launch;

/** Starts the command line, which opens the workbench when it is given no command. */
public final class Main {
    private static final String HEADLESS = "java.awt.headless";

    private Main() {}

    public static void main(String[] args) {
        Installation.folder().ifPresent(WindowsLibraries::useThoseIn);
        Installation.folder().ifPresent(ClassArchive::dropIfStale);
        // A command that draws must not look for a display: the one named may be gone, and a Mac would show a Dock
        // icon.
        String asked = System.setProperty(HEADLESS, "true");
        System.exit(Sanwu.runAsProcess(
                home -> {
                    if (asked == null) System.clearProperty(HEADLESS);
                    else System.setProperty(HEADLESS, asked);
                    openWindow(home);
                },
                args));
    }

    private static void openWindow(Path home) {
        Launch.open(home, Pages::build);
        Installation.folder()
                .ifPresent(folder ->
                        ClassArchive.makeIfListed(folder, () -> System.err.println(Text.of("cli.archiving"))));
    }
}
