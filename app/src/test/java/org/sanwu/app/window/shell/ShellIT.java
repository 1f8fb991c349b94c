package org.sanwu.app.window.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.app.window.shell.look.Look;
import org.sanwu.app.window.welcome.WelcomePage;
import org.sanwu.db.catalogue.Catalogue;
import org.sanwu.db.home.HomeFault;

class ShellIT {
    @RegisterExtension
    final Desk desk = new Desk();

    @Test
    void firstStartWelcomesAndSolvesInTheBackgroundUntilCancelled() {
        // The solver tells its listeners after each table, so this one holds it back however fast the machine is.
        CompletableFuture<Boolean> cancelled =
                new CompletableFuture<Boolean>().completeOnTimeout(false, 2, TimeUnit.MINUTES);
        desk.withoutTables().with(PageId.WELCOME, workbench -> {
            workbench.folder().tables().addListener(cancelled::join);
            return new WelcomePage(workbench);
        });
        desk.open();
        desk.awaitText("Welcome to Sanwu");
        desk.awaitText("Solving the small endgames");
        desk.screenshot("welcome");
        desk.click("job.cancel");
        cancelled.complete(true);
        desk.awaitIdle();
        assertThat(desk.workbench().folder().tables().has(Game.WUFU.rules(), Material.SMALL))
                .isFalse();
    }

    @Test
    @Tag("slow")
    void firstStartSolvesBothGamesAndEveryCardLeadsOn() {
        desk.withoutTables().open();
        desk.awaitText("Solving the small endgames");
        desk.awaitIdle();
        for (Game game : List.of(Game.CHENGSAN, Game.WUFU)) {
            assertThat(Catalogue.of(desk.workbench().folder()).tables(game.rules()))
                    .hasSize(4);
        }
        Map.of(
                        "Take a course",
                        PageId.LESSONS,
                        "Solve a puzzle",
                        PageId.PUZZLES,
                        "Open the board",
                        PageId.ANALYSE,
                        "Find a forced win",
                        PageId.SEARCH)
                .forEach((card, page) -> {
                    desk.go(PageId.WELCOME);
                    desk.click(card);
                    desk.await(card, () -> desk.workbench().isShowing(page));
                });
    }

    @Test
    void remembersPageThemeAndBoundsAcrossAChangeOfLanguage() {
        desk.open();
        desk.click("Read the rules");
        desk.awaitText("Our ruling");
        desk.screenshot("rules");
        desk.press("ctrl shift D", "F1");
        desk.awaitText("Choose a point by typing its name");
        desk.screenshot("shortcuts");
        desk.click("Close");
        desk.run(() -> desk.workbench().window().setSize(1100, 700));
        desk.await("the new size", () -> desk.workbench().settings().get("window.width", 0) == 1100);

        desk.menu("简体中文");
        desk.awaitText("本程序裁定");
        assertThat(desk.get(Look::current)).isEqualTo(Look.DARK);
        assertThat(desk.get(desk.workbench().window()::getWidth)).isEqualTo(1100);
        desk.menu("关于三五");
        desk.awaitText("Apache");
        desk.screenshot("about");
    }

    @Test
    void aFailedSaveKeepsTheWindowOpenIfTheUserWants() {
        desk.open();
        AtomicBoolean full = new AtomicBoolean(true);
        desk.run(() -> desk.workbench().beforeClose(() -> {
            if (full.getAndSet(false)) throw HomeFault.DISK_FULL.exception(desk.home());
        }));
        desk.press("ctrl Q");
        desk.awaitText("is full");
        desk.click("Keep the window open");
        assertThat(desk.get(desk.workbench().window()::isShowing)).isTrue();
        desk.close();
    }
}
