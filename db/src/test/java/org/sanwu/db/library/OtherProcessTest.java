package org.sanwu.db.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.library.Scribe.End;

@Timeout(600)
class OtherProcessTest {
    @TempDir
    Path home;

    @BeforeEach
    void addStudy() {
        try (DataFolder folder = DataFolder.open(home)) {
            StudyLibrary.of(folder).add(Pgn.read("[Rules \"wufu\"] *\n[Rules \"morris\"] *"));
        }
    }

    @Test
    void aKillLosesNoEditThatWasReportedSaved() throws Exception {
        kill(2);
    }

    @Test
    @Tag("slow")
    void norDoTwenty() throws Exception {
        kill(20);
    }

    /** A copy of the open file is what a kill would leave. The second edit goes into a gap in the file. */
    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void whicheverEditWasTheLast(@TempDir Path copies) throws IOException {
        try (DataFolder folder = DataFolder.open(home)) {
            StudyLibrary library = StudyLibrary.of(folder);
            StoredStudy stored = library.load(1);
            for (int edit = 1; edit <= 6; edit++) {
                stored = library.save(stored, Scribe.next(stored.study(), 0));
                Path copy = copies.resolve("after" + edit);
                Files.createDirectories(copy.resolve("database"));
                for (String file : List.of("sanwu-format.txt", "database/sanwu.mv.db"))
                    Files.copy(home.resolve(file), copy.resolve(file));
                try (DataFolder killed = DataFolder.open(copy)) {
                    assertThat(StudyLibrary.of(killed).load(1).study()).isEqualTo(stored.study());
                }
            }
        }
    }

    private void kill(int times) throws Exception {
        Random random = new Random(times);
        for (int i = 0; i < times; i++) {
            int reported;
            try (Scribe scribe = new Scribe(home)) {
                int first = scribe.saved();
                Thread.sleep(random.nextInt(300));
                reported = scribe.end(End.KILLED, first);
            }
            try (DataFolder folder = DataFolder.open(home)) {
                assertThat(Scribe.edits(StudyLibrary.of(folder).load(1).study(), 0))
                        .isBetween(reported, reported + 1);
            }
        }
    }

    @Test
    void bothWriteOneStudyAndWorkGoesOnWhenTheServingProcessExits() throws Exception {
        writeTogether(End.IN_GOOD_ORDER);
    }

    @Test
    void theServingProcessLetsAWriteFinishBeforeItExits() throws Exception {
        try (Scribe server = new Scribe(home, "idle");
                DataFolder folder = DataFolder.open(home)) {
            server.saved();
            StudyLibrary library = StudyLibrary.of(folder);
            List<CompletableFuture<Integer>> exits = new ArrayList<>();
            folder.database().write(sql -> {
                library.duplicate(1, "before");
                exits.add(CompletableFuture.supplyAsync(() -> end(server, End.IN_GOOD_ORDER, 0)));
                exits.get(0).copy().completeOnTimeout(0, 1, TimeUnit.SECONDS).join();
                library.duplicate(1, "after");
            });
            assertThat(exits).hasSize(1);
            exits.get(0).join();
            assertThat(library.list()).hasSize(3);
        }
    }

    @RepeatedTest(5)
    @Tag("slow")
    void andWhenASignalStopsIt() throws Exception {
        writeTogether(End.BY_SIGNAL);
    }

    @Test
    @Tag("slow")
    void andWhenItIsKilled() throws Exception {
        writeTogether(End.KILLED);
    }

    private void writeTogether(End how) throws Exception {
        try (Scribe scribe = new Scribe(home);
                DataFolder folder = DataFolder.open(home)) {
            int first = scribe.saved();
            StudyLibrary library = StudyLibrary.of(folder);
            StoredStudy stored = library.load(1);
            CompletableFuture<Integer> theirs = new CompletableFuture<>();
            int mine = 0;
            for (int afterwards = 5; afterwards > 0; afterwards -= theirs.isDone() ? 1 : 0) {
                stored = library.save(stored, Scribe.next(stored.study(), 1));
                if (++mine == 20) theirs.completeAsync(() -> end(scribe, how, first));
            }
            Study study = library.load(1).study();
            assertThat(study.chapters()).hasSize(2);
            assertThat(Scribe.edits(study, 0))
                    .isBetween(theirs.get(), theirs.get() + (how == End.IN_GOOD_ORDER ? 0 : 1));
            assertThat(Scribe.edits(study, 1)).isEqualTo(mine);
        }
    }

    private static int end(Scribe scribe, End how, int known) {
        try {
            return scribe.end(how, known);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theDatabaseListensOnLoopbackAlone() throws IOException {
        try (DataFolder folder = DataFolder.open(home)) {
            StudyLibrary.of(folder).list();
            Properties lock = new Properties();
            lock.load(new StringReader(Files.readString(home.resolve("database/sanwu.lock.db"))));
            String server = lock.getProperty("server");
            String port = String.format(":%04X", Integer.parseInt(server.substring(server.indexOf(':') + 1)));
            List<String> addresses = new ArrayList<>();
            for (Path table : List.of(Path.of("/proc/self/net/tcp"), Path.of("/proc/self/net/tcp6"))) {
                for (String line : Files.exists(table) ? Files.readAllLines(table) : List.<String>of()) {
                    String[] fields = line.strip().split("\\s+", -1);
                    if (fields[1].endsWith(port) && fields[3].equals("0A")) addresses.add(fields[1]);
                }
            }
            assertThat(addresses).isNotEmpty().allMatch(address -> address.endsWith("0100007F" + port));
        }
    }
}
