package org.sanwu.app.program;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Optional;

/** The log of unexpected exceptions in a data folder. */
public final class CrashLog {
    private static final String FILE = "sanwu.log";
    private static final long MOST_BYTES = 1 << 20;

    private CrashLog() {}

    /** Adds the failure to the log and returns that file. If it cannot, the entry goes to standard error. */
    public static synchronized Optional<Path> write(Path folder, Thread thread, Throwable failure) {
        StringWriter entry = new StringWriter();
        entry.write("%s Sanwu %s, Java %s, %s, thread %s%n"
                .formatted(
                        Instant.now(),
                        Version.current(),
                        Runtime.version(),
                        System.getProperty("os.name"),
                        thread.getName()));
        failure.printStackTrace(new PrintWriter(entry));
        Path file = folder.resolve(FILE);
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
