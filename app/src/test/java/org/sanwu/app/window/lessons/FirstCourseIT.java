package org.sanwu.app.window.lessons;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Desk;
import org.sanwu.app.window.shell.PageId;
import org.sanwu.app.window.shell.look.RichText;

class FirstCourseIT {
    @RegisterExtension
    final Desk desk = new Desk();

    private void awaitWords(String words) {
        desk.find(RichText.class, text -> text.getText().replaceAll("\\s+", " ").contains(words));
    }

    @Test
    void aChildPlaysAStoneOneClickFromTheWelcomePageAndGoesOnFromThere() {
        desk.open(PageId.WELCOME);
        desk.screenshot("first-course-welcome");
        desk.click("First steps in Cheng San Qi");
        awaitWords("Place a white stone in the ring");
        desk.clickPoints("g7");
        desk.screenshot("first-course-choose");
        // The course itself picks b4.
        desk.clickPoints("f2");
        awaitWords("The black stone that you picked turns grey.");
        desk.screenshot("first-course-right");
        desk.click("Next");
        awaitWords("Lines go up and down too.");
        desk.play("a1");
        awaitWords("These stones go round a corner.");
        desk.screenshot("first-course-wrong");

        desk.go(PageId.WELCOME);
        desk.click("First steps in Wu Fu Qi");
        awaitWords("Make a square of four stones");
        desk.go(PageId.WELCOME);
        desk.click("First steps in Cheng San Qi");
        awaitWords("Lines go up and down too.");
        desk.click(Text.of("lessons.leave"));
        desk.awaitText("1 of 23 solved");
        desk.screenshot("first-course-shelf");
    }
}
