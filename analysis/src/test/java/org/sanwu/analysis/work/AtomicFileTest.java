package org.sanwu.analysis.work;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
    @Test
    void writesUnderTheLongestNameThatASystemAllows(@TempDir Path folder) {
        Path file = folder.resolve("a".repeat(251) + ".pgn");
        AtomicFile.write(file, "first");
        AtomicFile.write(file, "second");
        assertThat(file).hasContent("second");
        assertThat(folder.toFile().list()).hasSize(1);
    }
}
