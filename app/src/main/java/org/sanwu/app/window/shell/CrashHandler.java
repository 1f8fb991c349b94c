package org.sanwu.app.window.shell;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.work.ByteSize;
import org.sanwu.app.program.CrashLog;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.jobs.JobFault;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Icons;

/** Writes each unexpected exception to a log file. The user gets one dialog at a time, and one for each bug. */
final class CrashHandler implements Thread.UncaughtExceptionHandler {

    private final Path folder;
    private final Set<String> told = new HashSet<>();
    private volatile @Nullable Workbench workbench;
    private boolean telling;

    CrashHandler(Path folder) {
        this.folder = folder;
    }

    void reportTo(Workbench open) {
        workbench = open;
    }

    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
        Workbench open = workbench;
        if (open != null && open.isShutDown()) {
            write(thread, failure);
        } else if (open != null && failure instanceof FaultException fault) {
            SwingUtilities.invokeLater(() -> open.showFault(fault));
        } else {
            String words = describe(thread, failure);
            SwingUtilities.invokeLater(() -> tell(failure, words));
        }
    }

    /** Logs the failure and returns what to tell the user. */
    String describe(Thread thread, Throwable failure) {
        Optional<Path> log = write(thread, failure);
        if (failure instanceof OutOfMemoryError) {
            return Text.describe(JobFault.OUT_OF_MEMORY.with(
                    new ByteSize(Runtime.getRuntime().maxMemory())));
        }
        return log.map(file -> Text.of("shell.crash.logged", file))
                .orElseGet(() -> Text.of("shell.crash.unlogged", failure));
    }

    private void tell(Throwable failure, String words) {
        String bug = failure.getClass() + " "
                + Stream.of(failure.getStackTrace()).limit(3).toList();
        if (telling || !told.add(bug)) return;
        telling = true;
        try {
            Workbench open = workbench;
            Dialogs.tell(open == null ? null : open.window(), Icons.INFO, Text.of("shell.crash.title"), words);
        } finally {
            telling = false;
        }
    }

    private Optional<Path> write(Thread thread, Throwable failure) {
        Workbench open = workbench;
        return CrashLog.write(open == null ? folder : open.folder().path(), thread, failure);
    }
}
