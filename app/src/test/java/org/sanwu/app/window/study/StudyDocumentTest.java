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

class StudyDocumentTest {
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
        StudyDocument document = new StudyDocument(blank);
        document.exchange(library);
        assertThat(library.list()).isEmpty();

        document.edited(play(blank, "d6"));
        document.exchange(library);
        assertThat(document.isDirty()).isFalse();
        document.edited(blank);
        assertThat(document.isDirty()).isTrue();
        document.exchange(library);
        assertThat(library.load(document.id().orElseThrow()).study()).isEqualTo(blank);
    }

    @Test
    void changesFromElsewhereSurviveEditsMadeBeforeTheWindowHasSeenThem() {
        StoredStudy stored = library.add(blank);
        StudyDocument document = new StudyDocument(stored);
        library.save(stored, blank.withTitle("Renamed"));

        document.edited(play(blank, "d6"));
        assertThat(document.exchange(library).newer()).isPresent();
        document.edited(play(blank, "d6 d2"));
        StoredStudy newer = document.exchange(library).newer().orElseThrow();
        assertThat(newer.study()).isEqualTo(play(blank, "d6 d2").withTitle("Renamed"));

        document.adopt(newer);
        assertThat(document.exchange(library))
                .isEqualTo(new StudyDocument.Reply(newer.study(), Optional.empty(), false));
        library.moveToBin(stored.id());
        assertThat(document.exchange(library).gone()).isTrue();
    }
}
