package org.sanwu.app.window.library;

import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import org.sanwu.app.window.shell.Workbench;

/** Repeats a look at the library, as other processes do not announce their changes. */
public final class Watch {
    private Watch() {}

    /** Runs on the event thread at this interval until the window has closed. */
    public static void whileOpen(Workbench workbench, int milliseconds, Runnable look) {
        javax.swing.Timer timer = new javax.swing.Timer(milliseconds, event -> look.run());
        workbench.window().addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                timer.stop();
            }
        });
        timer.start();
    }
}
