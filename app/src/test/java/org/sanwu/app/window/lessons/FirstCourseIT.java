package org.sanwu.app.window.lessons;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Desk;
import org.sanwu.app.window.shell.PageId;

class FirstCourseIT {
    @RegisterExtension
    final Desk desk = new Desk();

    @Test
    void aChildPlaysAStoneOneClickFromTheWelcomePageAndGoesOnFromThere() {
        desk.open(PageId.WELCOME);
        desk.screenshot("first-course-welcome");
        desk.click("First steps in Cheng San Qi");
        desk.awaitWords("Place a white stone in the ring");
        desk.clickPoints("g7");
        desk.screenshot("first-course-choose");
        // The course itself picks b4.
        desk.clickPoints("f2");
        desk.awaitWords("The black stone that you picked turns grey.");
        desk.screenshot("first-course-right");
        desk.click("Next");
        desk.awaitWords("Lines go up and down too.");
        desk.play("a1");
        desk.awaitWords("These stones go round a corner.");
        desk.screenshot("first-course-wrong");

        desk.go(PageId.WELCOME);
        desk.click("First steps in Wu Fu Qi");
        desk.awaitWords("Make a square of four stones");
        desk.go(PageId.WELCOME);
        desk.click("First steps in Cheng San Qi");
        desk.awaitWords("Lines go up and down too.");
        desk.click(Text.of("lessons.leave"));
        desk.awaitText("1 of 23 solved");
        desk.screenshot("first-course-shelf");
    }

    @Test
    void aChildIsToldNoNotationAndAShownAnswerStaysShownAfterARestart() {
        desk.setting("language", "CHINESE").open(PageId.WELCOME);
        desk.click("成三棋启蒙");
        desk.awaitText(Text.of("pupil.task", 1, 23));
        desk.screenshot("first-course-zh");
        for (int task = 2; task <= 5; task++) desk.click(Text.of("pupil.skip"));
        for (int move = 1; move <= 4; move++) desk.click(Text.of("publish.next"));
        desk.awaitText(Text.of("pupil.task", 5, 23));
        desk.clickPoints("d1");
        desk.awaitText(Text.of("pupil.plain.occupied"));
        desk.clickPoints("f6");
        desk.awaitWords("红色记号");
        desk.screenshot("first-course-zh-wrong");
        desk.click(Text.of("publish.retry"));
        desk.click(Text.of("publish.reveal"));
        desk.awaitWords(Text.of("pupil.plain.answer"));
        desk.screenshot("first-course-zh-shown");
        desk.awaitIdle();

        desk.restart().go(PageId.WELCOME);
        desk.click("成三棋启蒙");
        desk.awaitText(Text.of("pupil.task", 5, 23));
        desk.clickPoints("g1");
        desk.awaitWords(Text.of("pupil.givenAway"));
        desk.awaitText(Text.of("publish.score", 0, 23));
    }
}
