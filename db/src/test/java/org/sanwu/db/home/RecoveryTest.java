package org.sanwu.db.home;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.db.library.StudyLibrary;

class RecoveryTest {
    private static final Instant MONDAY =
            LocalDate.of(2026, 3, 2).atTime(9, 0).atZone(ZoneId.systemDefault()).toInstant();

    @TempDir
    Path home;

    private void work(Instant when, String sql) {
        try (Database database = new Database(home, InstantSource.fixed(when))) {
            database.writeJdbc(connection -> {
                try (Statement statement = connection.createStatement()) {
                    return statement.execute(sql);
                }
            });
        }
    }

    private void setLastId(Instant when, int value) {
        work(when, "UPDATE library SET last_id = " + value);
    }

    private static long lastId(Database database) {
        return database.read(
                sql -> sql.fetchSingle("SELECT last_id FROM library").get(0, Long.class));
    }

    @Test
    void keepsTheLastFiveDaysOfUseAndFallsBackToASoundOne() throws IOException {
        for (int day = 0; day < 7; day++) setLastId(MONDAY.plus(Duration.ofDays(2L * day)), day);
        List<Path> copies = AutomaticBackups.copies(home);
        assertThat(copies)
                .map(copy -> copy.getFileName().toString().substring(5, 10))
                .containsExactly("03-14", "03-12", "03-10", "03-08", "03-06");

        byte[] newest = Files.readAllBytes(copies.get(0));
        newest[newest.length / 2] ^= 1;
        Files.write(copies.get(0), newest);
        try (DataFolder folder = DataFolder.open(home)) {
            assertThat(folder.database().rollBack().backup()).contains(MONDAY.plus(Duration.ofDays(10)));
            assertThat(lastId(folder.database())).isEqualTo(5);
        }
    }

    @Test
    void theDaysCopyIsRenewedAsWorkGoesOn() {
        setLastId(MONDAY, 1);
        setLastId(MONDAY.plusSeconds(1200), 2);

        try (DataFolder folder = DataFolder.open(home)) {
            assertThat(folder.database().latestBackup()).contains(MONDAY.plusSeconds(1200));
            folder.database().rollBack();
            assertThat(lastId(folder.database())).isEqualTo(2);
        }
    }

    @Test
    void noCopyIsMadeWhileAnImportMayBeGoingOn() throws IOException {
        try (Database importing = new Database(home, InstantSource.fixed(MONDAY))) {
            importing.write(sql -> sql.execute("UPDATE library SET last_id = 1"));
            try (Database other = new Database(home, InstantSource.fixed(MONDAY))) {
                lastId(other);
            }
            assertThat(AutomaticBackups.copies(home)).isEmpty();
        }
        assertThat(AutomaticBackups.copies(home)).hasSize(1);
    }

    @Test
    void aSoundDatabaseIsNotRolledBack() {
        setLastId(MONDAY, 1);
        setLastId(MONDAY, 4);
        try (DataFolder folder = DataFolder.open(home)) {
            assertThat(folder.database().recover())
                    .isEqualTo(new Recovery(Recovery.Basis.SOUND_FILE, Optional.empty(), List.of(), Optional.empty()));
            assertThat(lastId(folder.database())).isEqualTo(4);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 100, 8192, -1})
    void aDamagedFileIsNamedSetAsideAndReplaced(int keptBytes) throws IOException {
        Study study = Pgn.read("[StudyName \"成三 😀 'x'\"] [Rules \"wufu\"] 1. c3 {a\\b\nc}");
        try (DataFolder folder = DataFolder.open(home)) {
            StudyLibrary.of(folder).add(study);
        }
        Path file = DatabaseFile.of(home).data();
        byte[] bytes = Files.readAllBytes(file);
        if (keptBytes < 0) new Random(1).nextBytes(bytes);
        Files.write(file, keptBytes < 0 ? bytes : Arrays.copyOf(bytes, keptBytes));

        try (DataFolder folder = DataFolder.open(home)) {
            StudyLibrary library = StudyLibrary.of(folder);
            assertThatThrownBy(library::list).hasMessageContaining("DAMAGED");
            byte[] damaged = Files.readAllBytes(file);
            Recovery recovery = folder.database().recover();
            assertThat(recovery.setAside().orElseThrow()).hasBinaryContent(damaged);
            assertThat(library.load(1).study()).isEqualTo(study);
        }
    }

    @Test
    void aFileThatHasLostItsLatestChangesIsNoticed() throws IOException {
        setLastId(MONDAY, 1);
        byte[] earlier = Files.readAllBytes(DatabaseFile.of(home).data());
        setLastId(MONDAY, 2);
        Files.write(DatabaseFile.of(home).data(), earlier);
        try (DataFolder folder = DataFolder.open(home)) {
            assertThatThrownBy(() -> lastId(folder.database())).hasMessageContaining("DAMAGED");
            Files.delete(DatabaseFile.of(home).seal());
            assertThat(lastId(folder.database())).isEqualTo(1);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFileThatHasVanishedIsNoticed(boolean backedUp) throws IOException {
        setLastId(MONDAY, 7);
        Files.delete(DatabaseFile.of(home).data());
        if (!backedUp) Files.delete(AutomaticBackups.copies(home).get(0));
        try (DataFolder folder = DataFolder.open(home)) {
            assertThatThrownBy(() -> lastId(folder.database())).hasMessageContaining("DAMAGED");
            assertThat(folder.database().recover().setAside()).isEmpty();
            assertThat(lastId(folder.database())).isEqualTo(backedUp ? 7 : 0);
        }
    }

    @Test
    void aChangedLetterInAChapterIsNoticed() {
        try (DataFolder folder = DataFolder.open(home)) {
            StudyLibrary library = StudyLibrary.of(folder);
            long id = library.add(Pgn.read("[Rules \"wufu\"] 1. c3")).id();
            folder.database().write(sql -> sql.execute("UPDATE chapter_piece SET pgn = REPLACE(pgn, 'c3', 'c2')"));
            assertThatThrownBy(() -> library.load(id)).hasMessageContaining("DAMAGED");
        }
    }

    @Test
    void aDatabaseInUseIsNotReplaced() {
        try (DataFolder window = DataFolder.open(home);
                DataFolder other = DataFolder.open(home)) {
            lastId(window.database());
            assertThatThrownBy(other.database()::recover).hasMessageContaining("IN_USE");
        }
    }

    @Test
    void aSchemaFromANewerReleaseIsRefused() {
        work(
                MONDAY,
                "INSERT INTO \"flyway_schema_history\" (\"installed_rank\", \"version\", \"description\", \"script\") VALUES (99, '99', '', '')");
        try (DataFolder folder = DataFolder.open(home)) {
            assertThatThrownBy(() -> lastId(folder.database())).hasMessageContaining("NEWER_VERSION");
        }
    }

    @Test
    @Tag("slow")
    void whereverAFileIsHitItIsWholeOrNamedDamaged() throws IOException {
        Study study = Pgn.read("[Rules \"wufu\"] 1. c3 {" + "word ".repeat(300) + "}");
        try (DataFolder folder = DataFolder.open(home)) {
            for (int i = 0; i < 20; i++) StudyLibrary.of(folder).add(study);
        }
        byte[] sound = Files.readAllBytes(DatabaseFile.of(home).data());
        Random random = new Random(2);
        int damaged = 0;
        for (int i = 0; i < 200; i++) {
            int at = random.nextInt(sound.length - 4096);
            byte[] bytes = i % 3 == 0 ? Arrays.copyOf(sound, at) : sound.clone();
            if (i % 3 != 0) Arrays.fill(bytes, at, at + 4096, (byte) (i % 3 == 1 ? 0 : 0xFF));
            Path copy = home.resolve("copy" + i);
            Files.createDirectories(DatabaseFile.of(copy).directory());
            Files.write(DatabaseFile.of(copy).data(), bytes);
            Files.copy(DatabaseFile.of(home).seal(), DatabaseFile.of(copy).seal());
            try (DataFolder folder = DataFolder.open(copy)) {
                StudyLibrary library = StudyLibrary.of(folder);
                assertThat(library.list()).hasSize(20);
                for (long id = 1; id <= 20; id++)
                    assertThat(library.load(id).study()).isEqualTo(study);
            } catch (FaultException e) {
                assertThat(e.fault().reason()).isEqualTo(HomeFault.DAMAGED);
                damaged++;
            }
        }
        assertThat(damaged).isGreaterThan(20);
    }
}
