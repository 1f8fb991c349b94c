package org.sanwu.db.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.home.DataFolder;

class TrainingBackupTest {
    private static final String AWKWARD = "周一 \"班\" \\ {a}, [b]\n\t'; -- 😀";
    private static final SetRow SET = new SetRow("own", AWKWARD, false, 3);
    private static final PuzzleRow PUZZLE = new PuzzleRow(
            "own", "chengsan WW./.../..B/.....W/B.B/W../... w move 0 0", "win in 1", "g4-g7xc3", "", 700, "");
    private static final AttemptRow ATTEMPT = new AttemptRow(
            "a", Instant.parse("2026-03-01T12:00:00.123Z"), "p", "square", "MISSED", 987.6543210123, 290.1, 0.05999);

    @TempDir
    static Path work;

    private static Path backup;

    @BeforeAll
    static void backUp() throws IOException {
        backup = Files.createDirectory(work.resolve("backup"));
        try (DataFolder folder = DataFolder.open(work.resolve("old"))) {
            PuzzleStore puzzles = new PuzzleStore(folder.database());
            puzzles.save(SET, List.of(PUZZLE));
            puzzles.save(new SetRow("wufu", "wufu", true, 1), List.of(PUZZLE));
            PupilStore pupils = new PupilStore(folder.database());
            pupils.choose("first", AWKWARD);
            pupils.save("first", ATTEMPT);
            new TrainingBackup().backUp(folder, backup, Monitor.NONE);
        }
    }

    @Test
    void restoresWhatTheUserMadeAndASecondRunChangesNothing() {
        try (DataFolder folder = DataFolder.open(work.resolve("new"))) {
            PupilStore pupils = new PupilStore(folder.database());
            PuzzleStore puzzles = new PuzzleStore(folder.database());
            pupils.choose("first", "");
            for (int run = 0; run < 2; run++) {
                new TrainingBackup().restore(folder, backup, Monitor.NONE);

                assertThat(puzzles.sets()).containsExactly(SET);
                assertThat(puzzles.puzzles(SET.id())).containsExactly(PUZZLE);
                assertThat(pupils.names()).isEqualTo(Map.of("first", AWKWARD));
                assertThat(pupils.attempts("first")).containsExactly(ATTEMPT);
            }
        }
    }

    @Test
    void aDamagedFileIsNamedAndNothingIsRestored() throws IOException {
        String good = Files.readString(backup.resolve("training-set-puzzle.json"));
        Path damaged = Files.createDirectory(work.resolve("damaged"));
        Files.copy(backup.resolve("training-puzzle-set.json"), damaged.resolve("training-puzzle-set.json"));
        try (DataFolder folder = DataFolder.open(work.resolve("spared"))) {
            for (String text : List.of(
                    "",
                    "[1, 2]",
                    good.substring(0, good.length() / 2),
                    good.replace("g4-g7xc3", "g4-a1"),
                    good.replace("win in 1", "win in 0"),
                    good.replace("700", "\"hard\""),
                    good.replace("\"own\"", "\"nowhere\""),
                    good.replace("NOTATION", "PLACE"))) {
                Files.writeString(damaged.resolve("training-set-puzzle.json"), text);

                assertThatThrownBy(() -> new TrainingBackup().restore(folder, damaged, Monitor.NONE), text)
                        .isInstanceOf(FaultException.class)
                        .hasMessageContaining("training-set-puzzle.json");
                assertThat(new PuzzleStore(folder.database()).sets()).isEmpty();
            }
        }
    }
}
