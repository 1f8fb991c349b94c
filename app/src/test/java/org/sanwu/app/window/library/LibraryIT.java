package org.sanwu.app.window.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.app.cli.Cli;
import org.sanwu.app.window.shell.Desk;
import org.sanwu.app.window.shell.PageId;
import org.sanwu.app.window.shell.look.Clipboards;
import org.sanwu.db.library.StudyEntry;

class LibraryIT {
    @RegisterExtension
    final Desk desk = new Desk();

    private void awaitTitles(String... titles) {
        JList<?> list = desk.find(JList.class, "studies");
        desk.await(
                "the studies " + List.of(titles),
                () -> IntStream.range(0, list.getModel().getSize())
                        .mapToObj(index -> ((StudyEntry) list.getModel().getElementAt(index)).title())
                        .toList()
                        .equals(List.of(titles)));
    }

    private void drop(Path file) {
        JComponent page = desk.get(() -> desk.workbench().page(PageId.LIBRARY).component());
        desk.drop(page, file);
    }

    @Test
    void aFileThatIsNotUnicodeIsShownInTheEncodingsToChooseFrom(@TempDir Path files) throws IOException {
        desk.open(PageId.LIBRARY);
        String record = "[StudyName \"三棋入門\"]\n[Rules \"chengsan\"]\n\n1. d2 {先手佔據中點} d6 *";
        drop(Files.write(files.resolve("club.pgn"), record.getBytes("Big5")));
        JComboBox<?> encodings = desk.find(JComboBox.class, "encoding");
        assertThat(desk.get(encodings::getSelectedItem)).isEqualTo(Script.SIMPLIFIED_CHINESE);
        desk.run(() -> encodings.setSelectedItem(Script.TRADITIONAL_CHINESE));
        desk.awaitText("{先手佔據中點}");
        desk.screenshot("library-encoding");
        desk.click("Import");
        desk.await("the study", () -> desk.workbench().isShowing(PageId.ANALYSE));
        desk.go(PageId.LIBRARY);
        awaitTitles("三棋入門");
    }

    @Test
    void importsSearchesBinsAndFollowsTheCommandLine(@TempDir Path files) throws IOException {
        desk.open(PageId.LIBRARY);
        desk.awaitText("No studies yet");
        drop(Files.writeString(files.resolve("Club night.pgn"), """
                [Rules "wufu"]
                1. c3 b2 *

                [Rules "wufu"]
                1. c3 c3 *
                """));
        desk.awaitText("Imported 1 game into 1 study");
        desk.awaitText("Left out: Club night.pgn, line 5, column 7");
        desk.screenshot("library-report");
        desk.click("OK");
        desk.awaitText("Club night");

        desk.go(PageId.LIBRARY);
        desk.run(() -> Clipboards.copy("1. d6 d2 2. f4"));
        desk.menu("Import from the clipboard");
        desk.click("Nine Men’s Morris");
        desk.awaitText("Pasted record");

        desk.go(PageId.LIBRARY);
        awaitTitles("Pasted record", "Club night");
        desk.click(desk.find(JList.class, "studies"), new Rectangle(40, 4 * StudyCell.HEIGHT, 2, 2), 2);
        assertThat(desk.get(() -> desk.workbench().isShowing(PageId.LIBRARY)))
                .as("after a double click below the last study")
                .isTrue();
        desk.fill("libraryWords", "ＰＡＳＴＥＤ");
        awaitTitles("Pasted record");
        desk.click("Title and tags…");
        desk.fill("detailsTitle", "开局 Openings");
        desk.fill("detailsTags", "class 3，morris");
        desk.click("Apply");
        desk.fill("libraryWords", "class");
        awaitTitles("开局 Openings");
        desk.click("Duplicate");
        awaitTitles("开局 Openings (copy)", "开局 Openings");
        desk.fill("libraryWords", "");
        desk.screenshot("library");
        desk.go(PageId.ANALYSE);
        desk.awaitText("开局 Openings");

        desk.go(PageId.LIBRARY);
        desk.click("Move to the bin");
        awaitTitles("开局 Openings (copy)", "Club night");
        desk.click("libraryBin");
        awaitTitles("开局 Openings");
        desk.click("Restore");
        desk.awaitText("The bin is empty");
        desk.click("libraryBin");

        Path record = Files.writeString(files.resolve("Homework.pgn"), "[Rules \"chengsan\"]\n1. d6 *\n");
        Cli.run(desk.home(), "import", record.toString());
        awaitTitles("Homework", "开局 Openings (copy)", "开局 Openings", "Club night");

        Path backup = Files.createDirectory(files.resolve("backup"));
        desk.menu("Back up everything…");
        choose(backup);
        desk.awaitText("The backup is in");
        desk.click("Move to the bin");
        desk.click("libraryBin");
        desk.click("Delete for good…");
        desk.click("Delete");
        desk.awaitText("The bin is empty");
        desk.click("libraryBin");
        desk.menu("Back up everything…");
        choose(backup);
        desk.awaitText("holds 1 study that the data folder lacks");
        desk.screenshot("library-replace");
        desk.click("Keep it");
        desk.menu("Restore from a backup…");
        choose(backup);
        awaitTitles("Homework", "开局 Openings (copy)", "开局 Openings", "Club night");
    }

    @Test
    void importingAgainOffersToSkipWhatIsThere(@TempDir Path files) throws IOException {
        String first = "[StudyName \"First\"] [Rules \"wufu\"] 1. c3 *\n";
        Cli.pipe(first, desk.home(), "import", "-");
        desk.open(PageId.LIBRARY);
        drop(Files.writeString(files.resolve("both.pgn"), first + first.replace("First", "Second")));
        desk.awaitText("already has this study: “First” (study 1)");
        desk.screenshot("library-present");
        desk.click("Skip what is there");
        desk.awaitText("Imported 1 game into 1 study");
        desk.go(PageId.LIBRARY);
        awaitTitles("Second", "First");
    }

    private void choose(Path file) {
        JFileChooser chooser = desk.find(JFileChooser.class);
        desk.post(() -> {
            chooser.setSelectedFile(file.toFile());
            chooser.approveSelection();
        });
    }
}
