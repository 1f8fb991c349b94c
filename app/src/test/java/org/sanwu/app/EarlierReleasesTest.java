package org.sanwu.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.backup.Backup;
import org.sanwu.db.games.GameFilter;
import org.sanwu.db.games.GameIndex;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.integrity.Harm;
import org.sanwu.db.library.StoredStudy;
import org.sanwu.db.library.StudyEntry;
import org.sanwu.db.library.StudyLibrary;
import org.sanwu.db.progress.Progress;
import org.sanwu.db.progress.ProgressStore;
import org.sanwu.db.search.query.Scope;
import org.sanwu.db.search.saved.SavedQueries;
import org.sanwu.db.search.saved.SavedQuery;
import org.sanwu.puzzles.homework.Assignments;
import org.sanwu.puzzles.homework.Gradebook;
import org.sanwu.puzzles.homework.TaskResult;
import org.sanwu.puzzles.sets.PuzzleLibrary;
import org.sanwu.puzzles.sets.PuzzleSet;
import org.sanwu.puzzles.training.Pupil;
import org.sanwu.puzzles.training.Pupils;

/**
 * What a release stored must open in every later one. Each archive under {@code releases/} holds a data folder and a
 * backup as that release wrote them: add one for a new format, and never change or remake one.
 */
class EarlierReleasesTest {
    @TempDir
    Path temp;

    @BeforeEach
    void unpackFormatOne() throws IOException {
        unpack("0.1.0.zip", temp);
    }

    private void unpack(String archive, Path into) throws IOException {
        try (ZipInputStream zip = new ZipInputStream(getClass().getResourceAsStream("/releases/" + archive))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                // Under an ASCII locale a file cannot have a Chinese name, and a study's file is known by its number.
                Path file = into.resolve(entry.getName().replaceAll("\\P{ASCII}", "_"));
                Files.createDirectories(entry.isDirectory() ? file : file.getParent());
                if (!entry.isDirectory()) Files.copy(zip, file);
            }
        }
    }

    @Test
    void itsDataFolderOpens() throws IOException {
        try (DataFolder folder = DataFolder.open(temp.resolve("home"))) {
            assertHoldsEverything(folder);
        }
    }

    @Test
    void itsAutomaticBackupRecovers() throws IOException {
        try (DataFolder folder = DataFolder.open(temp.resolve("home"))) {
            assertThat(folder.database().rollBack().backup()).isPresent();
            assertHoldsEverything(folder);
        }
    }

    @Test
    void itsBackupRestoresAndEveryPartIsBackedUpAgain() throws IOException {
        try (DataFolder first = DataFolder.open(temp.resolve("first"));
                DataFolder second = DataFolder.open(temp.resolve("second"))) {
            Backup.restore(first, temp.resolve("backup"), Monitor.NONE);
            Backup.write(first, temp.resolve("again"), false, Monitor.NONE);
            Backup.restore(second, temp.resolve("again"), Monitor.NONE);
            Backup.restore(second, temp.resolve("backup"), Monitor.NONE);

            Files.move(temp.resolve("backup/studies/1-Mills-__.pgn"), temp.resolve("backup/studies/1.pgn"));
            Path index = temp.resolve("backup/studies.tsv");
            Files.writeString(index, Files.readString(index).replace("1-Mills-成三.pgn", "1.pgn"));
            Backup.write(first, temp.resolve("backup"), false, Monitor.NONE);
            assertThat(temp.resolve("backup/previous/studies").toFile().list()).hasSize(2);
            Backup.restore(second, temp.resolve("backup/previous"), Monitor.NONE);
            assertHoldsEverything(second);
        }
    }

    @Test
    void damageThatItCopiedIntoItsAutomaticBackupIsMendedFromAnOlderOne() throws IOException {
        Path older = temp.resolve("home/backups/2026-12-25.sql.gz");
        try (InputStream in = new GZIPInputStream(Files.newInputStream(older));
                OutputStream out =
                        new GZIPOutputStream(Files.newOutputStream(older.resolveSibling("2026-12-26.sql.gz")))) {
            String script = new String(in.readAllBytes(), StandardCharsets.UTF_8);
            out.write(script.replace("[Rules ", "[Sules ").getBytes(StandardCharsets.UTF_8));
        }
        Files.writeString(temp.resolve("home/database/sanwu.mv.db"), "rubbish".repeat(5000));
        try (DataFolder folder = DataFolder.open(temp.resolve("home"))) {
            assertThat(folder.database().recover().harms()).map(Fault::reason).containsOnly(Harm.STUDY_FROM_BACKUP);
            assertHoldsEverything(folder);
        }
    }

    @Test
    void formatTwoOpensAndRestoresWithItsHomework() throws IOException {
        unpack("format-2.zip", temp.resolve("2"));
        try (DataFolder opened = DataFolder.open(temp.resolve("2/home"));
                DataFolder restored = DataFolder.open(temp.resolve("restored"))) {
            Backup.restore(restored, temp.resolve("2/backup"), Monitor.NONE);
            for (DataFolder folder : List.of(opened, restored)) {
                assertHoldsEverything(folder);
                Assignments assignments = new Assignments(folder.database());
                Gradebook book = assignments.gradebook(assignments.all().get(0));
                assertThat(book.pupils()).map(Pupil::name).containsExactly("小梅");
                assertThat(book.result(book.pupils().get(0), 0)).isEqualTo(TaskResult.SOLVED);
                assertThat(book.mistakes(1))
                        .map(mistake -> mistake.move().toString())
                        .containsExactly("g1");
            }
        }
    }

    private void assertHoldsEverything(DataFolder folder) throws IOException {
        StudyLibrary library = StudyLibrary.of(folder);
        assertThat(library.list()).hasSize(1);
        assertThat(library.bin()).map(StudyEntry::title).containsExactly("Binned");
        StoredStudy stored = library.load(1);
        try (InputStream pgn = getClass().getResourceAsStream("/releases/0.1.0.pgn")) {
            assertThat(Pgn.write(stored.study())).isEqualTo(new String(pgn.readAllBytes(), StandardCharsets.UTF_8));
        }

        assertThat(GameIndex.of(folder)
                        .explore(stored.study().chapters().get(0).start(), GameFilter.ALL, Monitor.NONE)
                        .moves())
                .map(played -> played.move() + " " + played.score().white())
                .containsExactly("b4 1");
        List<PuzzleSet> own = PuzzleLibrary.of(folder).sets().stream()
                .filter(set -> !set.builtIn())
                .toList();
        assertThat(own).map(PuzzleSet::title).containsExactly("Homework");
        assertThat(own.get(0).puzzles())
                .map(puzzle -> puzzle.goal() + " " + puzzle.solution() + " " + puzzle.rating())
                .containsExactly("win in 1 [g4-g7xa1] 900");

        Pupils pupils = new Pupils(folder.database());
        Pupil mei = pupils.all().stream()
                .filter(pupil -> pupil.name().equals("小梅"))
                .findFirst()
                .orElseThrow();
        assertThat(pupils.history(mei).attempts())
                .map(attempt -> attempt.grade().name())
                .containsExactly("MISSED", "SOLVED");

        Progress progress = new ProgressStore(folder.database())
                .of(mei.id(), library.list().get(0).key());
        assertThat(progress.bookmark()).contains(new Progress.Bookmark(0, "d6 f4", ""));
        assertThat(progress.solved())
                .containsExactly(Map.entry(Game.CHENGSAN.rules().start() + ";d6", true));

        assertThat(new SavedQueries(folder.database()).all())
                .containsExactly(new SavedQuery("Deep wins", Game.WUFU.rules(), Scope.TABLES, "result:win depth:>8"));

        Study edited = stored.study().withTitle("Edited");
        assertThat(library.load(library.save(stored, edited).id()).study()).isEqualTo(edited);
    }
}
