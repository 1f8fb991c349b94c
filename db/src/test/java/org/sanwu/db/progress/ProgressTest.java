package org.sanwu.db.progress;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.backup.Backup;
import org.sanwu.db.home.DataFolder;

class ProgressTest {
    private static final Progress MADE = new Progress(
            Optional.of(new Progress.Bookmark(2, "", "wufu last")),
            Map.of("wufu one;a1", true, "wufu two", false),
            Set.of("wufu two"),
            Set.of("wufu three"));

    @TempDir
    Path directory;

    @Test
    void aRecordBelongsToOnePupilAndSurvivesBackup() {
        try (DataFolder folder = DataFolder.open(directory.resolve("home"))) {
            ProgressStore store = new ProgressStore(folder.database());
            store.mark("ann", "course:wufu", new Progress.Bookmark(0, "c3 b2", "wufu first"));
            store.mark("ann", "course:wufu", new Progress.Bookmark(2, "", "wufu last"));
            store.mark("ann", "other", new Progress.Bookmark(1, "c3 b2", "wufu first"));
            store.solve("ann", "course:wufu", "wufu one;a1", true);
            store.solve("ann", "course:wufu", "wufu two", false);
            store.solve("ann", "course:wufu", "wufu two", true);
            store.help("ann", "course:wufu", "wufu two", false);
            store.help("ann", "course:wufu", "wufu three", true);
            store.help("ann", "course:wufu", "wufu three", true);
            assertThat(store.of("ann", "course:wufu")).isEqualTo(MADE);
            assertThat(store.of("bo", "course:wufu")).isEqualTo(Progress.NONE);

            Path backup = directory.resolve("backup");
            Backup.write(folder, backup, false, Monitor.NONE);
            store.forget("ann", "course:wufu");
            store.mark("ann", "other", new Progress.Bookmark(5, "a1", ""));
            assertThat(store.of("ann", "course:wufu")).isEqualTo(Progress.NONE);

            Backup.restore(folder, backup, Monitor.NONE);
            Backup.restore(folder, backup, Monitor.NONE);
            assertThat(store.of("ann", "course:wufu")).isEqualTo(MADE);
            assertThat(store.of("ann", "other").bookmark()).contains(new Progress.Bookmark(5, "a1", ""));
        }
    }
}
