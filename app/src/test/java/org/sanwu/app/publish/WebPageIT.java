package org.sanwu.app.publish;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.analysis.SmallTables;
import org.sanwu.app.text.Language;
import org.sanwu.puzzles.lesson.marks.Lesson;

class WebPageIT {
    @Test
    void aPupilOnAPhoneStepsThroughAVariationAndAnswersQuestions(@TempDir Path directory) throws Exception {
        Path page = directory.resolve("lesson.html");
        Files.writeString(page, WebPage.of(Lesson.of(SampleLesson.study()), Language.ENGLISH, SmallTables.values()));
        try (Browser browser = new Browser(directory)) {
            browser.open(page);
            variation(browser);
            placingQuestion(browser);
            solverQuestion(browser);

            browser.tap("#chapters option[value='2']");
            assertThat(browser.evaluate("performance.getEntriesByType('resource').length"))
                    .isEqualTo("0");
            assertThat(browser.evaluate("document.documentElement.scrollWidth <= innerWidth"))
                    .isEqualTo("true");
            browser.open(page);
            assertThat(browser.text("#score")).isEqualTo("2 of 4 solved");
        }
    }

    private static void variation(Browser browser) throws IOException {
        assertThat(browser.text("#text")).contains("A short lesson", "are a threat");
        browser.tap("#next");
        String fork = browser.evaluate("document.getElementById('picture').innerHTML");
        browser.tapButton("1... d2");
        assertThat(browser.text("#text")).contains("Standing close is safer.");
        assertThat(browser.evaluate("document.getElementById('picture').innerHTML"))
                .isNotEqualTo(fork);
        browser.tap("#next");
        browser.tapButton("Back to the fork");
        assertThat(browser.evaluate("document.getElementById('picture').innerHTML"))
                .isEqualTo(fork);
        for (int step = 0; step < 3; step++) browser.tap("#next");
        browser.screenshot("web-diagram");
        for (int step = 0; step < 2; step++) browser.tap("#next");
    }

    private static void placingQuestion(Browser browser) throws IOException {
        browser.tap("#next");
        assertThat(browser.text("#panel"))
                .contains("How does White take a stone?")
                .doesNotContain("d3", "One threat");
        browser.tapButton("Hint");
        assertThat(browser.text("#hint")).contains("One threat is left.");
        browser.tapPoints("g1");
        assertThat(browser.text("#verdict")).contains("Not g1.", "It takes nothing.", "Count the stones");
        browser.screenshot("web-wrong");
        browser.tapButton("Try again");
        browser.tapPoints("a1");
        assertThat(browser.text("#panel")).contains("Not a1.", "Too slow").doesNotContain("Count the stones");
        browser.tapButton("Try again");
        browser.tapPoints("d3");
        assertThat(browser.text("#advice")).contains("choose a stone");
        browser.screenshot("web-take");
        browser.tapPoints("f2");
        assertThat(browser.text("#panel")).contains("d3xf2 is right.", "The line is complete.");
        browser.tap("#next");
    }

    private static void solverQuestion(Browser browser) {
        assertThat(browser.text("#panel")).contains("白方怎样获胜？", "<script>alert(1)</script> a board (board.png)");
        assertThat(browser.evaluate("document.querySelectorAll('img, a').length + ' ' + document.scripts.length"))
                .isEqualTo("0 2");
        browser.tapPoints("d5", "e5");
        assertThat(browser.text("#verdict")).contains("It only draws.", "Black gets time to block.");
        browser.tapButton("Try again");
        browser.tapPoints("g7", "f6");
        assertThat(browser.text("#verdict")).contains("g7-f6 is right.", "The lesson goes on with g7-d7.");
        for (int step = 0; step < 4; step++) browser.tap("#next");
        browser.tapButton("Show answer");
        assertThat(browser.text("#solution")).isEqualTo("Answer: slide d7 to a7 and take a1, d6 or g4.");
        for (int step = 0; step < 2; step++) browser.tap("#next");
        browser.tapPoints("b3", "b2");
        assertThat(browser.text("#advice")).contains("The two-step limit bans the square");
    }
}
