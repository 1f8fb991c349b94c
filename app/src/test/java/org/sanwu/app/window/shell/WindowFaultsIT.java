package org.sanwu.app.window.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.app.window.pages.Pages;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.library.StudyLibrary;

class WindowFaultsIT {
    @RegisterExtension
    final Desk desk = new Desk();

    @Test
    void aSecondWindowOnTheFolderSaysSoAndLeavesTheFirstAlone() {
        desk.open();
        CompletableFuture<Void> second = CompletableFuture.runAsync(
                () -> new Launch(Pages::build, any -> {}).run(desk.home()), work -> new Thread(work).start());
        desk.awaitText("Sanwu is already open");
        desk.click("Quit");
        desk.await("the second launch to end", second::isDone);
        second.join();
        assertThat(desk.get(desk.workbench().window()::isShowing)).isTrue();
    }

    @Test
    void aFolderFromANewerVersionIsRefusedUntouched() throws IOException {
        Files.writeString(desk.home().resolve("sanwu-format.txt"), "99\n");
        String settings = Files.readString(desk.home().resolve("settings.properties"));
        desk.withoutTables().launch();
        desk.awaitText("written by a newer Sanwu");
        desk.click("Quit");
        desk.awaitEnd();
        assertThat(desk.home().toFile().list()).containsExactlyInAnyOrder("sanwu-format.txt", "settings.properties");
        assertThat(desk.home().resolve("settings.properties")).hasContent(settings);
    }

    @Test
    void aDamagedDatabaseIsSetAsideAndTheBackupBroughtBack() throws IOException {
        try (DataFolder folder = DataFolder.open(desk.home())) {
            StudyLibrary.of(folder).add(Pgn.read("[Rules \"wufu\"]\n\n1. c3 *"));
        }
        byte[] noise = new byte[20_000];
        new Random(1).nextBytes(noise);
        try (DirectoryStream<Path> files = Files.newDirectoryStream(desk.home().resolve("database"), "*.mv.db")) {
            for (Path file : files) Files.write(file, noise);
        }

        desk.launch();
        desk.awaitText("The database is damaged");
        desk.screenshot("damaged");
        desk.click("Repair");
        desk.awaitText("set-aside-1");
        desk.click("OK");
        assertThat(StudyLibrary.of(desk.workbench().folder()).list()).hasSize(1);
        assertThat(desk.home().resolve("database/set-aside-1.mv.db")).hasBinaryContent(noise);
    }

    @Test
    void aReadOnlyFolderSaysSoAndTheWindowStillWorks() {
        Assumptions.assumeFalse(System.getProperty("user.name").equals("root"), "root may write anywhere");
        desk.open().close();
        File home = desk.home().toFile();
        try {
            Assumptions.assumeTrue(
                    home.setWritable(false) && !Files.isWritable(desk.home()), "this user may write anywhere");
            desk.launch();
            desk.awaitText("is read-only");
            desk.click("OK");
            desk.go(PageId.RULES);
            desk.awaitText("Our ruling");
        } finally {
            home.setWritable(true);
        }
    }

    @Test
    void unexpectedExceptionsAreAllLoggedAndToldOnce() {
        desk.open();
        CrashHandler log = new CrashHandler(desk.home());
        log.reportTo(desk.workbench());
        for (int i = 0; i < 3; i++)
            log.uncaughtException(Thread.currentThread(), new IllegalStateException("planted " + i));
        desk.awaitText("sanwu.log");
        assertThat(desk.texts())
                .containsOnlyOnce("Something unexpected happened")
                .noneMatch(text -> text.contains("Exception"));
        desk.click("OK");
        assertThat(desk.texts()).doesNotContain("Something unexpected happened");
        assertThat(desk.home().resolve("sanwu.log"))
                .content()
                .contains("planted 0", "planted 2", "WindowFaultsIT.java");
    }
}
