package org.sanwu.app.shell;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.work.ByteSize;
import org.sanwu.app.shell.jobs.JobFault;
import org.sanwu.app.shell.look.Dialogs;
import org.sanwu.app.shell.look.Icons;
import org.sanwu.app.text.Text;

/** Writes each unexpected exception to a log file. The user gets one dialog at a time, and one for each bug. */
public final class CrashLog implements Thread.UncaughtExceptionHandler {
    private static final String FILE = "sanwu.log";
    private static final long MOST_BYTES = 1 << 20;

    private final Path folder;
    private final Set<String> told = new HashSet<>();
    private volatile @Nullable Workbench workbench;
    private boolean telling;

    public CrashLog(Path folder) {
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

    /** Adds the failure to the log and returns that file. If it cannot, the entry goes to standard error. */
    public synchronized Optional<Path> write(Thread thread, Throwable failure) {
        StringWriter entry = new StringWriter();
        entry.write("%s Sanwu %s, Java %s, %s, thread %s%n"
                .formatted(
                        Instant.now(),
                        About.version(),
                        Runtime.version(),
                        System.getProperty("os.name"),
                        thread.getName()));
        failure.printStackTrace(new PrintWriter(entry));
        Workbench open = workbench;
        Path file = (open == null ? folder : open.folder().path()).resolve(FILE);
        try {
            if (Files.exists(file) && Files.size(file) > MOST_BYTES) {
                Files.move(file, file.resolveSibling(FILE + ".old"), StandardCopyOption.REPLACE_EXISTING);
            }
            Files.write(
                    file,
                    entry.toString().getBytes(StandardCharsets.UTF_8),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
            return Optional.of(file);
        } catch (IOException e) {
            System.err.print(entry);
            return Optional.empty();
        }
    }
}
