package org.sanwu.app.publish.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.app.publish.SampleLesson;
import org.sanwu.app.text.Language;
import org.sanwu.puzzles.homework.Code;
import org.sanwu.puzzles.homework.HandIn;
import org.sanwu.puzzles.lesson.marks.Lesson;

class WebPageIT {
    /** A win in three, and a placement that forms two squares while Black has one. */
    private static final Lesson TASKS = Lesson.of(Pgn.read("""
        [StudyName "Week 1"]
        [Rules "chengsan"]
        [Position "chengsan ..W/WB./.W./.....B/B../.../... w move 0 0"]

        {[%question] [%goal win within 3 moves]} 1. g7-d7 c3-b2 {Black runs.} 2. d5-c5 b2-a1 3. d7-a7xa1 *

        [StudyName "Week 1"]
        [Rules "wufu"]
        [Position "wufu BB..B/BB..B/....B/WWW../W.W.. w place 5 5"]

        {[%question] [%goal take]} 1. b1xe4xe5 *
        """));

    @TempDir
    static Path directory;

    private static Phone phone;

    @BeforeAll
    static void start() throws Exception {
        phone = new Phone(directory);
    }

    @AfterAll
    static void stop() {
        if (phone != null) phone.close();
    }

    /** In a tab of its own. */
    private static Path open(String html) throws IOException {
        Path page = Files.writeString(Files.createTempFile(directory, "lesson", ".html"), html);
        phone.newTab();
        phone.open(page);
        return page;
    }

    private static String homework(int assignment) {
        return WebPage.homework(TASKS, Language.ENGLISH, SmallTables.values(), assignment);
    }

    private static void next(int times) {
        for (int step = 0; step < times; step++) phone.tap("#next");
    }

    @Test
    void aPupilStepsThroughAVariationAndAnswersQuestions() throws IOException {
        open(WebPage.of(Lesson.of(SampleLesson.study()), Language.ENGLISH, SmallTables.values()));
        assertThat(phone.text("#text")).contains("A short lesson", "are a threat");
        next(1);
        assertThat(phone.shows("#lines")).isTrue();
        next(1);
        assertThat(phone.text("#panel")).contains("Instead: 1... d2", "Standing close is safer.");
        phone.back();
        assertThat(phone.text("#label")).isEqualTo("1. d1");

        phone.goToTask(0);
        assertThat(phone.text("#panel"))
                .contains("How does White take a stone?")
                .doesNotContain("d3", "One threat");
        phone.hint();
        assertThat(phone.text("#help")).contains("One threat is left.");
        phone.tapPoints("a1");
        assertThat(phone.text("#verdict"))
                .contains("Not this move.", "Too slow", "Black can place a stone on d3.")
                .doesNotContain("Count the stones");
        phone.tap("#why");
        assertThat(phone.text("#label")).isEqualTo("4... d3");
        next(1);
        phone.tapPoints("d3", "f2");
        assertThat(phone.text("#verdict")).contains("Right!", "The line is complete.");

        next(1);
        assertThat(phone.text("#panel")).contains("白方怎样获胜？", "<script>alert(1)</script> a board (board.png)");
        assertThat(phone.evaluate("document.querySelectorAll('img, a').length + ' ' + document.scripts.length"))
                .isEqualTo("0 2");
        phone.tap("#skip");
        phone.showAnswer();
        assertThat(phone.text("#help")).isEqualTo("Answer: slide d7 to a7 and take a1, d6 or g4.");
        assertThat(phone.evaluate("document.querySelectorAll('#picture .good').length"))
                .as("the arrow, and the cross on the stone to take")
                .isEqualTo("2");
        phone.screenshot("web-answer");
        phone.tapPoints("d7", "a7", "a1");
        assertThat(phone.text("#verdict")).contains("does not count as solved");
        assertThat(phone.text("#score")).isEqualTo("1 of 4 solved");

        next(1);
        phone.tapPoints("b3", "b2");
        assertThat(phone.text("#advice")).contains("The two-step limit bans the square");
        assertThat(phone.evaluate("performance.getEntriesByType('resource').length"))
                .isEqualTo("0");
    }

    @Test
    void onASmallPhoneTwoStonesArePressedWithAdviceInView() throws IOException {
        open(homework(1));
        phone.resize(360, 560);
        phone.enterName("Ann");
        assertThat(Double.parseDouble(
                        phone.evaluate("document.querySelector('[data-point]').getBoundingClientRect().width")))
                .isGreaterThanOrEqualTo(44);
        phone.tapPoints("d5", "e5");
        assertThat(phone.shows("#retry")).isTrue();
        phone.screenshot("web-wrong");

        phone.goToTask(1);
        phone.tapPoints("b1");
        assertThat(phone.text("#advice")).isEqualTo("Choose 2 stones to turn grey.");
        phone.tapPoints("a5");
        assertThat(phone.text("#advice")).startsWith("a5 is protected by the square");
        assertThat(phone.shows("#advice")).isTrue();
        phone.screenshot("web-protected");
        phone.tapPoints("e3");
        assertThat(phone.text("#advice")).isEqualTo("One more stone.");
        phone.tap("#undo");
        phone.tapPoints("e4", "e5");
        assertThat(phone.text("#verdict")).contains("Right!");
    }

    @Test
    void aTaskIsPlayedToItsEndAcrossTwoTabsAndHandedIn() throws IOException {
        Path page = open(homework(-2));
        phone.enterName("李明");
        phone.tapPoints("g7", "d7");
        assertThat(phone.text("#panel"))
                .contains("Right. Play on.", "Black runs.", "Black replies: slide c3 to b2.", "win in 2 moves");
        assertThat(phone.text("#score")).isEqualTo("0 of 2 solved");

        String first = phone.newTab();
        phone.open(page);
        assertThat(phone.text("#prompt")).contains("win in 2 moves");
        phone.tap("#skip");
        phone.tapPoints("b1", "e4", "e5");
        phone.turnTo(first);
        phone.tapPoints("d5", "c5", "d7", "a7", "a1");
        assertThat(phone.text("#verdict")).contains("The task is done.", "White has won.");
        assertThat(phone.text("#score")).isEqualTo("2 of 2 solved");

        HandIn handIn = Code.find(phone.handIn()).get(0).read();
        assertThat(List.of(handIn.assignment(), handIn.name())).isEqualTo(List.of(-2, "李明"));
        assertThat(handIn.events()).map(List::size).containsExactly(5, 1);
        phone.tap("#copy");
        phone.screenshot("web-summary");
    }

    @Test
    void withoutStorageItSaysSoAndWithoutScriptsItIsAHandout() throws IOException {
        Path page = open(homework(3));
        assertThat(phone.text("body")).doesNotContain("forgets your work", "preview");
        phone.switchOffStorage();
        phone.open(page);
        assertThat(phone.text("body")).contains("forgets your work");
        phone.enterName("Bo");
        phone.showAnswer();
        assertThat(Code.find(phone.handIn()).get(0).read().events()).containsExactly(List.of(2));

        phone.switchOffScripts();
        phone.open(page);
        assertThat(phone.text("body"))
                .contains("open the file in a browser", "Question 1", "win in 3 moves", "Question 2")
                .doesNotContain("g7-d7", "Black runs", "Skip");
        assertThat(phone.shows("#preview figure svg")).isTrue();
        phone.screenshot("web-preview");
    }
}
