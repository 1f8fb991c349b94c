package org.sanwu.app.publish;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.analysis.work.AtomicFile;
import org.sanwu.puzzles.lesson.marks.Lesson;

/** The kinds of file that a lesson is exported to. */
public enum Format {
    PDF,
    HTML,
    PGN;

    /** The format that a file's name asks for; throws a {@link PublishFault}. */
    public static Format of(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT).replaceFirst("\\.htm$", ".html");
        return Arrays.stream(values())
                .filter(format -> name.endsWith("." + format.extension()))
                .findFirst()
                .orElseThrow(() -> PublishFault.UNKNOWN_FORMAT.exception(file));
    }

    public String extension() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Writes the file whole or not at all. Of the edition, a web page takes only the language and PGN nothing. */
    public void write(Study study, Edition edition, Path file, Values values) {
        Lesson lesson = Lesson.of(study);
        // Made before the file is begun, so that a killed export leaves no stray half of one.
        byte[] bytes = switch (this) {
            case PDF -> Pdf.of(lesson, edition, values);
            case HTML -> WebPage.of(lesson, edition.language(), values).getBytes(StandardCharsets.UTF_8);
            case PGN -> Pgn.write(study).getBytes(StandardCharsets.UTF_8);
        };
        AtomicFile.write(file, out -> out.write(bytes));
    }
}
