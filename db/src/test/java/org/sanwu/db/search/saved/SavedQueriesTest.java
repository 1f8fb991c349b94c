package org.sanwu.db.search.saved;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.backup.Backup;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.search.query.Scope;

class SavedQueriesTest {
    private static final SavedQuery AWKWARD = new SavedQuery(
            "# 成三'); DROP TABLE named_query; --\tx",
            Notation.rules("wufu,reform-ban=1"),
            Scope.STUDIES,
            "\"a\\\"b\"\nresult:win");

    @Test
    void aRestoreAddsWhatIsMissingAndKeepsBothOfOneName(@TempDir Path home, @TempDir Path backup) {
        try (DataFolder folder = DataFolder.open(home)) {
            SavedQueries queries = new SavedQueries(folder.database());

            queries.add(AWKWARD);
            Backup.write(folder, backup, false, Monitor.NONE);
            queries.delete(AWKWARD);
            SavedQuery later = new SavedQuery(AWKWARD.name(), AWKWARD.rules(), Scope.TABLES, "depth:3");
            queries.add(later);
            assertThat(queries.all()).containsExactly(later);
            Backup.restore(folder, backup, Monitor.NONE);
            Backup.restore(folder, backup, Monitor.NONE);
            assertThat(queries.all()).containsExactly(AWKWARD, later);
        }
    }
}
