package org.sanwu.app.window.shell;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.AWTError;
import java.awt.Desktop;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.awt.Taskbar;
import javax.swing.JComponent;
import javax.swing.UIManager;
import org.sanwu.app.text.Language;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Logo;

/** What the desktop around the window expects of a program. */
final class Platform {
    private Platform() {}

    /** Call before the first window. */
    static void prepare() {
        System.setProperty("apple.laf.useScreenMenuBar", "true");
        System.setProperty("apple.awt.application.name", "Sanwu");
        System.setProperty("apple.awt.application.appearance", "system");
    }

    static void requireDisplay() {
        try {
            GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
        } catch (HeadlessException | AWTError | UnsatisfiedLinkError e) {
            throw ShellFault.NO_DISPLAY.exception();
        }
    }

    /** Swing's own words, as in the file chooser, follow the program's language. */
    static void speak(Language language) {
        Text.speak(language);
        JComponent.setDefaultLocale(language.locale());
        UIManager.getDefaults().setDefaultLocale(language.locale());
    }

    /** Gives the window its icon, and on a Mac serves the application menu and the Dock. */
    static void adopt(Workbench workbench) {
        workbench.jobs().quietly(monitor -> Logo.images()).onDone(icons -> {
            workbench.window().setIconImages(icons);
            if (SystemInfo.isMacOS) Taskbar.getTaskbar().setIconImage(icons.get(icons.size() - 1));
        });
        if (!SystemInfo.isMacOS) return;
        Desktop.getDesktop().setAboutHandler(event -> About.show(workbench));
        Desktop.getDesktop().setQuitHandler((event, response) -> {
            // The window ends the program itself, once everything is saved.
            response.cancelQuit();
            workbench.close();
        });
    }
}
