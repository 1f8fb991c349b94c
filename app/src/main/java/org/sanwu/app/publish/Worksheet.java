package org.sanwu.app.publish;

import java.util.List;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.app.publish.Block.Ask;
import org.sanwu.app.text.Language;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.lesson.check.AnswerKey;
import org.sanwu.puzzles.lesson.marks.Lesson;

/** Sets a lesson's questions six to a page, with the answers on a page of their own at the end. */
final class Worksheet {
    private static final int ACROSS = 2;
    private static final int ON_A_PAGE = 6;
    private static final int COLUMN = 56;
    /** Millimetres: a line of a prompt, and the least width at which a diagram can still be read. */
    private static final double LINE = 4.2;

    private static final double NARROWEST = 34;

    private final Lesson lesson;
    private final Sheets sheets;
    private final Judge judge;
    private final Html out;
    private final Language language;
    private final Wording wording;

    Worksheet(Lesson lesson, Sheets sheets, Judge judge) {
        this.lesson = lesson;
        this.sheets = sheets;
        this.judge = judge;
        out = sheets.body();
        language = sheets.edition().language();
        wording = new Wording(language);
    }

    void set() {
        List<Ask> questions = new Outline(lesson, wording).questions();
        if (questions.isEmpty()) throw PublishFault.NO_QUESTIONS.exception();
        for (int first = 0; first < questions.size(); first += ON_A_PAGE)
            page(questions.subList(first, Math.min(questions.size(), first + ON_A_PAGE)));
        out.element("h2", "answers", language.text("publish.solutions"));
        for (Ask ask : questions) {
            out.open("p")
                    .element("span", "tag", String.valueOf(ask.number()))
                    .text(" "
                            + wording.solution(
                                    ask.place().position(), AnswerKey.of(ask.place(), ask.question(), judge)))
                    .close();
        }
    }

    private void page(List<Ask> questions) {
        out.open("div", "class", "sheet").open("table", "class", "head").open("tr");
        out.element("td", "title", Typing.excerpt(wording.title(lesson)));
        out.element("td", "name", language.text("publish.name"));
        out.close().close();
        for (int first = 0; first < questions.size(); first += ACROSS) {
            List<Ask> row = questions.subList(first, Math.min(questions.size(), first + ACROSS));
            double width = diagramWidth(row);
            out.open("table", "class", "puzzles").open("tr");
            for (int i = 0; i < ACROSS; i++) {
                out.open("td", "class", "puzzle");
                if (i < row.size()) puzzle(row.get(i), width);
                out.close();
            }
            out.close().close();
        }
        out.close();
    }

    /** The diagrams of a row give up as much height as its longest prompt needs. */
    private double diagramWidth(List<Ask> row) {
        double lines = row.stream()
                .mapToDouble(ask -> Paragraphs.lines(prompt(ask), COLUMN))
                .max()
                .orElseThrow();
        double height = sheets.edition().paper() == Edition.Paper.A4 ? 80 : 74;
        double aspect =
                sheets.edition().painter().height(Illustrations.of(row.get(0).place()), 1);
        return Math.max(NARROWEST, (height - LINE * Math.max(2.4, lines)) / aspect);
    }

    private void puzzle(Ask ask, double width) {
        sheets.diagram(Illustrations.of(ask.place()), width);
        out.open("div", "class", "task").markup(prompt(ask)).close();
    }

    private String prompt(Ask ask) {
        return Paragraphs.runIn(
                new Html()
                        .element("span", "tag", String.valueOf(ask.number()))
                        .text(" ")
                        .toString(),
                Markdown.html(wording.prompt(ask.question(), ask.place().position())));
    }
}
