package org.sanwu.db.home;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.work.AtomicFile;

/**
 * A copy of the whole database for each of the last five days of use, made in the background. The day's copy is renewed
 * as work goes on. It is an SQL script and not the file's bytes: writing it reads every row, so a damaged database
 * cannot push a sound copy out.
 */
final class AutomaticBackups {
    private static final int KEPT = 5;
    private static final String ENDING = ".sql.gz";
    private static final Duration WHILE_WORKING = Duration.ofHours(1);
    private static final Duration ON_CLOSING = Duration.ofMinutes(10);

    private final Path folder;
    private final Path directory;
    private final Database database;
    private final InstantSource clock;
    private Instant nextLook = Instant.MIN;
    private boolean written;
    private boolean closed;
    private @Nullable Thread worker;

    AutomaticBackups(Path folder, Database database, InstantSource clock) {
        this.folder = folder;
        directory = directory(folder);
        this.database = database;
        this.clock = clock;
    }

    private static Path directory(Path folder) {
        return folder.resolve("backups");
    }

    /** The copies, newest first. */
    static List<Path> copies(Path folder) throws IOException {
        return files(directory(folder), "[0-9]{4}-[0-9]{2}-[0-9]{2}\\.sql\\.gz");
    }

    private static List<Path> files(Path directory, String pattern) throws IOException {
        if (!Files.isDirectory(directory)) return List.of();
        try (Stream<Path> files = Files.list(directory)) {
            return files.filter(file -> String.valueOf(file.getFileName()).matches(pattern))
                    .sorted(Comparator.reverseOrder())
                    .toList();
        }
    }

    static Instant time(Path copy) throws IOException {
        return Files.getLastModifiedTime(copy).toInstant();
    }

    /** Hears of every transaction that went well. */
    synchronized void used(boolean wrote) {
        boolean firstWrite = wrote && !written;
        written |= wrote;
        if (closed || (!firstWrite && clock.instant().isBefore(nextLook))) return;
        nextLook = clock.instant().plus(ON_CLOSING);
        Thread earlier = worker;
        worker = new Thread(
                () -> {
                    join(earlier);
                    renew(WHILE_WORKING);
                },
                "automatic backup");
        worker.setDaemon(true);
        worker.start();
    }

    /** Waits for a copy that is being made. */
    void await() {
        Thread running;
        synchronized (this) {
            running = worker;
        }
        join(running);
    }

    private static void join(@Nullable Thread running) {
        try {
            if (running != null) running.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    void close() {
        synchronized (this) {
            closed = true;
        }
        await();
        if (hasWritten()) renew(ON_CLOSING);
    }

    synchronized boolean hasWritten() {
        return written;
    }

    private void renew(Duration oldest) {
        Instant now = clock.instant();
        Path today = directory.resolve(LocalDate.ofInstant(now, ZoneId.systemDefault()) + ENDING);
        try {
            // A database that was only ever read holds nothing worth a copy.
            boolean due = Files.exists(today)
                    ? hasWritten() && time(today).plus(oldest).isBefore(now)
                    : hasWritten() || Files.isDirectory(directory);
            if (due) copy(today, now);
        } catch (IOException | FaultException e) {
            // The user's own work meets the same full or damaged disk and reports it. The earlier copies stand.
            System.getLogger(AutomaticBackups.class.getName()).log(System.Logger.Level.DEBUG, "no automatic backup", e);
        }
    }

    private void copy(Path today, Instant now) throws IOException {
        DataFolder.createPrivate(directory);
        for (Path abandoned : files(directory, ".*\\" + AtomicFile.PARTIAL)) {
            if (time(abandoned).plus(WHILE_WORKING).isBefore(now)) Files.deleteIfExists(abandoned);
        }
        Path aside = directory.resolve(UUID.randomUUID() + AtomicFile.PARTIAL);
        try {
            database.readJdbc(connection -> {
                // The first query of a transaction takes its snapshot.
                run(connection, "SELECT ? FROM last_write", aside);
                return run(connection, "SCRIPT NOPASSWORDS NOSETTINGS TO ? COMPRESSION GZIP CHARSET 'UTF-8'", aside);
            });
            try (FileChannel channel = FileChannel.open(aside, StandardOpenOption.WRITE)) {
                channel.force(true);
            }
            Files.setLastModifiedTime(aside, FileTime.from(now));
            Files.move(aside, today, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(aside);
        }
        List<Path> others = copies(folder).stream()
                .filter(copy -> !copy.equals(today))
                .skip(KEPT - 1)
                .toList();
        for (Path old : others) Files.deleteIfExists(old);
    }

    /** Fills an empty database from a copy. Throws an IOException if the copy is damaged. */
    static void load(Path copy, Connection connection) throws IOException, SQLException {
        // H2 may stop before the end of the stream, where its checksum is.
        try (InputStream in = new GZIPInputStream(Files.newInputStream(copy))) {
            in.transferTo(OutputStream.nullOutputStream());
        }
        run(connection, "RUNSCRIPT FROM ? COMPRESSION GZIP CHARSET 'UTF-8'", copy);
    }

    private static boolean run(Connection connection, String sql, Path file) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            statement.setString(1, file.toString());
            return statement.execute();
        }
    }
}
