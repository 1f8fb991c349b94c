package org.sanwu.app.window.spar;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javax.swing.JComboBox;
import javax.swing.JTextArea;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sanwu.analysis.engine.sparring.Strength;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.app.window.shell.Desk;
import org.sanwu.app.window.shell.PageId;
import org.sanwu.app.window.study.OpenStudy;
import org.sanwu.app.window.study.StudySession;
import org.sanwu.db.library.StudyLibrary;

class SparIT {
    @RegisterExtension
    final Desk desk = new Desk();

    private Position onBoard() {
        return desk.get(desk.board()::diagram).setup().validate();
    }

    private void choose(String name, Object item) {
        JComboBox<?> box = desk.find(JComboBox.class, name);
        desk.run(() -> box.setSelectedItem(item));
    }

    private void moveAndAwaitReply() {
        desk.play(onBoard().legalMoves().get(0).toString());
        desk.awaitIdle();
        desk.awaitText("Your turn");
    }

    @Test
    void sparsAFewMovesSavesTheGameAndReviewsIt() {
        desk.open(PageId.ANALYSE).menu("Play a game");
        choose("firstPlacer", Side.BLACK);
        desk.screenshot("spar-terms");
        desk.click("Start a new game");
        desk.awaitText("Your turn");
        Position first = onBoard();
        assertThat(List.of(first.hand(Side.WHITE), first.hand(Side.BLACK))).containsExactly(12, 11);

        moveAndAwaitReply();
        assertThat(onBoard().hand(Side.BLACK)).isEqualTo(10);
        desk.press("ctrl Z");
        assertThat(onBoard()).isEqualTo(first);
        moveAndAwaitReply();
        moveAndAwaitReply();
        desk.screenshot("spar-game");
        Position last = onBoard();
        desk.click("Resign");
        desk.click("Review it");
        desk.awaitText(" overlooked, ");

        Study study = OpenStudy.ask(desk, StudySession::study);
        assertThat(study.chapters()).hasSize(1);
        Chapter game = study.chapters().get(0);
        assertThat(game.top().end().position()).isEqualTo(last);
        assertThat(Pgn.write(game)).contains("[White \"You\"]", "[Result \"0-1\"]", "[%value ");
    }

    @Test
    void twoPeoplePlayAGameThatIsSavedOnItsOwnAndOneTriesItsMistakesAgain() {
        desk.open(PageId.ANALYSE)
                .run(() -> desk.workbench()
                        .studies()
                        .openPosition(Game.WUFU.rules().start()));
        desk.menu("Play a game");
        choose("twoPeople", true);
        desk.fill("whiteName", "Mei");
        desk.fill("blackName", "Bo");
        desk.screenshot("spar-people");
        desk.click("Start a new game");
        desk.play("c3", "b4", "c2", "d4", "b2", "e1");
        desk.click("Take back");
        desk.awaitText("Bo to play");
        desk.play("a5", "b3xb4");
        desk.restart().click("Go on with the last game");
        desk.click("Resign");
        desk.click("Black resigns");
        desk.awaitText("Mei has won: Bo resigned");
        desk.screenshot("spar-resigned");
        desk.press("ESCAPE");
        assertThat(desk.status()).isEqualTo("White has won");
        assertThat(desk.get(desk.board()::diagram).ending()).isEqualTo(Result.WHITE_WINS);
        desk.click("Review it");
        desk.click("3... a5?!");
        desk.awaitText("Black did not block b3, so White made a square.");
        desk.awaitIdle();
        desk.screenshot("spar-reviewed");

        StudyLibrary library = StudyLibrary.of(desk.workbench().folder());
        desk.await("the game to be saved", () -> !library.list().isEmpty());
        Study saved = library.load(library.list().get(0).id()).study();
        assertThat(saved.title()).startsWith("Mei – Bo, Wu Fu Qi, ");
        assertThat(saved.chapters()).hasSize(1);
        assertThat(Pgn.write(saved.chapters().get(0)))
                .contains("[White \"Mei\"]", "[Black \"Bo\"]", "[Result \"1-0\"]")
                .containsPattern("Date \"\\d{4}\\.\\d\\d\\.\\d\\d\"");

        desk.click("retry.BLACK");
        desk.awaitText("In the game Black played");
        desk.screenshot("spar-retry");
    }

    @Test
    void hintsLeadToAWinAgainstTheMasterAndAnInterruptedGameGoesOn() {
        Position start = Notation.position("chengsan WWW/.../.../....../B.B/.../.B. w move 0 0");
        desk.open(PageId.ANALYSE).run(() -> desk.workbench().studies().openPosition(start));
        desk.menu("Play a game");
        choose("strength", Strength.MASTER);
        desk.click("Play from this position");
        followHint();
        desk.awaitIdle();
        Position midway = onBoard();

        desk.run(() -> desk.workbench().studies().openPosition(Game.WUFU.rules().start()));
        desk.menu("Play a game");
        desk.click("Start a new game");
        desk.awaitText("Keep this game?");
        desk.click("Cancel");
        desk.click("Go on with the last game");
        assertThat(onBoard()).isEqualTo(midway);
        followHint();
        desk.awaitText("You have won");
        desk.click("Back to the study");
        desk.click("Discard");
        assertThat(OpenStudy.ask(desk, StudySession::study).chapters()).hasSize(1);
    }

    @Test
    void aGameOutlastsTheWindowUntilItIsDiscarded() {
        desk.open(PageId.ANALYSE).menu("Play a game");
        choose("strength", Strength.BEGINNER);
        choose("side", Side.BLACK);
        desk.click("Start a new game");
        desk.awaitText("Your turn");
        moveAndAwaitReply();
        Position left = onBoard();
        desk.restart().click("Go on with the last game");
        desk.awaitText("Your turn");
        assertThat(onBoard()).isEqualTo(left);
        desk.press("ctrl I");
        desk.awaitText("Your turn: try ");

        desk.click("Back to the study");
        desk.click("Discard");
        assertThat(KeptGame.read(desk.workbench().settings())).isEmpty();
    }

    private void followHint() {
        desk.click("Hint");
        desk.awaitText("Your turn: try ");
        String words = desk.get(desk.find(JTextArea.class, "sparState")::getText);
        desk.play(words.substring(words.lastIndexOf(' ') + 1));
    }
}
