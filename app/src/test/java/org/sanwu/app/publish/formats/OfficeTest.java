package org.sanwu.app.publish.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.apache.poi.xslf.usermodel.XMLSlideShow;
import org.apache.poi.xslf.usermodel.XSLFPictureShape;
import org.apache.poi.xslf.usermodel.XSLFSlide;
import org.apache.poi.xslf.usermodel.XSLFTextShape;
import org.apache.poi.xwpf.extractor.XWPFWordExtractor;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.apache.poi.xwpf.usermodel.XWPFParagraph;
import org.apache.poi.xwpf.usermodel.XWPFPictureData;
import org.apache.poi.xwpf.usermodel.XWPFRun;
import org.apache.poi.xwpf.usermodel.XWPFTableCell;
import org.junit.jupiter.api.Test;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.app.publish.Edition.Copy;
import org.sanwu.app.publish.SampleLesson;
import org.sanwu.app.text.Language;

class OfficeTest {
    private static final String MARKUP = "</w:t></a:t> & <b>{0}</b>";

    private static ByteArrayInputStream export(Format format, Study study, Copy copy, Language language) {
        return new ByteArrayInputStream(
                format.bytes(study, SampleLesson.edition(copy, language), SmallTables.values()));
    }

    private static Study saying(String comment) {
        return Study.of(
                MARKUP + "\u0001",
                Chapter.of(MARKUP, Game.WUFU.rules().start())
                        .annotate(MovePath.ROOT, notes -> notes.withAfter(comment)));
    }

    private static String text(XSLFSlide slide) {
        return slide.getShapes().stream()
                .filter(XSLFTextShape.class::isInstance)
                .map(shape -> ((XSLFTextShape) shape).getText())
                .collect(Collectors.joining("\n"));
    }

    @Test
    void anAnswerIsOnTheSlideAfterItsQuestion() throws IOException {
        try (XMLSlideShow show =
                new XMLSlideShow(export(Format.PPTX, SampleLesson.study(), Copy.TEACHER, Language.ENGLISH))) {
            List<XSLFSlide> slides = show.getSlides();
            List<String> titles = slides.stream().map(XSLFSlide::getTitle).toList();
            for (int question = 1; question <= 4; question++)
                assertThat(titles).containsSequence("Question " + question, "Question " + question + ": the answer");
            int first = titles.indexOf("Question 1");

            assertThat(text(slides.get(first)))
                    .contains("How does White take a stone?", "One threat is left.")
                    .doesNotContain("d3");
            assertThat(text(slides.get(first + 1)))
                    .contains("Answer: place a stone on d3 and turn d5, f2 or g4 grey.", "The line is complete.");
            assertThat(text(slides.get(titles.indexOf("Question 2"))))
                    .contains("白方怎样获胜？", "<script>alert(1)</script> a board (board.png)");
            assertThat(slides.get(first).getNotes().getTextParagraphs().toString())
                    .contains("Answer: place a stone on d3");
            assertThat(titles).containsSequence("Question 1: the answer", "Question 1: a wrong move");
            assertThat(text(slides.get(0))).as("the description").contains("A short lesson on threats");
            XSLFPictureShape diagram =
                    (XSLFPictureShape) slides.get(first).getShapes().get(2);
            assertThat(new String(diagram.getSvgImage().getData(), StandardCharsets.UTF_8))
                    .startsWith("<svg");
            assertThat(ImageIO.read(diagram.getPictureData().getInputStream()).getWidth())
                    .isGreaterThanOrEqualTo(720);
        }
    }

    @Test
    void aLongCommentGoesOnOverSlidesAndLosesNoWord() throws IOException {
        String comment = IntStream.range(0, 300).mapToObj(i -> "word" + i).collect(Collectors.joining(" "));
        try (XMLSlideShow show =
                new XMLSlideShow(export(Format.PPTX, saying(comment), Copy.TEACHER, Language.ENGLISH))) {
            List<String> bodies = show.getSlides().stream()
                    .skip(1)
                    .map(slide -> slide.getPlaceholder(1).getText().strip())
                    .toList();

            assertThat(show.getSlides().get(0).getPlaceholder(0).getText()).isEqualTo(MARKUP);
            assertThat(bodies).hasSizeGreaterThan(3).allMatch(body -> body.length() < 700);
            assertThat(String.join(" ", bodies).replaceAll("\\s+", " ")).isEqualTo(comment);
        }
    }

    @Test
    void thePupilsWordFileHasItsSolutionsLastAndTheWrongMoveBesideTheRightOne() throws IOException {
        try (XWPFDocument document =
                new XWPFDocument(export(Format.DOCX, SampleLesson.study(), Copy.PUPIL, Language.CHINESE))) {
            String[] halves = new XWPFWordExtractor(document).getText().split("\n答案\n", -1);

            assertThat(halves).hasSize(2);
            assertThat(halves[0])
                    .containsSubsequence("学生用本", "第 1 题", "白方怎样获胜？", "第 4 题")
                    .doesNotContain("答案", "g7-d7");
            assertThat(halves[1]).containsSubsequence("在 d3 落子，压住 d5、f2 或 g4", "Quietly closing in.", "从 b3 走到 a3");
            assertThat(document.getParagraphs())
                    .filteredOn(paragraph -> "Heading1".equals(paragraph.getStyle()))
                    .map(XWPFParagraph::getText)
                    .containsExactly("1  Two in a row", "2  Three against three 残局", "后续题", "答案");
            assertThat(document.getTables())
                    .map(table -> table.getRow(0).getTableCells().stream()
                            .map(XWPFTableCell::getText)
                            .toList())
                    .anyMatch(cells -> cells.get(0).contains("正解 1. g7-d7!")
                            && cells.get(1).contains("错着 1. b6-a7?"));
            assertThat(document.getAllPackagePictures())
                    .map(XWPFPictureData::suggestFileExtension)
                    .contains("svg", "png");
            assertThat(document.getDocument().validate()).isTrue();
            assertThat(document.getStyles().getCtStyles().validate()).isTrue();
        }
    }

    @Test
    void markdownBecomesWordsOwnFormattingAndTagsStayText() throws IOException {
        String comment = MARKUP
                + " \u0001😀 **bold** *slanted*\n\n1. first\n2. second\n   - inner\n\n| a | b |\n|---|---|\n| 1 | 2 |\n\n> quoted\n\n```\none\ntwo\n```";
        Study study = saying(comment);
        study = study.with(study.chapters().get(0).add(MovePath.ROOT, Notation.move(Board.GRID, "c3")));
        try (XWPFDocument document = new XWPFDocument(export(Format.DOCX, study, Copy.TEACHER, Language.ENGLISH))) {
            List<XWPFParagraph> paragraphs = document.getParagraphs().subList(3, 11);

            assertThat(paragraphs)
                    .map(paragraph -> paragraph.getText().strip())
                    .containsExactly(
                            MARKUP + " 😀 bold slanted",
                            "first",
                            "second",
                            "inner",
                            "a\tb",
                            "1\t2",
                            "quoted",
                            "one\ntwo");
            assertThat(paragraphs.get(0).getRuns())
                    .filteredOn(XWPFRun::isBold)
                    .map(XWPFRun::text)
                    .containsExactly("bold");
            assertThat(paragraphs.subList(1, 4))
                    .map(XWPFParagraph::getNumFmt)
                    .containsExactly("decimal", "decimal", "bullet");
            assertThat(paragraphs.get(1).getNumID()).isEqualTo(paragraphs.get(2).getNumID());
            assertThat(document.getDocument().validate()).isTrue();
        }
    }
}
