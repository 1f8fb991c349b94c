package org.sanwu.app.window.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.library.StoredStudy;
import org.sanwu.db.library.StudyLibrary;

class ManuscriptTest {
    private final Study blank =
            Study.of("Openings", Chapter.of("", Game.MORRIS.rules().start()));
    private DataFolder folder;
    private StudyLibrary library;

    @BeforeEach
    void open(@TempDir Path home) {
        folder = DataFolder.open(home);
        library = StudyLibrary.of(folder);
    }

    @AfterEach
    void close() {
        folder.close();
    }

    private static Study play(Study study, String line) {
        return study.with(study.chapters()
                .get(0)
                .addLine(MovePath.ROOT, MovePath.parse(Board.RINGS, line).moves()));
    }

    @Test
    void aStudyEntersTheLibraryWithItsFirstEdit() {
        Manuscript manuscript = new Manuscript(blank);
        manuscript.exchange(library);
        assertThat(library.list()).isEmpty();

        manuscript.edited(play(blank, "d6"));
        manuscript.exchange(library);
        assertThat(manuscript.isDirty()).isFalse();
        manuscript.edited(blank);
        assertThat(manuscript.isDirty()).isTrue();
        manuscript.exchange(library);
        assertThat(library.load(manuscript.id().orElseThrow()).study()).isEqualTo(blank);
    }

    @Test
    void changesFromElsewhereSurviveEditsMadeBeforeTheWindowHasSeenThem() {
        StoredStudy stored = library.add(blank);
        Manuscript manuscript = new Manuscript(stored);
        library.save(stored, blank.withTitle("Renamed"));

        manuscript.edited(play(blank, "d6"));
        assertThat(manuscript.exchange(library).newer()).isPresent();
        manuscript.edited(play(blank, "d6 d2"));
        StoredStudy newer = manuscript.exchange(library).newer().orElseThrow();
        assertThat(newer.study()).isEqualTo(play(blank, "d6 d2").withTitle("Renamed"));

        manuscript.adopt(newer);
        assertThat(manuscript.exchange(library))
                .isEqualTo(new Manuscript.Reply(newer.study(), Optional.empty(), false));
        library.moveToBin(stored.id());
        assertThat(manuscript.exchange(library).gone()).isTrue();
    }
}
