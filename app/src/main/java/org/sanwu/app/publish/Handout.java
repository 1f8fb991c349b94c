package org.sanwu.app.publish;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.app.publish.Block.Ask;
import org.sanwu.app.publish.Block.Heading;
import org.sanwu.app.publish.Block.Paragraph;
import org.sanwu.app.publish.Block.Picture;
import org.sanwu.app.text.Language;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.lesson.check.AnswerKey;
import org.sanwu.puzzles.lesson.marks.Figure;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.lesson.marks.Question;

/** Sets the teacher's or the pupil's copy. Each diagram stands at the right of the text that begins from it. */
final class Handout {
    private static final double DIAGRAM_WIDTH = 56;
    /** Letters in a line beside a diagram, and the most lines that go there; the rest runs across the page. */
    private static final int COLUMN = 60;

    private static final int LINES_BESIDE = 17;
    private static final int LEAST_LINES_AT_FOOT = 4;
    private static final int LEAST_FOR_CONTENTS = 4;

    private final Lesson lesson;
    private final Sheets sheets;
    private final Html out;
    private final Language language;
    private final Wording wording;
    private final Outline outline;
    private final Judge judge;
    private final boolean forPupil;

    Handout(Lesson lesson, Sheets sheets, Judge judge) {
        this.lesson = lesson;
        this.sheets = sheets;
        this.judge = judge;
        out = sheets.body();
        language = sheets.edition().language();
        wording = new Wording(language);
        outline = new Outline(lesson, wording);
        forPupil = sheets.edition().copy() == Edition.Copy.PUPIL;
    }

    void set() {
        boolean solutionsLast = forPupil && !outline.questions().isEmpty();
        front(solutionsLast);
        flow(forPupil ? outline.withoutSolutions() : outline.all(), "");
        if (solutionsLast) solutions();
    }

    private void front(boolean solutionsLast) {
        List<Lesson.Section> sections = lesson.sections();
        boolean cover = sections.size() >= LEAST_FOR_CONTENTS;
        List<Game> games = lesson.study().chapters().stream()
                .map(chapter -> chapter.rules().game())
                .distinct()
                .toList();
        out.open("div", "class", cover ? "front cover" : "front")
                .element(
                        "p",
                        "kind",
                        language.text("publish.kind", games, sheets.edition().copy()))
                .element("h1", "title", wording.title(lesson))
                .open("div", "class", "description")
                .markup(Markdown.html(lesson.description()))
                .close();
        if (cover) {
            out.element("h4", "contents", language.text("publish.contents"));
            for (Lesson.Section section : sections)
                contentsLine(String.valueOf(section.number()), wording.title(section), "section" + section.number());
            if (solutionsLast) contentsLine("", language.text("publish.solutions"), "solutions");
        }
        out.close();
    }

    private void contentsLine(String number, String title, String id) {
        out.open("table", "class", "entry").open("tr");
        out.element("td", "number", number);
        out.open("td").open("a", "href", "#" + id).text(title).close().close();
        out.open("td", "class", "page").open("a", "href", "#" + id).close().close();
        out.close().close();
    }

    private void solutions() {
        String title = language.text("publish.solutions");
        sheets.bookmark(title, "solutions");
        out.open("h2", "id", "solutions", "class", "solutions").text(title).close();
        for (Ask ask : outline.questions()) {
            Html head = new Html()
                    .open("p", "class", "solved")
                    .element("span", "tag", language.text("publish.question", ask.number()))
                    .text(" ")
                    .markup(answerLine(ask))
                    .close();
            flow(outline.solution(ask), head.toString());
            out.markup(otherwise(ask));
        }
    }

    /** Sets blocks in order. Headings, and the markup that opens the run, stay on the page of what follows them. */
    private void flow(List<Block> blocks, String opening) {
        Deque<Block> rest = new ArrayDeque<>(blocks);
        StringBuilder heads = new StringBuilder(opening);
        while (!rest.isEmpty()) {
            Block block = rest.pop();
            if (block instanceof Heading heading) {
                heads.append(heading(heading));
                continue;
            }
            if (block instanceof Paragraph paragraph && leadsIn(heads, paragraph) && !rest.isEmpty()) {
                heads.append(Paragraphs.html(paragraph));
                continue;
            }
            boolean keep = heads.length() > 0 || !(block instanceof Paragraph);
            out.open("div", "class", keep ? "together" : "loose").markup(heads.toString());
            heads.setLength(0);
            if (block instanceof Paragraph paragraph) out.markup(Paragraphs.html(paragraph));
            else if (block instanceof Picture picture) picture(picture, rest);
            else if (block instanceof Ask ask) question(ask, rest);
            out.close();
        }
        out.markup(heads.toString());
    }

    /** Whether the paragraph is a heading itself, or too little to stand under one at the foot of a page. */
    private static boolean leadsIn(CharSequence heads, Paragraph paragraph) {
        return paragraph.markup().startsWith("<h4>")
                || (heads.length() > 0
                        && Paragraphs.lines(heads + paragraph.markup(), 2 * COLUMN) < LEAST_LINES_AT_FOOT);
    }

    private String heading(Heading heading) {
        if (heading.title().isBlank()) return "";
        if (heading.number() == 0)
            return new Html().element("h3", "part", heading.title()).toString();
        String id = "section" + heading.number();
        sheets.bookmark(heading.title(), id);
        return new Html()
                .open("h2", "id", id)
                .element("span", "number", String.valueOf(heading.number()))
                .text(" " + heading.title())
                .close()
                .toString();
    }

    private void picture(Picture picture, Deque<Block> rest) {
        String name = language.text("publish.diagram", picture.number());
        String caption = Paragraphs.runIn(
                new Html().element("span", "tag", name).text(" ").toString(), caption(picture.place()));
        String text = beside("", rest, LINES_BESIDE);
        // With no text to stand beside it, the caption takes that place.
        if (text.isEmpty()) row("passage", caption, picture.place(), "");
        else row("passage", text, picture.place(), caption);
    }

    private void question(Ask ask, Deque<Block> rest) {
        Question question = ask.question();
        Html text = new Html()
                .element("p", "asks", language.text("publish.question", ask.number()))
                .markup(Paragraphs.html(ask.lead()))
                .open("div", "class", "prompt")
                .markup(Markdown.html(wording.prompt(question, ask.place().position())))
                .close();
        String hint = Paragraphs.labelled("aside", language.text("publish.hint"), question.hint());
        String all = forPupil
                ? text + "<div class=\"rule\"></div><div class=\"rule last\"></div>" + hint
                : beside(text + hint + "<p class=\"answer\">" + answerLine(ask) + "</p>", rest, 2 * LINES_BESIDE)
                        + otherwise(ask);
        row("passage question", all, ask.place(), caption(ask.place()));
    }

    private String answerLine(Ask ask) {
        Html line = new Html()
                .element(
                        "span",
                        "key",
                        wording.solution(ask.place().position(), AnswerKey.of(ask.place(), ask.question(), judge)));
        String claims = wording.claims(ask.place());
        return (claims.isEmpty() ? line : line.text(" ").element("span", "claim", claims)).toString();
    }

    private String otherwise(Ask ask) {
        return Paragraphs.labelled(
                "aside", language.text("publish.otherwise"), ask.question().otherwise());
    }

    private static String caption(Place place) {
        return Markdown.html(Figure.of(place.annotations()).map(Figure::caption).orElse(""));
    }

    /** The text, and as many of the paragraphs that come next as fit beside a diagram. */
    private static String beside(String text, Deque<Block> rest, int lines) {
        StringBuilder all = new StringBuilder(text);
        while (rest.peek() instanceof Paragraph next) {
            String more = Paragraphs.html(next);
            int room = all.length() == 0 ? 2 * LINES_BESIDE : lines;
            if (Paragraphs.lines(all + more, COLUMN) > room) break;
            all.append(more);
            rest.pop();
        }
        return all.toString();
    }

    private void row(String styleClass, String text, Place place, String caption) {
        out.open("table", "class", styleClass).open("tr");
        out.open("td", "class", "text").markup(text).close();
        out.open("td", "class", "figure");
        sheets.diagram(Illustrations.of(place), DIAGRAM_WIDTH);
        out.open("div", "class", "caption").markup(caption).close();
        out.close().close().close();
    }
}
