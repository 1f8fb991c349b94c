package org.sanwu.app.window.setup;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Desk;
import org.sanwu.app.window.shell.PageId;
import org.sanwu.app.window.study.OpenStudy;
import org.sanwu.app.window.study.StudySession;

class SetupIT {
    @RegisterExtension
    final Desk desk = new Desk();

    @Test
    void paintsDragsAndPastesWhileFaultsAndValueKeepUp() {
        desk.open(PageId.ANALYSE).menu(Text.of("study.setUp"));
        desk.clickPoints("a7", "d7");
        desk.awaitText("Both sides have two stones or fewer");
        desk.clickPoints("c3");
        desk.click("brush.BLACK");
        desk.clickPoints("a1", "d2", "e4");
        desk.drag("c3", "g4");
        desk.awaitText("White wins in 1 move (1 ply)");
        desk.screenshot("setup");
        desk.click("Swap colours");
        desk.awaitText("Black wins in 1 move (1 ply)");

        desk.fill("setup.notation", "wufu ....W/..B.B/.W... w");
        desk.press("ENTER");
        desk.await(
                "the fault",
                () -> !desk.workbench().status().component().getText().startsWith("Setting up"));
        String banned = "wufu ....W/..B.B/.W.../W...B/WW... w move 0 0 W:a1a2b1b2:2";
        desk.fill("setup.notation", banned);
        desk.press("ENTER");
        desk.awaitText("White wins in 3 moves (5 plies)");
        desk.menu("Dark theme");
        desk.screenshot("setup-dark");
        desk.click("2 turns");
        desk.click("setup.done");
        assertThat(OpenStudy.ask(desk, StudySession::position))
                .isEqualTo(Notation.position(banned.replace(":2", ":1")));
    }
}
