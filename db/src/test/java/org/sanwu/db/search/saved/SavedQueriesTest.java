package org.sanwu.db.search.saved;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.search.query.QueryFault;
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
            SavedQueryBackup part = new SavedQueryBackup();
            queries.add(AWKWARD);
            part.backUp(folder, backup, Monitor.NONE);
            queries.delete(AWKWARD);
            SavedQuery later = new SavedQuery(AWKWARD.name(), AWKWARD.rules(), Scope.TABLES, "depth:3");
            queries.add(later);
            assertThat(queries.all()).containsExactly(later);
            part.restore(folder, backup, Monitor.NONE);
            part.restore(folder, backup, Monitor.NONE);
            assertThat(queries.all()).containsExactly(AWKWARD, later);
        }
    }

    @ParameterizedTest
    @CsvSource({"chess|scope: tables|query: *, 9", "wufu|query: *, 8", "wufu|scope: tables, 8"})
    void aGarbledOrUnfinishedQueryIsNamed(String rest, int line, @TempDir Path backup) throws IOException {
        String text = "\uFEFFName: A|rules: wufu|scope: tables|query: *||name: B|rules: " + rest;
        Path file = Files.writeString(backup.resolve("queries.txt"), text.replace("|", "\r\n"));
        assertThat(catchThrowableOfType(FaultException.class, () -> SavedQueryBackup.read(file))
                        .fault())
                .isEqualTo(QueryFault.BAD_BACKUP.with(file, line));
    }
}
