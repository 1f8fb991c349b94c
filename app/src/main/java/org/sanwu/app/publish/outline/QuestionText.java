package org.sanwu.app.publish.outline;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.app.publish.Edition;
import org.sanwu.app.publish.Html;
import org.sanwu.app.publish.Illustrations;
import org.sanwu.app.publish.Markdown;
import org.sanwu.app.publish.Wording;
import org.sanwu.app.publish.outline.Block.Panel;
import org.sanwu.app.publish.outline.Block.Paragraph;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.lesson.check.AnswerKey;
import org.sanwu.puzzles.lesson.marks.Question;

/** Words the questions of a {@link LessonWalk} and their answers. Nothing is judged unless an answer is asked for. */
record QuestionText(Edition edition, Judge judge) {
    private static final Paragraph ANSWER_LINE = new Paragraph(0, "<div class=\"rule\"></div>");

    /** The question with its hint, after a label. That is empty for a slide, which has it as its title. */
    Panel asked(Panel panel, String label) {
        String tag = Paragraphs.tag(label);
        Question question = question(panel);
        List<Paragraph> text = new ArrayList<>(panel.text());
        String prompt = Markdown.html(wording().prompt(question, panel.place().position()));
        if (text.isEmpty()) prompt = Paragraphs.runIn(tag, prompt);
        else text.set(0, new Paragraph(0, Paragraphs.runIn(tag, text.get(0).markup())));
        text.add(new Paragraph(0, "<div class=\"prompt\">" + prompt + "</div>"));
        if (!edition.has(Edition.Choice.NO_HINTS))
            text.addAll(aside(edition.language().text("publish.hint"), question.hint()));
        return panel.withText(text);
    }

    /** The question with lines for the pupil to write on. */
    Panel withLines(Panel question, int lines) {
        return with(asked(question, question.label()), Collections.nCopies(lines, ANSWER_LINE));
    }

    /** The question with its answer below it. */
    Panel withAnswer(Panel question) {
        return with(
                asked(question, question.label()),
                answer(question, AnswerKey.of(question.place(), judge), "answer", ""));
    }

    /** The answer as it opens a solution that stands apart from its question. */
    List<Paragraph> solved(Panel question) {
        return answer(question, AnswerKey.of(question.place(), judge), "solved", Paragraphs.tag(question.label()));
    }

    /**
     * The slides of a solution. The first tells the answer, beside the position after it if the lesson has that. The
     * answer and the reply to other moves are notes too: in the teacher's copy of the question's slide, which comes before.
     */
    List<Block> slides(Panel question, List<Block> solution) {
        Place place = question.place();
        AnswerKey key = AnswerKey.of(question.place(), judge);
        String label = edition.language().text("publish.answerTo", question.label());
        List<Paragraph> answer = answer(question, key, "told", "");
        List<Paragraph> text = new ArrayList<>(answer.subList(0, 1));
        List<Block> slides = new ArrayList<>();
        for (Block block : solution) {
            Panel step = (Panel) block;
            String title = Question.followsAnswer(step.place(), place)
                    ? label
                    : edition.language().text("publish.mistakeIn", question.label());
            slides.add(new Panel(Panel.Kind.ANSWER, title, step.place(), step.diagram(), step.caption(), step.text()));
        }
        if (!slides.isEmpty()
                && slides.get(0) instanceof Panel first
                && first.place().parent().path().equals(place.path())) {
            text.addAll(first.text());
            slides.set(0, first.withText(text));
        } else {
            slides.add(
                    0,
                    new Panel(Panel.Kind.ANSWER, label, place, Illustrations.answered(place, key.right()), "", text));
        }
        slides.add(edition.answersAtOnce() ? 0 : 1, new Block.Notes(answer));
        return slides;
    }

    private List<Paragraph> answer(Panel panel, AnswerKey key, String styleClass, String tag) {
        Html line = new Html()
                .open("p", "class", styleClass)
                .markup(tag)
                .element("span", "key", wording().solution(panel.place().position(), key));
        String claims = wording().claims(panel.place());
        if (!claims.isEmpty()) line.text(" ").element("span", "claim", claims);
        List<Paragraph> text =
                new ArrayList<>(List.of(new Paragraph(0, line.close().toString())));
        text.addAll(aside(
                edition.language().text("publish.otherwise"), question(panel).otherwise()));
        return text;
    }

    private static List<Paragraph> aside(String label, String markdown) {
        if (markdown.isBlank()) return List.of();
        return List.of(new Paragraph(
                0,
                "<div class=\"aside\">" + Paragraphs.runIn(Paragraphs.tag(label), Markdown.html(markdown)) + "</div>"));
    }

    private static Panel with(Panel panel, List<Paragraph> more) {
        return panel.withText(
                Stream.concat(panel.text().stream(), more.stream()).toList());
    }

    private static Question question(Panel panel) {
        return Question.at(panel.place()).orElseThrow();
    }

    private Wording wording() {
        return new Wording(edition.language());
    }
}
