package org.sanwu.app.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.studies.pgn.Binder;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.records.Reading;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.work.AtomicFile;
import org.sanwu.analysis.work.FileFault;
import org.sanwu.app.publish.ChapterChoice;
import org.sanwu.app.publish.Edition;
import org.sanwu.app.publish.PageLayout;
import org.sanwu.app.publish.PublishFault;
import org.sanwu.app.publish.formats.Format;
import org.sanwu.app.text.Language;
import org.sanwu.app.text.PuzzleWords;
import org.sanwu.app.text.Text;
import org.sanwu.db.library.StudyLibrary;
import org.sanwu.puzzles.course.Course;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.sets.PuzzleLibrary;
import org.sanwu.puzzles.sets.PuzzlePgn;
import org.sanwu.puzzles.sets.PuzzleSet;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export")
final class ExportCommand extends SanwuCommand {
    @Parameters(paramLabel = "FILE_OR_ID", descriptionKey = "source")
    String source = "";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            required = true)
    Path output = Path.of("");

    @Option(names = "--pupil")
    boolean pupil;

    @Option(names = "--worksheet")
    boolean worksheet;

    @Option(names = "--chapters", paramLabel = "1-3,5")
    @Nullable
    String chapters;

    @Option(names = "--no-solutions")
    boolean noSolutions;

    @Option(names = "--no-hints")
    boolean noHints;

    @Option(names = "--per-row", paramLabel = "1-3")
    @Nullable
    Integer perRow;

    @Option(names = "--diagram-size", paramLabel = "small|medium|large")
    PageLayout.@Nullable Size diagramSize;

    @Option(names = "--large-type")
    boolean largeType;

    @Option(names = "--letter")
    boolean letter;

    @Option(names = "--photocopy")
    boolean photocopy;

    @Option(names = "--language", paramLabel = "en|zh")
    @Nullable
    String language;

    @Mixin
    RecordInput input = new RecordInput();

    @Override
    int run() {
        Format format = Format.of(output);
        refuseOptionsOfOtherFormats(format);
        PageLayout layout = layout();
        Optional<Language> asked = Optional.ofNullable(language).map(ExportCommand::language);
        List<Study> studies = studies(asked.orElse(Text.language()));
        if (studies.isEmpty()) return BAD_INPUT;
        Study study = Binder.joined(studies);
        Lesson lesson = Lesson.of(study);
        Edition edition = new Edition(
                worksheet ? Edition.Copy.WORKSHEET : pupil ? Edition.Copy.PUPIL : Edition.Copy.TEACHER,
                chapters == null ? ChapterChoice.ALL : ChapterChoice.parse(chapters, lesson),
                choices(),
                layout,
                asked.orElseGet(() -> Edition.languageOf(lesson)));
        // Written whole, the studies of a file stay apart.
        if (format == Format.PGN && chapters == null && !noSolutions) AtomicFile.write(output, Pgn.write(studies));
        else format.write(study, edition, output, values());
        if (!tsv()) tell(Text.of("publish.written", output));
        return DONE;
    }

    private PageLayout layout() {
        PageLayout usual = PageLayout.usual(worksheet);
        int across = Objects.requireNonNullElse(perRow, usual.perRow());
        CliFault.requireRange("--per-row", across, 1, PageLayout.MOST_PER_ROW);
        return new PageLayout(
                letter ? PageLayout.Paper.LETTER : PageLayout.Paper.A4,
                across,
                Objects.requireNonNullElse(diagramSize, usual.size()));
    }

    private Set<Edition.Choice> choices() {
        Set<Edition.Choice> choices = EnumSet.noneOf(Edition.Choice.class);
        if (noSolutions) choices.add(Edition.Choice.NO_SOLUTIONS);
        if (noHints) choices.add(Edition.Choice.NO_HINTS);
        if (largeType) choices.add(Edition.Choice.LARGE_TYPE);
        if (photocopy) choices.add(Edition.Choice.PHOTOCOPY);
        return choices;
    }

    private void refuseOptionsOfOtherFormats(Format format) {
        // A web page is for pupils anyway; but a PGN file that still held the answers would be a trap.
        refuse(pupil, "--pupil", format, each -> each != Format.PGN);
        refuse(worksheet, "--worksheet", format, Format::isPaper);
        refuse(letter, "--letter", format, Format::isPaper);
        refuse(perRow != null, "--per-row", format, Format::isPaper);
        refuse(diagramSize != null, "--diagram-size", format, Format::isPaper);
        refuse(photocopy, "--photocopy", format, Format::isTypeset);
        refuse(largeType, "--large-type", format, Format::isTypeset);
        refuse(noHints, "--no-hints", format, Format::isTypeset);
    }

    private static void refuse(boolean given, String option, Format format, Predicate<Format> suits) {
        if (given && !suits.test(format))
            throw PublishFault.NOT_FOR_FORMAT.exception(
                    option,
                    Stream.of(Format.values())
                            .filter(suits)
                            .map(each -> "." + each.extension())
                            .toList());
    }

    private static Language language(String tag) {
        if (!tag.matches("(?i)(en|zh)([-_].*)?")) throw PublishFault.UNKNOWN_LANGUAGE.exception(Typing.excerpt(tag));
        return Language.of(tag);
    }

    /** Nothing if a file has a game that cannot be read, which has then been reported. */
    private List<Study> studies(Language courseLanguage) {
        Optional<Course> course = Course.named(source);
        if (course.isPresent()) return List.of(course.get().load(courseLanguage.locale()));
        Optional<Path> file = existingFile();
        if (file.isPresent()) return read(file.get());
        if (source.matches("[0-9]{1,18}"))
            return List.of(
                    StudyLibrary.of(folder()).load(Long.parseLong(source)).study());
        PuzzleSet set = PuzzleLibrary.of(folder()).sets().stream()
                .filter(each -> each.id().equalsIgnoreCase(source))
                .findFirst()
                .orElseThrow(() -> PublishFault.NO_SUCH_LESSON.exception(
                        source, Stream.of(Course.values()).map(Course::id).toList()));
        if (set.puzzles().isEmpty()) throw PublishFault.EMPTY_SET.exception(PuzzleWords.name(set));
        return List.of(PuzzlePgn.study(PuzzleWords.name(set), set.puzzles()));
    }

    private Optional<Path> existingFile() {
        try {
            // A folder may well be named like a study's number.
            return Optional.of(Path.of(source))
                    .filter(path -> Files.exists(path) && !(Files.isDirectory(path) && source.matches("[0-9]+")));
        } catch (InvalidPathException noFileName) {
            return Optional.empty();
        }
    }

    private List<Study> read(Path file) {
        if (isOutput(file)) throw PublishFault.ONTO_INPUT.exception(output);
        Reading reading = input.read(this, file);
        if (!reading.isComplete()) return List.of();
        return (Format.of(output) == Format.PGN ? reading : reading.titledAfter(file)).studies();
    }

    private boolean isOutput(Path file) {
        try {
            return Files.exists(output) && Files.isSameFile(file, output);
        } catch (IOException e) {
            throw FileFault.CANNOT_READ.because(file, e);
        }
    }
}
