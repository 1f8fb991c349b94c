package org.sanwu.app.publish.outline;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sanwu.analysis.rules.Game;
import org.sanwu.app.publish.Edition;
import org.sanwu.app.publish.Edition.Choice;
import org.sanwu.app.publish.Edition.Copy;
import org.sanwu.app.publish.Markdown;
import org.sanwu.app.publish.Wording;
import org.sanwu.app.publish.outline.Block.Heading;
import org.sanwu.app.publish.outline.Block.Panel;
import org.sanwu.app.publish.outline.Block.Row;
import org.sanwu.app.publish.outline.LessonWalk.Pictures;
import org.sanwu.app.text.Language;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.lesson.marks.Lesson;

/**
 * All that an edition of a lesson says and shows, in order. PDF, Word and PowerPoint only set it.
 *
 * @param kind the game and the copy, which stand above the title
 * @param description XHTML that opens the lesson
 */
public record Outline(Edition edition, String title, String kind, String description, List<Block> blocks) {
    private static final int LEAST_FOR_COVER = 4;

    public Outline {
        blocks = List.copyOf(blocks);
    }

    /**
     * With every panel in a {@link Row}. The diagram of a follow-up question shows the answer before it, so where answers
     * are held back, such questions have pages of their own after the others.
     */
    public static Outline forPaper(Lesson lesson, Edition edition, Judge judge) {
        boolean worksheet = edition.copy() == Copy.WORKSHEET;
        LessonWalk walk = new LessonWalk(
                lesson, edition, worksheet || edition.layout().perRow() == 1 ? Pictures.MARKED : Pictures.FORKS);
        QuestionText questions = new QuestionText(edition, judge);
        List<Block> body = new ArrayList<>();
        List<Block> followUps = new ArrayList<>();
        List<Block> solutions = new ArrayList<>();
        int number = 0;
        for (Block block : walk.body()) {
            if (!(block instanceof Panel question && question.kind() == Panel.Kind.QUESTION)) {
                if (!worksheet) body.add(block);
                continue;
            }
            List<Block> solution = walk.solution(++number);
            if (edition.answersAtOnce()) {
                body.add(questions.withAnswer(question));
                body.addAll(solution);
                continue;
            }
            Optional<Integer> earlier = walk.follows(number);
            Panel asked = earlier.map(first ->
                            question.withLabel(edition.language().text("publish.followUp", question.label(), first)))
                    .orElse(question);
            (earlier.isPresent() ? followUps : body)
                    .add(
                            worksheet
                                    ? questions.withLines(Worksheet.brief(asked, edition), 1)
                                    : questions.withLines(asked, 2));
            if (edition.has(Choice.NO_SOLUTIONS)) continue;
            solutions.addAll(questions.solved(question));
            solutions.addAll(solution);
        }
        String title = new Wording(edition.language()).title(lesson);
        List<Block> pages = new ArrayList<>(worksheet ? Worksheet.of(title, body, edition) : Rows.of(body, edition));
        if (!followUps.isEmpty()) pages.addAll(followUpPages(title, followUps, edition));
        return of(lesson, edition, pages, Rows.of(solutions, edition));
    }

    private static List<Block> followUpPages(String title, List<Block> questions, Edition edition) {
        Language language = edition.language();
        String heading = language.text("publish.followUps");
        if (edition.copy() == Copy.WORKSHEET)
            return Worksheet.of(language.text("publish.kind", heading, title), questions, edition);
        List<Block> blocks = new ArrayList<>(List.of(
                new Heading(Heading.Level.APPENDIX, 0, heading),
                new Block.Paragraph(0, Markdown.html(language.text("publish.followUpsAdvice")))));
        blocks.addAll(Rows.of(questions, edition));
        return blocks;
    }

    /** Headings and panels, each of which is a slide. All text has the position that it speaks of beside it. */
    public static Outline forSlides(Lesson lesson, Edition edition, Judge judge) {
        LessonWalk walk = new LessonWalk(lesson, edition, Pictures.ALL);
        QuestionText questions = new QuestionText(edition, judge);
        List<Block> body = new ArrayList<>();
        List<Block> solutions = new ArrayList<>();
        int number = 0;
        for (Block block : walk.body()) {
            if (block instanceof Panel question && question.kind() == Panel.Kind.QUESTION) {
                body.add(questions.asked(question, ""));
                if (!edition.has(Choice.NO_SOLUTIONS))
                    (edition.answersAtOnce() ? body : solutions)
                            .addAll(questions.slides(question, walk.solution(++number)));
            } else {
                body.add(block);
            }
        }
        return of(lesson, edition, body, solutions);
    }

    private static Outline of(Lesson lesson, Edition edition, List<Block> body, List<Block> solutions) {
        Language language = edition.language();
        List<Block> blocks = new ArrayList<>(body);
        if (!solutions.isEmpty())
            blocks.add(new Heading(Heading.Level.APPENDIX, 0, language.text("publish.solutions")));
        blocks.addAll(solutions);
        List<Game> games = edition.chapters().of(lesson.study()).chapters().stream()
                .map(chapter -> chapter.rules().game())
                .distinct()
                .toList();
        return new Outline(
                edition,
                new Wording(language).title(lesson),
                language.text("publish.kind", games, edition.readers()),
                Markdown.html(lesson.description()),
                blocks);
    }

    /** Whether the title and description open the first page. A worksheet has its title on every page instead. */
    public boolean hasFront() {
        return edition.copy() != Copy.WORKSHEET;
    }

    /** The headings that a cover lists; none if there are too few chapters for a cover. */
    public List<Heading> contents() {
        List<Heading> listed = blocks.stream()
                .flatMap(block ->
                        block instanceof Heading heading && heading.isListed() ? Stream.of(heading) : Stream.empty())
                .toList();
        long chapters = listed.stream()
                .filter(heading -> heading.level() == Heading.Level.CHAPTER)
                .count();
        return chapters < LEAST_FOR_COVER ? List.of() : listed;
    }
}
