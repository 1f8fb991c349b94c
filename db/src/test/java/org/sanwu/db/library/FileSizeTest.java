package org.sanwu.db.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.home.DataFolder;

class FileSizeTest {
    private static final Study SMALL = Pgn.read("[Rules \"morris\"] 1. a1 d1 2. g1 b2 {" + "word ".repeat(100) + "}");

    @TempDir
    Path home;

    private long size() throws IOException {
        return Files.size(home.resolve("database/sanwu.mv.db"));
    }

    @Test
    void theSpaceThatSingleWritesWasteIsGivenBackOnClosing() throws IOException {
        try (DataFolder folder = DataFolder.open(home)) {
            for (int i = 0; i < 150; i++) StudyLibrary.of(folder).add(SMALL);
        }
        assertThat(size()).isLessThan(150 * 4000);
        try (DataFolder folder = DataFolder.open(home)) {
            assertThat(StudyLibrary.of(folder).load(150).study()).isEqualTo(SMALL);
        }
    }

    @Test
    @Tag("slow")
    void tenThousandSmallStudiesStayUnderFortyMegabytes() throws IOException {
        try (DataFolder folder = DataFolder.open(home)) {
            StudyLibrary.of(folder)
                    .addAll(Stream.generate(SMALL::withNewIds).limit(10_000).toList(), Monitor.NONE, added -> {});
        }
        assertThat(size()).isLessThan(40_000_000);
    }
}
