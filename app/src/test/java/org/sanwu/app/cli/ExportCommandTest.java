package org.sanwu.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.poi.extractor.ExtractorFactory;
import org.apache.poi.extractor.POITextExtractor;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.work.AtomicFile;
import org.sanwu.app.publish.SampleLesson;
import org.sanwu.app.publish.formats.Format;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.library.StudyLibrary;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.lesson.playback.Tour;

class ExportCommandTest {
    private static final String EARLIER = "an earlier file";

    @TempDir
    Path directory;

    private Path home;
    private Path source;
    private Path out;

    @BeforeEach
    void prepare() throws IOException {
        home = Cli.withSharedTables(directory.resolve("home"));
        source = Files.writeString(directory.resolve("课 lesson.pgn"), SampleLesson.pgn());
        out = Files.createDirectory(directory.resolve("out"));
    }

    private Cli export(Object from, Path to, String... options) {
        return Cli.run(
                home,
                Stream.concat(Stream.of("export", from.toString(), "-o", to.toString()), Stream.of(options))
                        .toArray(String[]::new));
    }

    private void assertOnlyTheEarlierFileIsThere(Path file) throws IOException {
        assertThat(file).hasContent(EARLIER);
        try (Stream<Path> files = Files.list(out)) {
            assertThat(files).containsExactly(file);
        }
    }

    @Test
    void writesEachFormatByItsEnding() throws IOException {
        assertThat(export(source, out.resolve("a.PDF"), "--pupil", "--letter").status())
                .isZero();
        assertThat(export(source, out.resolve("a.html"), "--language", "zh").status())
                .isZero();
        assertThat(Files.readString(out.resolve("a.PDF"), StandardCharsets.ISO_8859_1))
                .startsWith("%PDF-");
        assertThat(out.resolve("a.html")).content(StandardCharsets.UTF_8).contains("lang=\"zh-CN\"", "再试一次");
    }

    @Test
    void everyFormatTakesChaptersAndLeavesSolutionsOut() throws IOException {
        for (Format format : Format.values()) {
            Path file = out.resolve("a." + format.extension());
            assertThat(export(source, file, "--chapters", "2", "--no-solutions", "--tsv"))
                    .isEqualTo(new Cli(0, "", ""));
            assertThat(text(file, format))
                    .as(format.name())
                    .contains("白方怎样获胜？", "Aim at the top row.", "Finish the game.", "Step aside")
                    .doesNotContain(
                            "Two in a row",
                            "g7-d7",
                            "g7 to",
                            "Quietly",
                            "Black gets time",
                            "White wins",
                            "claim win",
                            "d7-a7",
                            "b3-a3",
                            "to a3");
        }
        assertThat(new Tour(Lesson.of(Pgn.read(Files.readString(out.resolve("a.pgn"))))).questions())
                .hasSize(3);
    }

    private static String text(Path file, Format format) throws IOException {
        if (!format.isTypeset()) return Files.readString(file);
        if (format == Format.PDF) {
            try (PDDocument pdf = Loader.loadPDF(file.toFile())) {
                return new PDFTextStripper().getText(pdf).replaceAll("\\s+", " ");
            }
        }
        try (POITextExtractor office = ExtractorFactory.createExtractor(file.toFile())) {
            return office.getText();
        }
    }

    @Test
    void aStudyOfTheLibraryExportsToTheSameBytesAsItsFile() {
        long id;
        try (DataFolder folder = DataFolder.open(home)) {
            id = StudyLibrary.of(folder).add(SampleLesson.study()).id();
        }
        assertThat(export(id, out.resolve("1.pgn"), "--tsv")).isEqualTo(new Cli(0, "", ""));
        export(out.resolve("1.pgn"), out.resolve("2.pgn"));
        assertThat(out.resolve("1.pgn")).hasSameBinaryContentAs(out.resolve("2.pgn"));
        assertThat(out.resolve("1.pgn")).content(StandardCharsets.UTF_8).isEqualTo(Pgn.write(SampleLesson.study()));
        assertThat(export(id + 1, out.resolve("3.pgn")).status()).isEqualTo(2);
    }

    @Test
    void aCourseComesInTheLanguageAskedFor() {
        assertThat(export("course:wufu", out.resolve("wufu.pgn"), "--language", "zh")
                        .status())
                .isZero();
        assertThat(out.resolve("wufu.pgn")).content(StandardCharsets.UTF_8).contains("五福棋");
    }

    @Test
    void aBuiltInPuzzleSetIsASourceToo() throws IOException {
        assertThat(export("morris", out.resolve("set.pgn")).status()).isZero();
        Lesson lesson = Lesson.of(Pgn.read(Files.readString(out.resolve("set.pgn"))));
        assertThat(new Tour(lesson).questions()).hasSameSizeAs(lesson.study().chapters());
    }

    @Test
    void badInputIsNamedAndNothingIsWritten() throws IOException {
        Path earlier = Files.writeString(out.resolve("a.pdf"), EARLIER);
        Path plain = Files.writeString(directory.resolve("plain.pgn"), "[Rules \"wufu\"]\n\n1. c3 *");
        Path illegal = Files.writeString(
                directory.resolve("illegal.pgn"), SampleLesson.pgn() + "\n[Rules \"wufu\"]\n\n1. c3 c3 *");
        Map<String, Cli> refusals = Map.of(
                "end its name with",
                export(source, out.resolve("a.doc")),
                "is no file",
                export("missing.pgn", earlier),
                "has none",
                export(plain, earlier, "--worksheet"),
                "c3 is occupied",
                export(illegal, earlier),
                "use en or zh",
                export(source, earlier, "--language", "fr"),
                "no chapter 3: the lesson has 2",
                export(source, earlier, "--chapters", "1-3"),
                "“2-1” names no chapters",
                export(source, earlier, "--chapters", "2-1"),
                "--worksheet applies only to .pdf, .docx;",
                export(source, out.resolve("a.pptx"), "--worksheet"),
                "--per-row",
                export(source, earlier, "--per-row", "4"),
                "--pupil applies only",
                export(source, out.resolve("a.pgn"), "--pupil"));
        refusals.forEach((words, run) -> {
            assertThat(run.err()).contains(words);
            assertThat(run.status()).isEqualTo(2);
        });
        assertOnlyTheEarlierFileIsThere(earlier);
    }

    @Test
    void anUnwritableDestinationIsAClearError() throws IOException {
        Path earlier = Files.writeString(out.resolve("a.pgn"), EARLIER);
        for (Path target : List.of(earlier.resolve("b.pgn"), out.resolve("missing/b.pgn"))) {
            Cli run = export(source, target);
            assertThat(run.status()).isEqualTo(1);
            assertThat(run.err()).startsWith("Cannot write " + target).hasLineCount(1);
        }
        assertOnlyTheEarlierFileIsThere(earlier);
    }

    /** A limit on the size of files stands in for the full disk: the write fails half way, and it needs no privilege. */
    @Test
    void aFullDestinationLeavesTheEarlierFileWhole() throws IOException, InterruptedException {
        assumeTrue(Files.isExecutable(Path.of("/bin/sh")));
        Path earlier = Files.writeString(out.resolve("a.pgn"), EARLIER);
        Path big = Files.writeString(directory.resolve("big.pgn"), Pgn.write(SampleLesson.withDiagrams(100)));
        ProcessBuilder limited = Cli.process(
                List.of("-XX:-UsePerfData", "-XX:TieredStopAtLevel=1"),
                home,
                "export",
                big.toString(),
                "-o",
                earlier.toString());
        limited.command().addAll(0, List.of("/bin/sh", "-c", "ulimit -f 8; exec \"$@\"", "sh"));
        Process process = limited.redirectErrorStream(true).start();
        String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).isEqualTo(1);
        assertThat(said).startsWith("Cannot write " + earlier).hasLineCount(1);
        assertOnlyTheEarlierFileIsThere(earlier);
    }

    @Test
    @Tag("slow")
    void aKilledExportLeavesTheEarlierFileOrTheWholeNewOne() throws IOException, InterruptedException {
        Chapter wordy = Chapter.of("", Game.WUFU.rules().start())
                .annotate(
                        MovePath.ROOT,
                        notes -> notes.withAfter("word ".repeat(4_000_000).strip()));
        Path big = Files.writeString(directory.resolve("big.pgn"), Pgn.write(wordy));
        Path target = out.resolve("a.pgn");
        int caughtWriting = 0;
        for (int round = 0; round < 4; round++) {
            Files.writeString(target, EARLIER);
            Process process = Cli.process(List.of(), home, "export", big.toString(), "-o", target.toString())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            while (process.isAlive() && partials().isEmpty()) Thread.sleep(1);
            process.destroyForcibly().waitFor();
            for (Path partial : partials()) {
                caughtWriting++;
                Files.delete(partial);
            }
            assertThat(Files.size(target) == EARLIER.length() || Files.mismatch(target, big) < 0)
                    .isTrue();
        }
        assertThat(caughtWriting).isPositive();
    }

    private List<Path> partials() throws IOException {
        try (Stream<Path> files = Files.list(out)) {
            return files.filter(file -> file.toString().endsWith(AtomicFile.PARTIAL))
                    .toList();
        }
    }
}
