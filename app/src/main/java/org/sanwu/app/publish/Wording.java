package org.sanwu.app.publish;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.tree.Annotations;
import org.sanwu.analysis.studies.tree.Glyph;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.app.text.Language;
import org.sanwu.app.text.MoveWords;
import org.sanwu.app.text.PuzzleWords;
import org.sanwu.puzzles.judging.ProvedAnswers;
import org.sanwu.puzzles.judging.Verdict;
import org.sanwu.puzzles.lesson.check.AnswerKey;
import org.sanwu.puzzles.lesson.check.LessonRemark;
import org.sanwu.puzzles.lesson.marks.Claim;
import org.sanwu.puzzles.lesson.marks.Figure;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.lesson.marks.Question;
import org.sanwu.puzzles.puzzle.Goal;

/** A lesson's verdicts, claims and findings in one language, the same on screen, on paper and on the web. */
public record Wording(Language language) {

    /** A move with its number and glyphs, such as {@code 3... a1-a4!}. */
    public static String move(Place place) {
        return place.numberedMove() + glyphs(place);
    }

    public static String glyphs(Place place) {
        return place.annotations().glyphs().stream().map(Glyph::symbol).collect(Collectors.joining());
    }

    public String title(Lesson lesson) {
        return lesson.title().isBlank() ? language.text("publish.untitled") : lesson.title();
    }

    public String title(Lesson.Section section) {
        return section.title().isBlank() ? language.text("publish.chapter", section.number()) : section.title();
    }

    /** The section's number and title; an untitled one is named by its number alone. */
    public String numbered(Lesson.Section section) {
        return (section.title().isBlank() ? "" : section.number() + ". ") + title(section);
    }

    /** Whose turn it is and what the rules want, or how the game has ended; nothing for a free picture. */
    public String turn(Place place) {
        return Figure.isFree(place.annotations()) ? "" : turn(place.position());
    }

    public String turn(Position position) {
        if (position.result().isPresent())
            return language.describe(position.result().get());
        return switch (position.phase()) {
            case PLACE -> language.text("publish.toPlace", position.turn());
            case MOVE -> language.text("publish.toSlide", position.turn());
            case TAKE, TAKE2 -> language.text("publish.toTake", position.turn());
        };
    }

    /** The author's prompt, or else one that states the goal. It is Markdown. */
    public String prompt(Question question, Position position) {
        if (!question.prompt().isBlank()) return question.prompt();
        Optional<Outcome> toKeep =
                question.goal().equals(Goal.KEEP) ? ProvedAnswers.result(position) : Optional.empty();
        if (toKeep.isEmpty()) return PuzzleWords.ask(language, position.turn(), question.goal());
        return toKeep.get() == Outcome.WIN
                ? language.text("publish.ask.keepWin", position.turn())
                : PuzzleWords.ask(language, position.turn(), Goal.draw(1));
    }

    /** What is proved of an answer in this position; empty for one that is simply right. */
    public String reason(Verdict answer, Position position) {
        Side side = position.turn();
        if (answer.kind() == Verdict.Kind.RIGHT) return "";
        String reason = PuzzleWords.verdict(language, language.text("verdict.it"), answer, side);
        return answer.reply(position)
                .map(reply -> language.text("publish.refuted", reason, side.other(), reply))
                .orElse(reason);
    }

    /** All that the author says at a node, as Markdown. The claims at a question would give it away. */
    public String comment(Place place) {
        String claims = Question.at(place).isPresent() ? "" : claims(place);
        Annotations notes = place.annotations();
        return paragraphs(notes.before(), notes.after(), claims.isEmpty() ? "" : "*" + claims + "*");
    }

    static String paragraphs(String... texts) {
        return Stream.of(texts).filter(text -> !text.isBlank()).collect(Collectors.joining("\n\n"));
    }

    /** The right answers to the question in this position, in words. */
    public String solution(Position position, AnswerKey key) {
        List<Move> right = key.right();
        return right.isEmpty()
                ? language.text("publish.noAnswer")
                : language.text("publish.answers", new MoveWords(language).anyOf(position, right));
    }

    public String claim(Claim claim, Position position) {
        return language.describe(claim.asProof(position));
    }

    /** The node's claims, or nothing if it has none. */
    public String claims(Place place) {
        return language.describe(Claim.of(place.annotations()).stream()
                .map(claim -> claim(claim, place.position()))
                .toList());
    }

    /** What is wrong with a mark, or why it could not be verified. */
    public String finding(LessonRemark finding) {
        Place place = finding.place();
        List<Object> details = finding.fault().details().stream()
                .map(detail -> {
                    if (detail instanceof Verdict answer)
                        return reason(answer, place.parent().position());
                    return detail instanceof Glyph glyph ? glyph.symbol() : detail;
                })
                .toList();
        return language.describe(new Fault(finding.fault().reason(), details));
    }
}
