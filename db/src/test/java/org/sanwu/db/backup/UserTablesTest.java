package org.sanwu.db.backup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sanwu.db.schema.Tables.LAST_WRITE;
import static org.sanwu.db.schema.Tables.STUDY;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jooq.DSLContext;
import org.jooq.Record;
import org.jooq.SQLDialect;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.training.AttemptRow;
import org.sanwu.db.training.PupilStore;
import org.sanwu.db.training.PuzzleRow;
import org.sanwu.db.training.PuzzleStore;
import org.sanwu.db.training.SetRow;

class UserTablesTest {
    private static final String AWKWARD = "周一 \"班\" \\ {a}, [b]\n\t\u0001'; -- 😀";
    private static final SetRow SET = new SetRow("own", AWKWARD, false, Long.MAX_VALUE - 1);
    private static final PuzzleRow PUZZLE =
            new PuzzleRow("chengsan WW./.../..B/.....W/B.B/W../... w move 0 0", "win in 1", "g4-g7xc3", "", 700, "");
    private static final AttemptRow ATTEMPT = new AttemptRow(
            "a", Instant.parse("2026-03-01T12:00:00.123Z"), "p", "square", "MISSED", 987.6543210123, 290.1, 0.05999);
    private static final Set<Class<?>> TYPES = Set.of(
            String.class,
            Boolean.class,
            Integer.class,
            Long.class,
            Double.class,
            OffsetDateTime.class,
            LocalDate.class);

    @TempDir
    static Path work;

    private static Path backup;

    @BeforeAll
    static void backUp() {
        backup = work.resolve("backup");
        try (DataFolder folder = DataFolder.open(work.resolve("old"))) {
            PuzzleStore puzzles = new PuzzleStore(folder.database());
            puzzles.save(SET, List.of(PUZZLE));
            puzzles.save(new SetRow("wufu", "wufu", true, 1), List.of(PUZZLE));
            PupilStore pupils = new PupilStore(folder.database());
            pupils.choose("first", AWKWARD);
            pupils.save("first", ATTEMPT);
            Backup.write(folder, backup, false, Monitor.NONE);
        }
    }

    @Test
    void everyTableIsFitForABackupOrDeclaredRebuildable() {
        for (Table<?> table : UserTables.all()) {
            String advice = table.getName() + " (or COMMENT ON TABLE ... IS 'rebuildable')";
            assertThat(table.getPrimaryKey()).as("a primary key for " + advice).isNotNull();
            assertThat(table.getIdentity())
                    .as("a key that is unique across data folders for " + advice)
                    .isNull();
            assertThat(table.fields())
                    .as("types that JSON keeps for " + advice)
                    .allMatch(column -> TYPES.contains(column.getType()));
            assertThat(table.getReferences())
                    .as("references only to what is restored unchanged, such as study_key, for " + advice)
                    .allMatch(link -> UserTables.all().contains(link.getKey().getTable())
                            || link.getKeyFields().equals(List.of(STUDY.STUDY_KEY)));
        }
    }

    @Test
    void theLibraryHasNoColumnThatItsBackupLeavesOut() {
        assertThat(Studies.TABLES.stream()
                        .mapToInt(table -> table.fields().length)
                        .sum())
                .as("a new column must follow from the PGN, or be carried by Studies; then raise this number")
                .isEqualTo(24);
    }

    @Test
    void restoresWhatTheUserMadeAndASecondRunChangesNothing() {
        try (DataFolder folder = DataFolder.open(work.resolve("new"))) {
            PupilStore pupils = new PupilStore(folder.database());
            PuzzleStore puzzles = new PuzzleStore(folder.database());
            pupils.choose("first", "");
            assertThatThrownBy(() -> Backup.write(folder, backup, false, Monitor.NONE))
                    .hasMessageContaining("WOULD_LOSE")
                    .hasMessageContaining(", 0, 2");
            for (int run = 0; run < 2; run++) {
                Backup.restore(folder, backup, Monitor.NONE);
                assertThat(puzzles.sets()).containsExactly(SET);
                assertThat(puzzles.puzzles(SET.id())).containsExactly(PUZZLE);
                assertThat(pupils.names()).isEqualTo(Map.of("first", AWKWARD));
                assertThat(pupils.attempts("first")).containsExactly(ATTEMPT);
            }
            Backup.write(folder, backup, false, Monitor.NONE);
        }
    }

    @Test
    void workGoesToThePupilOfItsNameAndNeverToAnotherFirstProfile() {
        Path ofClass = work.resolve("class");
        try (DataFolder school = DataFolder.open(work.resolve("school"));
                DataFolder home = DataFolder.open(work.resolve("home"))) {
            PupilStore before = new PupilStore(school.database());
            before.put("first", "Ann");
            before.put("bo", "Bo Li");
            before.save("first", ATTEMPT);
            before.save("bo", new AttemptRow("b", ATTEMPT.at(), "p", "", "SOLVED", 900, 200, 0.06));
            Backup.write(school, ofClass, false, Monitor.NONE);

            PupilStore pupils = new PupilStore(home.database());
            pupils.put("first", "Cy");
            pupils.put("typed", "bo li");
            for (int run = 0; run < 2; run++) {
                Backup.restore(home, ofClass, Monitor.NONE);
                assertThat(pupils.names().values()).containsExactlyInAnyOrder("Ann", "bo li", "Cy");
                pupils.names()
                        .forEach((id, name) -> assertThat(pupils.attempts(id)).hasSize(name.equals("Cy") ? 0 : 1));
            }

            before.put("first", "Ann Lee");
            Backup.restore(school, ofClass, Monitor.NONE);
            assertThat(before.names().values()).containsExactlyInAnyOrder("Ann Lee", "Bo Li");
            // Nothing is lacking, so it may be replaced unasked.
            Backup.write(home, ofClass, false, Monitor.NONE);
        }
    }

    @Test
    void aColumnThatABackupLacksTakesItsDefault() throws IOException {
        Path file = Files.writeString(work.resolve("rows.json"), "[{\"MARK\": 7}]");
        DSLContext sql = DSL.using(SQLDialect.H2);
        Record row = JsonRows.read(file).get(0).into(sql, LAST_WRITE);
        assertThat(sql.renderInlined(sql.insertInto(LAST_WRITE).set(row))).endsWith("(\"MARK\") values (7)");
    }

    @Test
    void aDamagedFileIsNamedAndNothingIsRestored() throws IOException {
        String good = Files.readString(backup.resolve("set-puzzle.json"));
        Path damaged = Files.createDirectory(work.resolve("damaged"));
        Files.copy(backup.resolve("puzzle-set.json"), damaged.resolve("puzzle-set.json"));
        Files.writeString(damaged.resolve(Manifest.FILE), "Sanwu backup 2\npuzzle-set.json\nset-puzzle.json\n");
        try (DataFolder folder = DataFolder.open(work.resolve("spared"))) {
            for (String text : List.of(
                    "",
                    "[1, 2]",
                    good.substring(0, good.length() / 2),
                    good.replace("g4-g7xc3", "g4-a1"),
                    good.replace("win in 1", "win in 0"),
                    good.replace("700", "\"hard\""),
                    good.replace("\"RATING\": 700,", ""),
                    good.replace("\"own\"", "\"nowhere\""),
                    good.replace("NOTATION", "PLACE"))) {
                Files.writeString(damaged.resolve("set-puzzle.json"), text);
                assertThatThrownBy(() -> Backup.restore(folder, damaged, Monitor.NONE), text)
                        .isInstanceOf(FaultException.class)
                        .hasMessageContaining("set-puzzle.json");
                assertThat(new PuzzleStore(folder.database()).sets()).isEmpty();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "queries.txt, \uFEFFName: A|rules: wufu|scope: tables|query: *||name: B|rules: chess|scope: tables|query: *, 9",
        "queries.txt, name: B|rules: wufu|query: *, 3",
        "queries.txt, name: B|rules: wufu|scope: tables, 3",
        "lesson-progress.tsv, |ann\tother\tat\tnowhere, 2",
        "studies.tsv, 1.pgn\t1\tkey\tyesterday\ttoday\tfalse\tid, 1"
    })
    void aGarbledLineOfFormatOneIsNamed(String name, String text, int line, @TempDir Path old) throws IOException {
        Path file = Files.writeString(old.resolve(name), text.replace("|", "\r\n"));
        Files.writeString(old.resolve(Manifest.FILE), "Sanwu backup 1\n" + name);
        try (DataFolder folder = DataFolder.open(work.resolve("spared"))) {
            assertThatThrownBy(() -> Backup.restore(folder, old, Monitor.NONE))
                    .hasMessageContaining(BackupFault.BAD_LINE.with(file, line).toString());
        }
    }
}
