package org.sanwu.puzzles.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.db.home.DataFolder;
import org.sanwu.puzzles.puzzle.Theme;

class PupilsTest {
    @TempDir
    Path home;

    @Test
    void eachPupilKeepsAHistoryAcrossRestarts() {
        PuzzleAttempt attempt =
                Logbook.EMPTY.attempt(CoachTest.puzzle(2, 1200, Theme.SQUARE), Grade.MISSED, Instant.ofEpochSecond(99));
        Pupil first;
        Pupil mei;
        try (DataFolder folder = DataFolder.open(home)) {
            Pupils pupils = new Pupils(folder.database());
            first = pupils.current();
            mei = pupils.add("  小梅\t'; -- ");
            assertThat(pupils.current()).isEqualTo(first);
            pupils.choose(mei);
            pupils.save(mei, attempt);
            pupils.save(mei, attempt.corrected());

            assertThatThrownBy(() -> pupils.rename(first, mei.name())).hasMessageContaining("NAME_TAKEN");
            assertThatThrownBy(() -> pupils.add("\u3000")).hasMessageContaining("NAME_EMPTY");
            assertThatThrownBy(() -> pupils.add("n".repeat(41))).hasMessageContaining("NAME_TOO_LONG");
        }
        try (DataFolder folder = DataFolder.open(home)) {
            Pupils pupils = new Pupils(folder.database());
            assertThat(pupils.current()).isEqualTo(new Pupil(mei.id(), "小梅 '; --"));
            assertThat(pupils.history(mei).attempts()).containsExactly(attempt.corrected());
            assertThat(pupils.history(first)).isEqualTo(Logbook.EMPTY);

            pupils.delete(mei);
            assertThat(pupils.all()).containsExactly(first);
            assertThat(pupils.history(mei)).isEqualTo(Logbook.EMPTY);
        }
    }
}
