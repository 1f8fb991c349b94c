package org.sanwu.db.home;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.SQLIntegrityConstraintViolationException;
import java.sql.SQLSyntaxErrorException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.work.AtomicFile;
import org.sanwu.db.integrity.Sql;
import org.sanwu.db.integrity.StoredTable;

/**
 * A copy of the user's rows for each of the last five days of use, as an SQL script. It is made only of a sound database,
 * and only in a pause between writes or after the last, so never of half an import.
 */
final class AutomaticBackups {
    private static final int KEPT = 5;
    private static final String ENDING = ".sql.gz";
    private static final Duration WHILE_WORKING = Duration.ofHours(1);
    private static final Duration ON_CLOSING = Duration.ofMinutes(10);

    private static final Duration PAUSE = Duration.ofSeconds(30);

    private final Path folder;
    private final Path directory;
    private final Database database;
    private final Connections connections;
    private final InstantSource clock;
    private final CountDownLatch closed = new CountDownLatch(1);

    private final AtomicBoolean used = new AtomicBoolean();
    private volatile boolean written;

    AutomaticBackups(Path folder, Database database, Connections connections, InstantSource clock) {
        this.connections = connections;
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
    void used(boolean wrote) {
        if (wrote) written = true;
        if (used.getAndSet(true)) return;
        Thread worker = new Thread(this::work, "automatic backup");
        worker.setDaemon(true);
        worker.start();
    }

    private void work() {
        try {
            while (!closed.await(PAUSE.toSeconds(), TimeUnit.SECONDS)) renew(false);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    void close() {
        if (closed.getCount() == 0) return;
        closed.countDown();
        if (used.get()) renew(true);
    }

    boolean hasWritten() {
        return written;
    }

    /** Makes or renews the day's copy if it is due. Whoever holds this object's lock keeps it from running. */
    synchronized void renew(boolean closing) {
        try {
            if (!closing && closed.getCount() == 0) return;
            Instant now = clock.instant();
            Path today = directory.resolve(LocalDate.ofInstant(now, ZoneId.systemDefault()) + ENDING);
            if (isDue(today, now, closing)) copy(today, now);
        } catch (IOException | SQLException | FaultException e) {
            // The user's own work meets the same full disk or damage and reports it. The earlier copies stand.
            System.getLogger(AutomaticBackups.class.getName()).log(System.Logger.Level.DEBUG, "no automatic backup", e);
        }
    }

    private boolean isDue(Path today, Instant now, boolean closing) throws IOException, SQLException {
        if (!connections.isOpenForWriting() || database.readJdbc(Turn::last) == 0) return false;
        Instant lastWrite = database.readJdbc(Turn::lastTime);
        if (Duration.between(lastWrite, now).abs().compareTo(PAUSE) < 0 && !(closing && connections.isAlone()))
            return false;
        if (!Files.exists(today)) return true;
        Duration oldest = !closing ? WHILE_WORKING : DatabaseFile.of(folder).isSmall() ? Duration.ZERO : ON_CLOSING;
        return lastWrite.isAfter(time(today)) && time(today).plus(oldest).isBefore(now);
    }

    private void copy(Path today, Instant now) throws IOException {
        DataFolder.createPrivate(directory);
        for (Path abandoned : files(directory, ".*\\" + AtomicFile.PARTIAL)) {
            if (time(abandoned).plus(WHILE_WORKING).isBefore(now)) Files.deleteIfExists(abandoned);
        }
        Path aside = directory.resolve(UUID.randomUUID() + AtomicFile.PARTIAL);
        try {
            database.readJdbc(connection -> {
                // The check and the copy see one snapshot.
                database.check();
                Sql sql = new Sql(connection);
                String tables = StoredTable.all(sql).values().stream()
                        .filter(table -> !table.rebuildable())
                        .map(StoredTable::quoted)
                        .collect(Collectors.joining(", "));
                sql.execute(
                        "SCRIPT NOPASSWORDS NOSETTINGS TO ? COMPRESSION GZIP CHARSET 'UTF-8' TABLE \"flyway_schema_history\", "
                                + tables,
                        aside.toString());
                return true;
            });
            try (FileChannel channel = FileChannel.open(aside, StandardOpenOption.WRITE)) {
                channel.force(true);
            }
            Files.setLastModifiedTime(aside, FileTime.from(now));
            Files.move(aside, today, StandardCopyOption.ATOMIC_MOVE);
            AtomicFile.syncDirectory(directory);
        } finally {
            Files.deleteIfExists(aside);
        }
        List<Path> others = copies(folder).stream()
                .filter(copy -> !copy.equals(today))
                .skip(KEPT - 1)
                .toList();
        for (Path old : others) Files.deleteIfExists(old);
    }

    /** Fills an empty database from a copy, and returns false if the copy is damaged. */
    static boolean load(Path copy, Sql sql) throws IOException, SQLException {
        // H2 may stop before the end of the stream, where its checksum is.
        try (InputStream file = Files.newInputStream(copy);
                InputStream in = new GZIPInputStream(file)) {
            in.transferTo(OutputStream.nullOutputStream());
            sql.execute("RUNSCRIPT FROM ? COMPRESSION GZIP CHARSET 'UTF-8'", copy.toString());
            sql.connection().commit();
            return true;
        } catch (ZipException
                | EOFException
                | SQLDataException
                | SQLSyntaxErrorException
                | SQLIntegrityConstraintViolationException damage) {
            return false;
        }
    }
}
