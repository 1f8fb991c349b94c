package org.sanwu.db.backup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.library.StoredStudy;
import org.sanwu.db.library.StudyEntry;
import org.sanwu.db.library.StudyLibrary;

class BackupTest {
    @TempDir
    Path temp;

    private DataFolder old;
    private DataFolder fresh;
    private Path backup;
    private StoredStudy lesson;

    @BeforeEach
    void backUpTwoStudies() {
        old = DataFolder.open(temp.resolve("old"));
        fresh = DataFolder.open(temp.resolve("fresh"));
        backup = temp.resolve("backup");
        StudyLibrary library = StudyLibrary.of(old);
        lesson = library.add(
                Pgn.read(
                        "[StudyName \"../Mills: 1?\"] [StudyTags \"a, b\"] [Rules \"wufu\"] 1. c3 {成三} (1. a1) *\n[Rules \"morris\"] *"));
        library.moveToBin(library.add(Pgn.read("[Rules \"morris\"] 1. a7")).id());
        Backup.write(old, backup, false, Monitor.NONE);
    }

    @AfterEach
    void close() {
        old.close();
        fresh.close();
    }

    @Test
    void bringsBackStudiesWithTheirIdsDatesAndBinAndOnlyOnce() {
        assertThat(backup.resolve("studies/1-Mills-1.pgn"))
                .usingCharset(StandardCharsets.UTF_8)
                .hasContent(Pgn.write(lesson.study()));
        Backup.restore(fresh, backup, Monitor.NONE);
        Backup.restore(fresh, backup, Monitor.NONE);
        StudyLibrary library = StudyLibrary.of(fresh);
        assertThat(library.load(1).study()).isEqualTo(lesson.study());
        assertThat(library.list())
                .map(BackupTest::facts)
                .isEqualTo(StudyLibrary.of(old).list().stream()
                        .map(BackupTest::facts)
                        .toList());
        assertThat(library.bin()).map(StudyEntry::id).containsExactly(2L);
    }

    private static String facts(StudyEntry entry) {
        return entry.id() + entry.key() + entry.created() + entry.changed();
    }

    @Test
    void aStudyEditedSinceStaysBesideItsOlderSelf() {
        StudyLibrary library = StudyLibrary.of(old);
        library.save(lesson, lesson.study().withTitle("Newer"));
        Backup.restore(old, backup, Monitor.NONE);
        Backup.restore(old, backup, Monitor.NONE);
        assertThat(library.list()).map(StudyEntry::title).containsExactly("Newer", "../Mills: 1?");
    }

    @Test
    void aDamagedOrIncompleteBackupRestoresNothingAndSaysWhy() throws IOException {
        Files.writeString(backup.resolve("studies/2.pgn"), "[Rules \"morris\"]\n1. z9");
        assertThatThrownBy(() -> Backup.restore(fresh, backup, Monitor.NONE)).hasMessageContaining("2.pgn, 2, 4");
        Files.delete(backup.resolve("studies/2.pgn"));
        assertThatThrownBy(() -> Backup.restore(fresh, backup, Monitor.NONE))
                .hasMessageContaining("STUDY_FILE_MISSING");
        Files.writeString(backup.resolve("study.json"), "");
        assertThatThrownBy(() -> Backup.restore(fresh, backup, Monitor.NONE)).hasMessageContaining("NOT_JSON");
        Files.delete(backup.resolve("study.json"));
        assertThatThrownBy(() -> Backup.restore(fresh, backup, Monitor.NONE)).hasMessageContaining("INCOMPLETE");
        Files.writeString(backup.resolve("sanwu-backup.txt"), "Sanwu backup 3\n");
        assertThatThrownBy(() -> Backup.restore(fresh, backup, Monitor.NONE)).hasMessageContaining("NEWER_BACKUP");
        assertThatThrownBy(() -> Backup.restore(fresh, temp, Monitor.NONE)).hasMessageContaining("NOT_A_BACKUP");
        assertThat(StudyLibrary.of(fresh).list()).isEmpty();
    }

    @Test
    void aFileThatIsCutShortButReadableIsRestoredWithAWarning() throws IOException {
        Path file = Files.move(backup.resolve("studies/1-Mills-1.pgn"), backup.resolve("studies/1-renamed.pgn"));
        assertThat(Backup.restore(old, backup, Monitor.NONE)).isEmpty();
        String text = Files.readString(file);
        Files.writeString(file, text.substring(0, text.indexOf('{')));
        assertThat(Backup.restore(fresh, backup, Monitor.NONE)).contains(BackupFault.NOT_AS_WRITTEN.with(file, 0));
    }

    @Test
    void anotherBackupInTheSamePlaceKeepsTheEarlierOneAndTheUsersFiles() throws IOException {
        Path notes = Files.writeString(backup.resolve("notes.txt"), "mine");
        Path own = Files.writeString(backup.resolve("studies/7-mine.pgn"), "[Rules \"wufu\"] *");
        for (String title : List.of("one", "two", "three")) {
            lesson = StudyLibrary.of(old).save(lesson, lesson.study().withTitle(title));
            Backup.write(old, backup, false, Monitor.NONE);
        }
        assertThatThrownBy(() -> Backup.write(old, backup, false, () -> true))
                .isInstanceOf(CancellationException.class);
        assertThat(notes).hasContent("mine");
        assertThat(own.getParent().toFile().list()).containsExactlyInAnyOrder("1-three.pgn", "2.pgn", "7-mine.pgn");
        assertThat(backup.resolve("previous/studies").toFile().list()).containsExactlyInAnyOrder("1-two.pgn", "2.pgn");
        Backup.restore(fresh, backup.resolve("previous"), Monitor.NONE);
        assertThat(StudyLibrary.of(fresh).list()).hasSize(1);

        Path taken =
                Files.createDirectories(temp.resolve("documents/studies/maths")).getParent();
        assertThatThrownBy(() -> Backup.write(old, taken.getParent(), false, Monitor.NONE))
                .hasMessageContaining("NAME_TAKEN");
        assertThat(taken.toFile().list()).containsExactly("maths");
    }

    @Test
    void aBackupIsNotReplacedByOneThatLacksItsContentsUnasked() throws IOException {
        for (int run = 0; run < 2; run++)
            assertThatThrownBy(() -> Backup.write(fresh, backup, false, Monitor.NONE))
                    .hasMessageContaining("WOULD_LOSE[" + backup + ", 2, 0");
        Files.writeString(backup.resolve("studies/2.pgn"), "{my note}", StandardOpenOption.APPEND);
        assertThatThrownBy(() -> Backup.write(old, backup, false, Monitor.NONE))
                .hasMessageContaining("WOULD_LOSE_EDIT");

        for (int run = 0; run < 2; run++) Backup.write(fresh, backup, true, Monitor.NONE);
        assertThat(backup.resolve("studies")).isEmptyDirectory();
        assertThat(backup.resolve("previous/studies").toFile().list()).hasSize(2);
    }

    @Test
    void aSecondBackupAtOnceIsRefused() {
        List<Throwable> refusals = new ArrayList<>();
        Backup.write(
                old,
                backup,
                false,
                () -> !refusals.add(catchThrowable(() -> Backup.write(fresh, backup, true, Monitor.NONE))));
        assertThat(refusals)
                .isNotEmpty()
                .allMatch(refusal -> refusal.getMessage().contains("BUSY"));
        Backup.restore(fresh, backup, Monitor.NONE);
        assertThat(StudyLibrary.of(fresh).list()).hasSize(1);
    }

    /** Takes the moves of a backup one by one, as far as a kill let it come. */
    @Test
    @Tag("slow")
    void aBackupThatWasKilledAtAnyStepIsFinishedByTheNext() throws IOException {
        StudyLibrary.of(old).save(lesson, lesson.study().withTitle("Newer"));
        Path newer = temp.resolve("newer");
        Backup.write(old, newer, false, Monitor.NONE);
        List<List<String>> moves = new ArrayList<>();
        moves.add(List.of(Manifest.FILE, "previous/sanwu-backup.txt.partial"));
        Manifest.of(backup).files().forEach(name -> moves.add(List.of(name, "previous/" + name)));
        moves.add(List.of("previous/sanwu-backup.txt.partial", "previous/" + Manifest.FILE));
        Manifest.of(newer).files().forEach(name -> moves.add(List.of("sanwu-backup.partial/" + name, name)));
        for (int done = 0; done <= moves.size(); done++) {
            Path killed = temp.resolve("killed" + done);
            copy(backup, killed);
            copy(newer, killed.resolve("sanwu-backup.partial"));
            Files.createDirectories(killed.resolve("previous/studies"));
            for (List<String> move : moves.subList(0, done))
                Files.move(killed.resolve(move.get(0)), killed.resolve(move.get(1)));
            Backup.write(old, killed, false, Monitor.NONE);
            for (Map.Entry<Path, Path> same :
                    Map.of(killed, newer, killed.resolve("previous"), backup).entrySet()) {
                Manifest manifest = Manifest.of(same.getValue());
                assertThat(Manifest.of(same.getKey())).isEqualTo(manifest);
                assertThat(manifest.files()).hasSize(4);
                assertThat(manifest.edited()).isEmpty();
            }
        }
    }

    private static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.toList()) Files.copy(file, to.resolve(from.relativize(file)));
        }
    }
}
