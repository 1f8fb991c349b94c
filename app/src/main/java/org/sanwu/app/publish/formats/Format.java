package org.sanwu.app.publish.formats;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.analysis.work.AtomicFile;
import org.sanwu.app.publish.ChapterChoice;
import org.sanwu.app.publish.Edition;
import org.sanwu.app.publish.PageLayout;
import org.sanwu.app.publish.PublishFault;
import org.sanwu.app.publish.Unsolved;
import org.sanwu.app.publish.Wording;
import org.sanwu.app.publish.formats.office.SlideFile;
import org.sanwu.app.publish.formats.office.WordFile;
import org.sanwu.app.publish.formats.pdf.Pdf;
import org.sanwu.app.publish.outline.Outline;
import org.sanwu.app.publish.web.WebPage;
import org.sanwu.app.text.Language;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.lesson.marks.Lesson;

/** The kinds of file that a lesson is exported to. */
public enum Format {
    PDF,
    DOCX,
    PPTX,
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

    /** Whether it has pages, and so a {@link PageLayout} and a worksheet. */
    public boolean isPaper() {
        return this == PDF || this == DOCX;
    }

    /** Whether it is set from an {@link Outline}. The others take only an edition's language, chapters and solutions. */
    public boolean isTypeset() {
        return isPaper() || this == PPTX;
    }

    /** A name that tells the copies of one lesson apart, such as {@code Lines - Pupil’s copy - chapters 1-3.pdf}. */
    public String fileName(Lesson lesson, Edition edition) {
        Language language = edition.language();
        List<String> parts = new ArrayList<>(List.of(Typing.excerpt(new Wording(language).title(lesson))));
        if (isTypeset()) parts.add(language.describe(edition.readers()));
        if (!edition.chapters().equals(ChapterChoice.ALL))
            parts.add(language.text(
                    "publish.ofChapters", Typing.excerpt(edition.chapters().toString())));
        for (Edition.Choice choice : Edition.Choice.values()) {
            if (edition.has(choice) && (isTypeset() || choice == Edition.Choice.NO_SOLUTIONS))
                parts.add(language.describe(choice));
        }
        return String.join(" - ", parts) + "." + extension();
    }

    /** Writes the file whole or not at all. */
    public void write(Study study, Edition edition, Path file, Values values) {
        // Made before the file is begun, so that a killed export leaves no stray half of one.
        byte[] bytes = bytes(study, edition, values);
        AtomicFile.write(file, out -> out.write(bytes));
    }

    public byte[] bytes(Study study, Edition edition, Values values) {
        return switch (this) {
            case PDF -> Pdf.of(Outline.forPaper(Lesson.of(study), edition, new Judge(values)), values.monitor());
            case DOCX -> WordFile.of(Outline.forPaper(Lesson.of(study), edition, new Judge(values)), values.monitor());
            case PPTX ->
                SlideFile.of(Outline.forSlides(Lesson.of(study), edition, new Judge(values)), values.monitor());
            case HTML ->
                page(Lesson.of(edition.chapters().of(study)), edition, values).getBytes(StandardCharsets.UTF_8);
            case PGN -> record(edition.chapters().of(study), edition).getBytes(StandardCharsets.UTF_8);
        };
    }

    private static String page(Lesson lesson, Edition edition, Values values) {
        Lesson shown = edition.has(Edition.Choice.NO_SOLUTIONS)
                ? Unsolved.asText(lesson, new Wording(edition.language()))
                : lesson;
        return WebPage.of(shown, edition.language(), values);
    }

    private static String record(Study study, Edition edition) {
        return Pgn.write(edition.has(Edition.Choice.NO_SOLUTIONS) ? Unsolved.of(Lesson.of(study)) : study);
    }
}
