package org.sanwu.db.backup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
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
        Backup.write(old, backup, Monitor.NONE);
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
        Files.writeString(backup.resolve("studies.tsv"), "");
        assertThatThrownBy(() -> Backup.restore(fresh, backup, Monitor.NONE)).hasMessageContaining("BAD_INDEX");
        Files.delete(backup.resolve("studies.tsv"));
        assertThatThrownBy(() -> Backup.restore(fresh, backup, Monitor.NONE)).hasMessageContaining("INCOMPLETE");
        Files.writeString(backup.resolve("sanwu-backup.txt"), "Sanwu backup 2\n");
        assertThatThrownBy(() -> Backup.restore(fresh, backup, Monitor.NONE)).hasMessageContaining("NEWER_BACKUP");
        assertThatThrownBy(() -> Backup.restore(fresh, temp, Monitor.NONE)).hasMessageContaining("NOT_A_BACKUP");
        assertThat(StudyLibrary.of(fresh).list()).isEmpty();
    }

    @Test
    void anotherBackupInTheSamePlaceKeepsTheEarlierOneAndTheUsersFiles() throws IOException {
        Path notes = Files.writeString(backup.resolve("notes.txt"), "mine");
        Backup.write(old, backup, Monitor.NONE);
        assertThatThrownBy(() -> Backup.write(old, backup, () -> true)).isInstanceOf(CancellationException.class);
        Backup.write(fresh, backup, Monitor.NONE);
        assertThat(notes).hasContent("mine");
        assertThat(backup.resolve("studies")).isEmptyDirectory();
        Backup.restore(fresh, backup.resolve("previous"), Monitor.NONE);
        assertThat(StudyLibrary.of(fresh).list()).hasSize(1);

        Path taken = Files.createDirectories(temp.resolve("documents/studies"));
        assertThatThrownBy(() -> Backup.write(old, taken.getParent(), Monitor.NONE))
                .hasMessageContaining("NAME_TAKEN");
        assertThat(taken.getParent().toFile().list()).containsExactly("studies");
    }
}
