package org.sanwu.app.window.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.studies.tree.Annotations;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Glyph;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Study;

class StudySessionTest {
    private final StudySession session =
            new StudySession(Study.of("", Chapter.of("", Game.CHENGSAN.rules().start())));

    private void play(String moves) {
        MovePath.parse(Board.RINGS, moves).moves().forEach(session::play);
    }

    @Test
    void replayingAKnownMoveOnlySelectsIt() {
        play("d6");
        session.goTo(MovePath.ROOT);
        play("d6");
        assertThat(session.place().path()).hasToString("d6");
        session.undo();
        assertThat(session.chapter().root().size()).isOne();
    }

    @Test
    void undoBringsBackTheSelection() {
        play("d6 d2 f4");
        session.editChapter(
                "delete", chapter -> chapter.delete(session.place().path().parent()));
        assertThat(session.place().path()).hasToString("d6");
        session.undo();
        assertThat(session.place().path()).hasToString("d6 d2 f4");
    }

    @Test
    void keystrokesAreOneStepUntilTheSelectionMoves() {
        play("d6");
        session.type("comment", notes -> notes.withAfter("a"));
        session.type("comment", notes -> notes.withAfter("ab"));
        session.goTo(MovePath.ROOT);
        session.type("comment", notes -> notes.withAfter("start"));
        session.undo();
        assertThat(session.chapter().top().end().annotations().after()).isEqualTo("ab");
        session.undo();
        assertThat(session.place().annotations()).isEqualTo(Annotations.NONE);
        assertThat(session.place().path()).hasToString("d6");
    }

    @Test
    void listenersHearWhatChanged() {
        List<StudySession.Change> heard = new ArrayList<>();
        session.addListener(heard::add);
        play("d6");
        session.annotate("glyph", notes -> notes.with(Glyph.GOOD));
        session.annotate("glyph", notes -> notes.with(Glyph.GOOD));
        session.goTo(MovePath.ROOT);
        assertThat(heard)
                .containsExactly(
                        new StudySession.Change(false, true, true),
                        new StudySession.Change(false, true, false),
                        new StudySession.Change(false, false, true));
    }
}
