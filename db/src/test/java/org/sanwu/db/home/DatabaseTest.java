package org.sanwu.db.home;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sanwu.db.integrity.Sql;

class DatabaseTest {
    @TempDir
    Path home;

    private static int count(Database database) {
        return database.read(sql -> sql.fetchSingle("SELECT n FROM counter").get(0, Integer.class));
    }

    private static Database withCounter(DataFolder folder) {
        folder.database().write(sql -> sql.execute("CREATE TABLE counter AS SELECT 0 n"));
        return folder.database();
    }

    @Test
    void keepsCommitsInAFolderWithAnAwkwardName() {
        Path awkward = home.resolve("a;b %#&'(c)");
        try (DataFolder folder = DataFolder.open(awkward)) {
            withCounter(folder).write(sql -> sql.execute("UPDATE counter SET n = 7"));
        }
        try (DataFolder folder = DataFolder.open(awkward)) {
            assertThat(count(folder.database())).isEqualTo(7);
        }
        assertThat(awkward.resolve("database/sanwu.mv.db")).exists();
    }

    @Test
    void aFailureUndoesTheWritesThatJoinedIt() {
        try (DataFolder folder = DataFolder.open(home)) {
            Database database = withCounter(folder);
            assertThatThrownBy(() -> database.write(outer -> {
                        database.write(sql -> sql.execute("UPDATE counter SET n = 1"));
                        throw new CancellationException();
                    }))
                    .isInstanceOf(CancellationException.class);
            assertThat(count(database)).isZero();
        }
    }

    @Test
    void writesTakeTurnsAndAReadSeesOneSnapshot() {
        try (DataFolder one = DataFolder.open(home);
                DataFolder two = DataFolder.open(home)) {
            Database first = withCounter(one);
            int seen = first.read(sql -> {
                sql.fetch("SELECT * FROM last_write");
                Stream.of(first, two.database())
                        .map(database ->
                                CompletableFuture.runAsync(() -> addFifty(database), task -> new Thread(task).start()))
                        .toList()
                        .forEach(CompletableFuture::join);
                return count(first);
            });
            assertThat(seen).isZero();
            assertThat(count(first)).isEqualTo(100);
        }
    }

    private static void addFifty(Database database) {
        for (int i = 0; i < 50; i++)
            database.write(sql -> sql.execute("UPDATE counter SET n = ?", count(database) + 1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Transaction 1 is closed [2.5.252/4]",
                "Transaction 2 has status ROLLED_BACK, not OPEN [2.5.252/103]"
            })
    void aWriteThatMeetsAStoppingServerRunsAgain(String message) {
        try (DataFolder folder = DataFolder.open(home)) {
            Database database = withCounter(folder);
            AtomicInteger runs = new AtomicInteger();
            database.writeJdbc(connection -> {
                database.write(sql -> sql.execute("UPDATE counter SET n = n + 1"));
                if (runs.incrementAndGet() > 1) return true;
                throw new SQLException(
                        "General error: \"org.h2.mvstore.MVStoreException: " + message + "\"", "HY000", 50000);
            });
            assertThat(count(database)).isEqualTo(1);
        }
    }

    @Test
    void flywayAcceptsTheHistoryOfANewDatabase() {
        try (DataFolder folder = DataFolder.open(home)) {
            Flyway flyway = Flyway.configure()
                    .dataSource(folder.database().readJdbc(c -> c.getMetaData().getURL()), "sa", "")
                    .load();
            flyway.validate();
            assertThat(flyway.info().pending()).isEmpty();
            assertThat(flyway.info().applied()).isNotEmpty();
        }
    }

    private static List<Migration> applied(Connection connection) throws SQLException {
        try {
            return Schema.applied(Path.of(""), connection);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Test
    void upgradesAnOlderSchema() throws Exception {
        List<Migration> all = Migration.bundled();
        DatabaseFile file = DatabaseFile.of(home);
        Files.createDirectories(file.directory());
        try (Connection old = file.connectAlone()) {
            Schema.create(new Sql(old), all.subList(0, 1));
            new Sql(old).update("UPDATE library SET last_id = 7");
        }
        try (DataFolder folder = DataFolder.open(home)) {
            assertThat(folder.database().<List<Migration>>readJdbc(DatabaseTest::applied))
                    .isEqualTo(all);
            assertThat(folder.database()
                            .<Long>readJdbc(connection -> new Sql(connection).number("SELECT last_id FROM library")))
                    .isEqualTo(7);
            folder.database().check();
        }
    }
}
