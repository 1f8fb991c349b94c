package org.sanwu.app.window.homework;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JComboBox;
import javax.swing.JFileChooser;
import javax.swing.JList;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.app.diagram.Hints;
import org.sanwu.app.publish.SampleLesson;
import org.sanwu.app.publish.web.Phone;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.Desk;
import org.sanwu.app.window.shell.PageId;
import org.sanwu.db.library.StoredStudy;
import org.sanwu.db.library.StudyLibrary;
import org.sanwu.puzzles.homework.Gradebook;
import org.sanwu.puzzles.training.NameList;
import org.sanwu.puzzles.training.Pupil;
import org.sanwu.puzzles.training.Pupils;

class ClassIT {
    private static final List<String> NAMES =
            List.of(("Ann Lee,李明,王芳,张伟,刘洋,陈静,杨帆,赵磊,黄敏,周杰,吴婷,徐涛,孙悦,马超,朱琳,胡军,郭靖,何雪,高飞,林峰,"
                            + "Bo Chen,Carla Díaz,Dev Patel,=Emma,007")
                    .split(","));

    private static final String TWO_MOVES = """

        [StudyName "Lines and traps 成三棋"]
        [ChapterName "To the end"]
        [Rules "chengsan"]
        [Position "chengsan .W./WB./.W./.....B/.../B../... w move 0 0"]

        {[%question] [%goal win within 2 moves]} 1. d5-c5 b2-a1 2. d7-a7xa1 *
        """;

    @RegisterExtension
    final Desk desk = new Desk();

    @TempDir
    Path scratch;

    @Test
    void homeworkGoesHomeOnAPhoneAndComesBack() throws Exception {
        desk.open(PageId.CLASS);
        StudyLibrary library = StudyLibrary.of(desk.workbench().folder());
        StoredStudy lesson = library.add(Pgn.read(Pgn.write(SampleLesson.study()) + TWO_MOVES));
        enrol();
        Path page = assign();
        // An edit after assigning must not reach the homework.
        library.save(
                lesson, lesson.study().withChapters(lesson.study().chapters().subList(1, 2)));

        String chat = answer(page);
        takeIn(chat);
        desk.restart();
        dropAgain(chat, page);

        JTable grid = desk.find(JTable.class, "grid");
        assertThat(desk.get(grid::getRowCount)).isEqualTo(25);
        desk.awaitText("3 of 25 have handed in");
        desk.screenshot("class-grid");
        desk.click("Export CSV…");
        String csv = Files.readString(save("grid.csv"));
        assertThat(csv).startsWith("\uFEFF\"Name\",\"Solved\",\"Task 1\"");
        assertThat(csv.replace("\"", "").lines())
                .hasSize(26)
                .contains(
                        "Ann Lee,4,Solved,Solved with a hint,Solved,Not tried,Solved",
                        "李明,0,Missed,Missed,Not tried,Not tried,Begun",
                        "王芳,0,Shown,Missed,Not tried,Not tried,Not tried",
                        "'=Emma," + ",Not tried".repeat(5),
                        "'007," + ",Not tried".repeat(5));
        assertThat(NameList.read(csv.substring(1)).get(0).names()).containsExactlyInAnyOrderElementsOf(NAMES);
        goOverTheMisses();
    }

    private void enrol() throws IOException {
        desk.awaitText("No pupils yet");
        desk.click("Add pupils…");
        desk.click("Cancel");
        String rows = IntStream.range(0, NAMES.size())
                .mapToObj(i -> (i + 1) + "," + NAMES.get(i) + ",3\r\n")
                .collect(Collectors.joining());
        Path list = Files.writeString(
                scratch.resolve("名单.csv"), "棋社名单,,\r\n序号,姓名,年级\r\n" + rows, Charset.forName("GB18030"));
        desk.click("Import a list…");
        choose(list);
        desk.awaitText("序号,姓名");
        desk.click("Import");
        desk.awaitText("These 25 names will be added");
        desk.screenshot("class-names");
        desk.click("Add");
        desk.awaitText("25 pupils");
        desk.awaitIdle();
        desk.screenshot("class-pupils");
        showTab("Homework");
    }

    private Path assign() {
        desk.awaitText("No homework yet");
        desk.click("Assign…");
        desk.awaitText("5 tasks chosen");
        desk.fill("Title", "Week 1");
        desk.screenshot("class-assign");
        desk.click("Assign");
        return save("week.html");
    }

    /** The chat in which three pupils have handed in, one of them twice and one under a pet name. */
    private String answer(Path page) throws Exception {
        try (Phone phone = new Phone(scratch)) {
            phone.open(page);
            phone.enterName("ann  lee");
            play(phone, 0, "d3xg4");
            phone.goToTask(1);
            phone.hint();
            phone.play(move("g7-d7"));
            play(phone, 2, "d7-a7xa1");
            play(phone, 4, "d5-c5");
            phone.play(move("d7-a7xd6"));
            String ann = phone.handIn();

            phone.forget();
            phone.enterName("李明");
            play(phone, 0, "g1");
            phone.tryAgain();
            phone.play(move("d3xf2"));
            play(phone, 1, "d5-e5");
            play(phone, 4, "d5-c5");
            String ming = phone.handIn();

            phone.forget();
            phone.enterName("芳芳");
            phone.goToTask(0);
            phone.showAnswer();
            play(phone, 1, "d5-e5");
            String fang = phone.handIn();
            return String.join(
                    "\n\n19:02 老师好 (sorry, late)\n",
                    ann,
                    ming.replace("-", "-\n"),
                    ming.replaceFirst("-.", "-"),
                    fang,
                    ann,
                    "SANWU(I0I0AA-4ZQAT5-EQ8UTU-PNYVHT-Y4CRFQ-Z3MSLU-35D)");
        }
    }

    private static void play(Phone phone, int task, String move) {
        phone.goToTask(task);
        phone.play(move(move));
    }

    private static Move move(String text) {
        return Notation.move(Game.CHENGSAN.rules().board(), text);
    }

    private void takeIn(String chat) {
        desk.click("Take in codes…");
        desk.fill("Codes", chat);
        desk.awaitText("6 codes found");
        desk.screenshot("class-codes");
        desk.click("Take in");
        desk.awaitText("Homework of 2 pupils counted; 1 code held nothing new");
        assertThat(desk.texts())
                .anyMatch(text -> text.startsWith("李明 · Week 1") && text.contains("mistyped"))
                .anyMatch(text -> text.contains("given on another computer"));
        JComboBox<?> whose = desk.find(JComboBox.class, "“芳芳”");
        Pupil fang =
                new Pupils(desk.workbench().folder().database()).called("王芳").get(0);
        assertThat(desk.get(whose::getSelectedItem)).isEqualTo(fang);
        desk.screenshot("class-report");
        desk.click("OK");
        desk.awaitText("Homework of 1 pupil counted");
        desk.awaitIdle();
    }

    /** The first code once more as a file, beside the page that a pupil has sent back by mistake. */
    private void dropAgain(String chat, Path page) throws IOException {
        Path code = Files.writeString(scratch.resolve("ann.txt"), chat.substring(0, chat.indexOf(')') + 1));
        desk.drop(desk.find(JList.class, "mistakes"), code, page);
        desk.awaitText("No new homework counted; 1 code held nothing new");
        desk.awaitText("week.html: no code was found");
        desk.click("OK");
    }

    private void goOverTheMisses() {
        showTab("Most missed");
        JList<?> missed = desk.find(JList.class, "mostMissed");
        assertThat(items(missed)).containsExactly(0, 1);
        desk.run(() -> missed.setSelectedIndex(1));
        desk.awaitText("Missed or shown: 2 of the 3 who tried");
        Gradebook.Mistake mistake =
                (Gradebook.Mistake) items(desk.find(JList.class, "mistakes")).get(0);
        assertThat(mistake.pupils()).extracting(Pupil::name).containsExactly("李明", "王芳");
        assertThat(desk.get(desk.board()::diagram).hints()).isEqualTo(Hints.NONE.move(move("d5-e5"), Tone.LOSS));
        desk.screenshot("class-missed");

        desk.click("Make next week’s lesson");
        desk.await("the lesson", () -> desk.workbench().isShowing(PageId.ANALYSE));
        assertThat(StudyLibrary.of(desk.workbench().folder()).list())
                .extracting(entry -> entry.title() + " " + entry.chapters())
                .contains("Going over Week 1 2");
    }

    private List<Object> items(JList<?> list) {
        return desk.get(() -> IntStream.range(0, list.getModel().getSize())
                .<Object>mapToObj(list.getModel()::getElementAt)
                .toList());
    }

    private void showTab(String title) {
        JTabbedPane tabs = desk.find(JTabbedPane.class, pane -> pane.indexOfTab(title) >= 0);
        desk.click(tabs, desk.get(() -> tabs.getBoundsAt(tabs.indexOfTab(title))), 1);
    }

    private Path save(String name) {
        Path file = scratch.resolve(name);
        choose(file);
        desk.await(name, () -> Files.exists(file));
        return file;
    }

    private void choose(Path file) {
        JFileChooser chooser = desk.find(JFileChooser.class);
        desk.post(() -> {
            if (chooser.isMultiSelectionEnabled()) chooser.setSelectedFiles(new File[] {file.toFile()});
            else chooser.setSelectedFile(file.toFile());
            chooser.approveSelection();
        });
    }
}
