package org.sanwu.app.publish.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.awt.print.PrinterException;
import java.awt.print.PrinterJob;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.publish.ChapterChoice;
import org.sanwu.app.publish.Edition;
import org.sanwu.app.publish.Edition.Copy;
import org.sanwu.app.publish.PageLayout;
import org.sanwu.app.publish.PageLayout.Paper;
import org.sanwu.app.publish.SampleLesson;
import org.sanwu.app.publish.formats.pdf.PdfPrinting;
import org.sanwu.app.text.Language;
import org.sanwu.puzzles.course.Course;
import org.sanwu.puzzles.lesson.marks.Claim;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.lesson.marks.Question;
import org.sanwu.puzzles.puzzle.Goal;

class PdfTest {
    /** One page as it is read back. */
    private record Sheet(String text, int diagrams, PDRectangle size) {}

    private static List<Sheet> print(Study study, Copy copy, Paper paper, Language language) throws IOException {
        Edition edition = new Edition(
                copy,
                ChapterChoice.ALL,
                paper == Paper.LETTER ? Set.of(Edition.Choice.PHOTOCOPY) : Set.of(),
                new PageLayout(paper, 2, PageLayout.Size.MEDIUM),
                language);
        List<Sheet> sheets = new ArrayList<>();
        try (PDDocument pdf = Loader.loadPDF(Format.PDF.bytes(study, edition, SmallTables.values()))) {
            for (PDPage page : pdf.getPages()) {
                PDResources resources = page.getResources();
                for (COSName font : resources.getFontNames())
                    assertThat(resources.getFont(font).isEmbedded()).isTrue();
                int diagrams = 0;
                for (COSName name : resources.getXObjectNames()) {
                    PDFormXObject drawing = (PDFormXObject) resources.getXObject(name);
                    assertThat(drawing.getResources().getXObjectNames())
                            .as("bitmaps")
                            .isEmpty();
                    diagrams++;
                }
                assertThat(page.getAnnotations())
                        .as("links")
                        .allMatch(link -> !link.getCOSObject().toString().contains("URI"));
                PDFTextStripper stripper = new PDFTextStripper();
                stripper.setStartPage(sheets.size() + 1);
                stripper.setEndPage(sheets.size() + 1);
                sheets.add(new Sheet(stripper.getText(pdf).replaceAll("\\s+", " "), diagrams, page.getMediaBox()));
            }
        }
        return sheets;
    }

    private static String text(List<Sheet> sheets) {
        return sheets.stream().map(Sheet::text).collect(Collectors.joining());
    }

    @Test
    void theTeachersCopyHasEachAnswerAfterItsQuestion() throws IOException {
        List<Sheet> sheets = print(SampleLesson.study(), Copy.TEACHER, Paper.A4, Language.ENGLISH);
        assertThat(sheets).hasSize(2);
        assertThat(sheets.get(0).size().getWidth()).isCloseTo(595f, within(1f));
        assertThat(sheets.stream().mapToInt(Sheet::diagrams).sum()).isEqualTo(11);
        assertThat(sheets.get(1).text()).containsPattern("成三棋 2 |2 Lines and traps");
        assertThat(text(sheets))
                .containsSubsequence(
                        "Question 1",
                        "Answer: place a stone on d3",
                        "Not 4. a1 Too slow: Black blocks. 4... d3",
                        "白方怎样获胜？",
                        "Answer: slide b6 to c5",
                        "Question 3")
                .contains("<script>alert(1)</script> a board (board.png)")
                .doesNotContain("Solutions");
    }

    @Test
    void thePupilsCopyHasItsSolutionsLast() throws IOException {
        List<Sheet> sheets = print(SampleLesson.study(), Copy.PUPIL, Paper.A4, Language.CHINESE);
        assertThat(sheets).hasSize(4);
        assertThat(text(sheets.subList(0, 2))).doesNotContain("第 3 题");
        assertThat(sheets.get(2).text()).containsSubsequence("后续题", "第 3 题（接第 2 题）");
        assertThat(text(sheets.subList(0, 3)))
                .containsSubsequence("学生用本", "第 1 题", "残局", "第 2 题", "白方怎样获胜？", "第 4 题")
                .doesNotContain("答案", "d3x", "g7-d7", "Quietly", "步胜", "Black gets time");
        assertThat(sheets.get(3).text())
                .containsSubsequence(
                        "答案", "第 1 题", "压住 d5、f2 或 g4", "第 2 题", "Quietly closing in.", "第 4 题", "从 b3 走到 a3");
    }

    @ParameterizedTest
    @EnumSource(Paper.class)
    void aWorksheetHasSixPuzzlesAPage(Paper paper) throws IOException {
        List<Chapter> puzzles = IntStream.range(0, 13)
                .mapToObj(i -> Chapter.of("", Game.WUFU.rules().start())
                        .annotate(
                                MovePath.ROOT,
                                new Question("A long prompt. ".repeat(i + 2), "", "", new Goal(Goal.Kind.TAKE, 1))
                                        ::putInto))
                .toList();
        List<Sheet> sheets = print(Study.of("Puzzles", puzzles), Copy.WORKSHEET, paper, Language.ENGLISH);
        assertThat(sheets).map(Sheet::diagrams).containsExactly(6, 6, 1, 0);
        assertThat(sheets.get(3).text()).contains("Solutions");
        assertThat(sheets.get(0).size().getHeight()).isCloseTo(paper == Paper.A4 ? 842f : 792f, within(1f));
    }

    @Test
    void noDiagramIsPartedFromItsCaption() throws IOException {
        List<Sheet> sheets = print(SampleLesson.withDiagrams(40), Copy.TEACHER, Paper.LETTER, Language.ENGLISH);
        assertThat(sheets.stream().mapToInt(Sheet::diagrams).sum()).isEqualTo(40);
        for (Sheet sheet : sheets)
            assertThat(sheet.text().split("Diagram [0-9.]+ Caption [0-9]+ 棋图\\.", -1))
                    .hasSize(sheet.diagrams() + 1);
        int second = IntStream.range(1, sheets.size())
                .filter(page -> sheets.get(page).text().contains("2 Game 2"))
                .findFirst()
                .orElseThrow();
        assertThat(sheets.get(0).text()).as("the contents").contains("2 Game 2 " + (second + 1));
    }

    @Test
    void thePagesOfACourseAreFull() throws IOException {
        Edition edition =
                new Edition(Copy.PUPIL, ChapterChoice.ALL, Set.of(), PageLayout.usual(false), Language.ENGLISH);
        byte[] bytes = Format.PDF.bytes(Course.WUFU_FIRST.load(Locale.ENGLISH), edition, SmallTables.values());
        List<Double> blanks = new ArrayList<>();
        try (PDDocument pdf = Loader.loadPDF(bytes)) {
            for (int page = 1; page < pdf.getNumberOfPages(); page++) blanks.add(blank(pdf, page));
        }
        // The last page of the lesson and that of its solutions may end anywhere.
        assertThat(blanks)
                .hasSizeGreaterThan(6)
                .filteredOn(blank -> blank > 0.2)
                .hasSizeLessThanOrEqualTo(2);
    }

    /** The share of a page's height that lies between its lowest ink and its bottom margin. */
    private static double blank(PDDocument pdf, int page) throws IOException {
        BufferedImage image = new PDFRenderer(pdf).renderImageWithDPI(page, 6);
        int foot = (int) (image.getHeight() * (1 - PageLayout.MARGIN / Paper.A4.height()));
        int lowest = IntStream.range(0, foot)
                .filter(y -> IntStream.range(0, image.getWidth()).anyMatch(x -> image.getRGB(x, y) != -1))
                .max()
                .orElse(0);
        return (double) (foot - lowest) / image.getHeight();
    }

    @Test
    void anImageInACommentIsNotRead(@TempDir Path directory) throws IOException {
        Path picture = directory.resolve("secret.png");
        ImageIO.write(new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB), "png", picture.toFile());
        String comment = "![one](%s) <img src=\"%s\"/> \u0001😀 `棋`".formatted(picture.toUri(), picture.toUri());
        Chapter chapter = Chapter.of("</h2>&", Game.WUFU.rules().start())
                .annotate(
                        MovePath.ROOT,
                        notes -> new Claim(Outcome.WIN, Proof.Length.AT_MOST, 9).putInto(notes.withAfter(comment)))
                .add(MovePath.ROOT, Notation.move(Board.GRID, "c3"));
        List<Sheet> sheets = print(Study.of("\"} <b>", chapter), Copy.TEACHER, Paper.A4, Language.ENGLISH);
        assertThat(sheets).map(Sheet::diagrams).as("only the final position").containsExactly(1);
        assertThat(text(sheets)).contains("\"} <b>", "</h2>&", "one (file:", "<img src=", "□ 棋");
    }

    @Test
    void everyPageGoesToThePrinter() throws PrinterException {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        PrinterJob job = PrinterJob.getPrinterJob();
        job.setPrintService(PrinterJob.lookupStreamPrintServices("application/postscript")[0].getPrintService(printed));
        Chapter words = Chapter.of("", Game.WUFU.rules().start())
                .annotate(MovePath.ROOT, notes -> notes.withAfter("Line\n\n".repeat(50)))
                .add(MovePath.ROOT, Notation.move(Board.GRID, "c3"));
        Edition edition = SampleLesson.edition(Copy.TEACHER, Language.ENGLISH, Edition.Choice.PHOTOCOPY);

        PdfPrinting.print(Format.PDF.bytes(Study.of("", words), edition, SmallTables.values()), job, Monitor.NONE);

        assertThat(printed.toString(StandardCharsets.ISO_8859_1))
                .contains("%%Page: 2 2")
                .doesNotContain("%%Page: 3");
    }

    @Test
    void eachCopyHasItsOwnFileName() {
        Lesson lesson = Lesson.of(SampleLesson.withDiagrams(50));
        Edition some = new Edition(
                Copy.TEACHER,
                ChapterChoice.parse("5，1 - 3", lesson),
                Set.of(Edition.Choice.NO_SOLUTIONS),
                PageLayout.usual(false),
                Language.ENGLISH);

        assertThat(Format.PDF.fileName(lesson, some))
                .isEqualTo("Many diagrams - Pupil’s copy - Chapters 1-3,5 - No solutions.pdf");
        assertThat(Stream.of(Copy.values())
                        .map(copy -> Format.PDF.fileName(lesson, SampleLesson.edition(copy, Language.CHINESE))))
                .doesNotHaveDuplicates();
    }

    @Test
    void theHeadingsSpeakTheLessonsLanguage() {
        Chapter chinese = Chapter.of("", Game.WUFU.rules().start())
                .annotate(MovePath.ROOT, notes -> notes.withAfter("白方先在 c3 落子，占据棋盘的中心，然后再向四周发展。"));
        assertThat(Edition.languageOf(Lesson.of(Study.of("", chinese)))).isEqualTo(Language.CHINESE);
        assertThat(Edition.languageOf(Lesson.of(SampleLesson.study()))).isEqualTo(Language.ENGLISH);
    }
}
