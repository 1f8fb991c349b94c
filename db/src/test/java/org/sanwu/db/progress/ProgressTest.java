package org.sanwu.db.progress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.home.DataFolder;

class ProgressTest {
    private static final Progress MADE =
            new Progress(Optional.of(new Progress.Bookmark(2, "")), Map.of("wufu one;a1", true, "wufu two", false));

    @TempDir
    Path directory;

    @Test
    void aRecordBelongsToOnePupilAndSurvivesBackup() throws IOException {
        try (DataFolder folder = DataFolder.open(directory.resolve("home"))) {
            ProgressStore store = new ProgressStore(folder.database());
            store.mark("ann", "course:wufu", new Progress.Bookmark(0, "c3 b2"));
            store.mark("ann", "course:wufu", new Progress.Bookmark(2, ""));
            store.mark("ann", "other", new Progress.Bookmark(1, "c3 b2"));
            store.solve("ann", "course:wufu", "wufu one;a1", true);
            store.solve("ann", "course:wufu", "wufu two", false);
            store.solve("ann", "course:wufu", "wufu two", true);
            assertThat(store.of("ann", "course:wufu")).isEqualTo(MADE);
            assertThat(store.of("bo", "course:wufu")).isEqualTo(Progress.NONE);

            ProgressBackup backup = new ProgressBackup();
            backup.backUp(folder, directory, Monitor.NONE);
            store.forget("ann", "course:wufu");
            store.mark("ann", "other", new Progress.Bookmark(5, "a1"));
            assertThat(store.of("ann", "course:wufu")).isEqualTo(Progress.NONE);

            Path file = directory.resolve("lesson-progress.tsv");
            Files.writeString(file, "\uFEFF" + Files.readString(file).replace("\n", "\r\n"));
            backup.restore(folder, directory, Monitor.NONE);
            backup.restore(folder, directory, Monitor.NONE);
            assertThat(store.of("ann", "course:wufu")).isEqualTo(MADE);
            assertThat(store.of("ann", "other").bookmark()).contains(new Progress.Bookmark(5, "a1"));

            Files.writeString(file, "\nann\tother\tat\tnowhere\n");
            assertThatThrownBy(() -> backup.restore(folder, directory, Monitor.NONE))
                    .isInstanceOfSatisfying(
                            FaultException.class,
                            e -> assertThat(e.fault()).isEqualTo(ProgressFault.BAD_LINE.with(file, 2)));
        }
    }
}
