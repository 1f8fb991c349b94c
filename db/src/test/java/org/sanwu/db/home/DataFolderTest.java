package org.sanwu.db.home;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class DataFolderTest {
    @TempDir
    Path home;

    @Test
    void livesInThePlatformsUsualPlaceUnlessToldOtherwise() {
        Path user = Path.of("u");
        assertThat(DataFolder.defaultLocation(Map.of("SANWU_HOME", "h"), "Linux", user))
                .isEqualTo(Path.of("h"));
        assertThat(DataFolder.defaultLocation(Map.of("SANWU_HOME", ""), "Linux", user))
                .isEqualTo(Path.of("u/.local/share/sanwu"));
        assertThat(DataFolder.defaultLocation(Map.of("XDG_DATA_HOME", "x"), "Linux", user))
                .isEqualTo(Path.of("x/sanwu"));
        assertThat(DataFolder.defaultLocation(Map.of(), "Mac OS X", user))
                .isEqualTo(Path.of("u/Library/Application Support/Sanwu"));
        assertThat(DataFolder.defaultLocation(Map.of("LOCALAPPDATA", "l"), "Windows 11", user))
                .isEqualTo(Path.of("l/Sanwu"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void isForItsOwnerAloneButLeavesASharedFolderItsRights() throws IOException {
        DataFolder.open(home.resolve("new")).close();
        assertThat(rights(home.resolve("new"))).isEqualTo("rwx------");

        Files.setPosixFilePermissions(home, PosixFilePermissions.fromString("rwxr-xr-x"));
        try (DataFolder folder = DataFolder.open(home)) {
            folder.database().writeJdbc(connection -> true);
        }
        assertThat(rights(home)).isEqualTo("rwxr-xr-x");
        assertThat(rights(home.resolve("database"))).isEqualTo("rwx------");
        assertThat(rights(home.resolve("backups"))).isEqualTo("rwx------");
    }

    private static String rights(Path path) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
    }

    @Test
    void aNewerFolderIsRefusedUntouched() throws IOException {
        Path format = Files.writeString(home.resolve("sanwu-format.txt"), (DataFolder.FORMAT + 1) + "\n");
        FileTime before = FileTime.fromMillis(1_000_000);
        Files.setLastModifiedTime(home, before);
        Files.setLastModifiedTime(format, before);
        assertThatThrownBy(() -> DataFolder.open(home)).hasMessageContaining("NEWER_VERSION");
        assertThat(Files.getLastModifiedTime(home)).isEqualTo(before);
        assertThat(Files.getLastModifiedTime(format)).isEqualTo(before);
    }

    @Test
    void aFileInThePlaceOfTheFolderIsNamed() throws IOException {
        Path file = Files.createFile(home.resolve("file"));
        assertThatThrownBy(() -> DataFolder.open(file))
                .hasMessageContaining("CANNOT_USE")
                .hasMessageContaining("IN_THE_WAY");
    }

    @Test
    void remembersWhereTheTablesWent() {
        try (DataFolder folder = DataFolder.open(home.resolve("a"))) {
            assertThat(folder.tablesDirectory()).isEqualTo(home.resolve("a/tables"));
            folder.setTablesDirectory(home.resolve("other disk"));
        }
        try (DataFolder folder = DataFolder.open(home.resolve("a"))) {
            assertThat(folder.tablesDirectory()).isEqualTo(home.resolve("other disk"));
        }
    }

    @Test
    void makesAServiceOnceAndClosesItBeforeWhatItUses() {
        List<String> closed = new ArrayList<>();
        try (DataFolder folder = DataFolder.open(home)) {
            AutoCloseable outer = folder.service(AutoCloseable.class, same -> {
                same.service(Closeable.class, unused -> () -> closed.add("inner"));
                return () -> closed.add("outer");
            });
            assertThat(folder.service(AutoCloseable.class, unused -> () -> closed.add("second")))
                    .isSameAs(outer);
        }
        assertThat(closed).containsExactly("outer", "inner");
    }
}
