package org.sanwu.db.home;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.backup.Backup;
import org.sanwu.db.integrity.Harm;
import org.sanwu.db.integrity.Sql;
import org.sanwu.db.integrity.StoredTable;
import org.sanwu.db.library.StudyEntry;
import org.sanwu.db.library.StudyLibrary;
import org.sanwu.db.progress.ProgressStore;
import org.sanwu.db.training.AttemptRow;
import org.sanwu.db.training.PupilStore;

/** Bits flip in the file of a library that has some rows in each kind of table. */
class FlippedBitsTest {
    private static final Instant EARLIER = Instant.parse("2020-01-01T12:00:00Z");

    @TempDir
    Path temp;

    private static Study study(int number) {
        String name = "[StudyName \"Title%1$02d\"] [StudyTags \"Tag%1$02d\"] ".formatted(number);
        return Pgn.read(name
                + "[Rules \"wufu\"] 1. c3 {First%1$02d} *\n".formatted(number)
                + name
                + "[Rules \"morris\"] 1. a1 {Second%02d %s} *".formatted(number, "word ".repeat(60)));
    }

    /** Studies 1 to 3 and a pupil are in an earlier automatic backup, and the others in none. */
    private Path library(int studies) throws IOException {
        Path home = temp.resolve("home");
        try (DataFolder folder = DataFolder.open(home)) {
            for (int i = 1; i <= 3; i++) StudyLibrary.of(folder).add(study(i));
            new PupilStore(folder.database()).choose("id", "PupilName");
            new PupilStore(folder.database())
                    .save("id", new AttemptRow("a", EARLIER, "p", "", "SOLVED", 987.65, 290.1, 0.06));
        }
        Path earlier = Files.move(AutomaticBackups.copies(home).get(0), temp.resolve("2020-01-01.sql.gz"));
        try (DataFolder folder = DataFolder.open(home)) {
            for (int i = 4; i <= studies; i++) StudyLibrary.of(folder).add(study(i));
            new ProgressStore(folder.database()).solve("id", "lesson", "Question", true);
        }
        Files.delete(AutomaticBackups.copies(home).get(0));
        Files.setLastModifiedTime(
                Files.move(earlier, home.resolve("backups/2020-01-01.sql.gz")), FileTime.from(EARLIER));
        return home;
    }

    private static void flip(Path home, String... words) throws IOException {
        Path file = DatabaseFile.of(home).data();
        String bytes = Files.readString(file, StandardCharsets.ISO_8859_1);
        for (String word : words) {
            assertThat(bytes).contains(word);
            bytes = bytes.replace(word, (char) (word.charAt(0) ^ 1) + word.substring(1));
        }
        Files.writeString(file, bytes, StandardCharsets.ISO_8859_1);
    }

    private static List<Object> everything(DataFolder folder) {
        StudyLibrary library = StudyLibrary.of(folder);
        List<Object> all = new ArrayList<>();
        for (StudyEntry entry : library.list())
            all.addAll(List.of(
                    entry.key(),
                    entry.created(),
                    entry.start(),
                    library.load(entry.id()).study()));
        PupilStore pupils = new PupilStore(folder.database());
        all.addAll(List.of(
                library.bin(),
                pupils.names(),
                pupils.attempts("id"),
                new ProgressStore(folder.database()).of("id", "lesson")));
        return all;
    }

    @Test
    void damageIsReportedNeverCopiedAndCostsOnlyWhatNoBackupHas() throws IOException {
        Path home = library(6);
        flip(home, "Title01", "First02", "Tag03", "Second04", "Title05", "PupilName", "Question");
        List<String> harms = List.of(
                "STUDY_FROM_BACKUP[1, Title01]",
                "STUDY_FROM_BACKUP[2, Title02]",
                "CHAPTERS_LOST[4, Title04, 1]",
                "TITLE_LOST[5, #5]",
                "ROWS_FROM_BACKUP[pupil]",
                "ROWS_FROM_BACKUP[study_label]",
                "ROWS_LOST[lesson_answer]");
        try (DataFolder folder = DataFolder.open(home)) {
            assertThatThrownBy(() -> everything(folder)).hasMessageContaining("DAMAGED");
            assertThat(Backup.write(folder, temp.resolve("backup"), false, Monitor.NONE)
                            .orElseThrow()
                            .harms())
                    .map(Fault::toString)
                    .isEqualTo(harms);
            assertThat(temp.resolve("backup/studies").toFile().list()).hasSize(6);
            assertThatThrownBy(() -> Backup.write(folder, temp.resolve("backup"), false, Monitor.NONE))
                    .hasMessageContaining("WOULD_LOSE_TO_DAMAGE");
        }
        assertThat(AutomaticBackups.copies(home)).hasSize(1);

        try (DataFolder folder = DataFolder.open(home)) {
            Recovery recovery = folder.database().recover();
            assertThat(recovery.harms()).map(Fault::toString).isEqualTo(harms);
            assertThat(recovery.setAside()).isPresent();
            StudyLibrary library = StudyLibrary.of(folder);
            for (int id : List.of(1, 2, 3, 6))
                assertThat(library.load(id).study().sameContent(study(id))).isTrue();
            assertThat(Pgn.write(library.load(4).study())).contains("First04");
            assertThat(library.load(5).study().chapters()).hasSize(2);
            assertThat(new PupilStore(folder.database()).attempts("id")).hasSize(1);
            assertThat(library.add(study(7)).id()).isEqualTo(7);
        }
    }

    @Test
    void aFileThatWasNotClosedInGoodOrderIsCheckedToo() throws IOException {
        Path home = library(4);
        Files.delete(DatabaseFile.of(home).fingerprint());
        flip(home, "Title04");
        try (DataFolder folder = DataFolder.open(home)) {
            assertThatThrownBy(() -> everything(folder)).hasMessageContaining("DAMAGED");
        }
    }

    @Test
    void rowsThatVanishAreMissed() throws IOException, SQLException {
        Path home = library(4);
        try (Connection connection = DatabaseFile.of(home).connectAlone()) {
            new Sql(connection).update("DELETE FROM puzzle_attempt");
        }
        try (DataFolder folder = DataFolder.open(home)) {
            assertThatThrownBy(() -> everything(folder)).hasMessageContaining("DAMAGED");
            assertThat(folder.database().recover().harms())
                    .containsExactly(Harm.ROWS_FROM_BACKUP.with("puzzle_attempt"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"checksum\" = 1", "\"version\" = '73'"})
    void damageToTheListOfMigrationsIsNotBlamedOnAnotherRelease(String change) throws IOException, SQLException {
        Path home = library(4);
        Files.delete(DatabaseFile.of(home).fingerprint());
        try (Connection connection = DatabaseFile.of(home).connectAlone()) {
            new Sql(connection).update("UPDATE \"flyway_schema_history\" SET " + change + " WHERE \"version\" = '3'");
        }
        try (DataFolder folder = DataFolder.open(home)) {
            assertThatThrownBy(() -> everything(folder)).hasMessageContaining("DAMAGED");
            assertThat(folder.database().recover().harms()).isEmpty();
            assertThat(StudyLibrary.of(folder).list()).hasSize(4);
        }
    }

    @Test
    void damageWhileTheDatabaseIsOpenIsNotCopied() throws IOException {
        Path home = library(4);
        try (DataFolder folder = DataFolder.open(home)) {
            folder.database()
                    .write(sql -> sql.execute("UPDATE chapter_piece SET pgn = REPLACE(pgn, 'First02', 'Girst02')"));
        }
        assertThat(AutomaticBackups.copies(home)).hasSize(1);
        try (DataFolder folder = DataFolder.open(home)) {
            assertThatThrownBy(() -> everything(folder)).hasMessageContaining("DAMAGED");
        }
    }

    @Test
    void everyTableIsCheckedOrRebuildableByAChecksumThatNeverChanges() throws IOException {
        try (DataFolder folder = DataFolder.open(temp)) {
            new PupilStore(folder.database()).choose("id", "");
            new PupilStore(folder.database())
                    .save("id", new AttemptRow("a", Instant.EPOCH, "成", "", "SOLVED", 987.65, 290.1, 0.06));
            folder.database().readJdbc(connection -> {
                assertThat(StoredTable.all(new Sql(connection)).values())
                        .allMatch(table -> table.checked() != table.rebuildable());
                return assertThat(new Sql(connection).number("SELECT row_check FROM puzzle_attempt"))
                        .isEqualTo(2140655650L);
            });
        }
    }

    /** Two files in three lack the checksum beside them, as after a kill, which is the harder case. */
    @Test
    @Tag("slow")
    void aThousandFlippedBitsAreEachHarmlessOrReported() throws IOException {
        Path home = library(20);
        List<Object> expected;
        try (DataFolder folder = DataFolder.open(home)) {
            expected = everything(folder);
        }
        DatabaseFile sound = DatabaseFile.of(home);
        byte[] bytes = Files.readAllBytes(sound.data());
        Random random = new Random(3);
        List<AssertionError> failures = new ArrayList<>();
        Map<String, Integer> outcomes = new TreeMap<>();
        for (int i = 0; i < 1000; i++) {
            Path copy = temp.resolve("copy" + i);
            DatabaseFile file = DatabaseFile.of(copy);
            Files.createDirectories(file.directory());
            Files.copy(sound.seal(), file.seal());
            if (i % 3 == 0) Files.copy(sound.fingerprint(), file.fingerprint());
            byte[] flipped = bytes.clone();
            int at = random.nextInt(bytes.length);
            flipped[at] ^= (byte) (1 << random.nextInt(8));
            Files.write(file.data(), flipped);
            try {
                outcomes.merge(outcome(copy, expected), 1, Integer::sum);
            } catch (AssertionError | RuntimeException e) {
                failures.add(new AssertionError("flip " + i + " at " + at, e));
            }
        }
        System.out.println("1,000 flips in " + bytes.length + " bytes: " + outcomes);
        assertThat(failures).isEmpty();
        assertThat(outcomes).containsKeys("harmless", "reported, DAMAGED_FILE");
    }

    private static String outcome(Path home, List<Object> expected) {
        try (DataFolder folder = DataFolder.open(home)) {
            try {
                assertThat(everything(folder)).isEqualTo(expected);
                return "harmless";
            } catch (FaultException e) {
                assertThat(e.fault().reason()).isEqualTo(HomeFault.DAMAGED);
            }
            Recovery recovery = folder.database().recover();
            List<Object> rescued = everything(folder);
            if (recovery.harms().isEmpty() && recovery.basis() != Recovery.Basis.NOTHING)
                assertThat(rescued).isEqualTo(expected);
            return "reported, " + recovery.basis();
        }
    }
}
