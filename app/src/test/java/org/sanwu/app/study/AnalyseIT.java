package org.sanwu.app.study;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.app.shell.Desk;
import org.sanwu.app.shell.PageId;

class AnalyseIT {
    private static final String WON = "chengsan WW./.../..B/.....W/B.B/W../... w move 0 0";

    @RegisterExtension
    final Desk desk = new Desk();

    @Test
    void look() {
        desk.open(PageId.ANALYSE);
        desk.awaitIdle();
        desk.screenshot("a-empty");
        desk.run(() -> desk.workbench().studies().openPosition(Notation.position(WON)));
        desk.awaitText("White wins");
        desk.play("b2-d2", "c3-d3");
        desk.fill("comment", "Black **cannot** stop the line on the seventh rank; 成三 follows at once.");
        desk.focus(desk.board());
        desk.press("HOME");
        desk.play("a7-a4", "e5-e4", "a4-a7", "e4-e5");
        desk.press("HOME");
        desk.play("g4-g1", "e3-d3");
        desk.click("glyph1");
        desk.press("HOME");
        desk.awaitText("Saved");
        desk.awaitIdle();
        desk.screenshot("a-tree");
    }
}
