package org.sanwu.app.publish;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sanwu.analysis.engine.search.ForcedWin;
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
import org.sanwu.puzzles.lesson.check.Answer;
import org.sanwu.puzzles.lesson.check.AnswerKey;
import org.sanwu.puzzles.lesson.check.LessonRemark;
import org.sanwu.puzzles.lesson.check.Worth;
import org.sanwu.puzzles.lesson.marks.Claim;
import org.sanwu.puzzles.lesson.marks.Figure;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.lesson.marks.Question;

/** A lesson's verdicts, claims and findings in one language, the same on screen, on paper and on the web. */
public record Wording(Language language) {

    /** A move with its number and glyphs, such as {@code 3... a1-a4!}. */
    public static String move(Place place) {
        return place.numberedMove() + glyphs(place);
    }

    static String glyphs(Place place) {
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
        if (Figure.isFree(place.annotations())) return "";
        Position position = place.position();
        if (position.result().isPresent())
            return language.describe(position.result().get());
        return switch (position.phase()) {
            case PLACE -> language.text("publish.toPlace", position.turn());
            case MOVE -> language.text("publish.toSlide", position.turn());
            case TAKE, TAKE2 -> language.text("publish.toTake", position.turn());
        };
    }

    /** The author's prompt, or else one that states the aim. It is Markdown. */
    public String prompt(Question question, Position position) {
        if (!question.prompt().isBlank()) return question.prompt();
        Side side = position.turn();
        int moves = question.aim().moves();
        return switch (question.aim().kind()) {
            case RESULT, MARKED -> language.text("publish.ask.result", side);
            case DRAW -> language.text("publish.ask.draw", side);
            case QUICKEST -> language.text("publish.ask.quickest", side);
            case WIN -> language.text("publish.ask.win", side, moves);
            case TAKE -> language.text("publish.ask.take", side, moves);
            case SAFE -> language.text("publish.ask.safe", side, side.other());
        };
    }

    /** The word that a pupil reads first after answering. */
    public String headline(Answer answer) {
        if (answer.isRight()) return language.text("publish.right", answer.move());
        return answer.kind() == Answer.Kind.SLOWER
                ? language.text("publish.nearly", answer.move())
                : language.text("publish.wrong", answer.move());
    }

    /** What is proved of an answer by this side; empty for one that is simply right. */
    public String reason(Answer answer, Side side) {
        if (answer.kind() == Answer.Kind.RIGHT) return "";
        String reason = language.text(Language.key(answer.kind()), answer.moves(), side.other());
        return answer.refutation()
                .map(reply -> language.text("publish.refuted", reason, side.other(), reply))
                .orElse(reason);
    }

    /**
     * What a pupil reads after the {@link #headline}, as Markdown. The comment of a move that the lesson holds is not
     * part of it, as it is shown with that move.
     */
    public String reply(Place place, Question question, Answer answer) {
        Optional<Place> written = place.child(answer.move());
        boolean explained =
                written.filter(move -> !move.annotations().after().isBlank()).isPresent();
        boolean mistake = !answer.isRight() && answer.kind() != Answer.Kind.SLOWER;
        String general = mistake && !explained ? question.otherwise() : "";
        boolean authorSpeaks = explained || !general.isBlank();
        String reason = answer.kind() == Answer.Kind.NOT_ASKED && authorSpeaks
                ? ""
                : reason(answer, place.position().turn());
        String onward = answer.isRight()
                        && written.isEmpty()
                        && !place.node().children().isEmpty()
                ? language.text("publish.goesOn", place.child(0).move())
                : "";
        return paragraphs(reason, general, onward);
    }

    /** All that the author says at a node, as Markdown. The claims at a question would give it away. */
    public String comment(Place place) {
        String claims = Question.at(place).isPresent() ? "" : claims(place);
        Annotations notes = place.annotations();
        return paragraphs(notes.before(), notes.after(), claims.isEmpty() ? "" : "*" + claims + "*");
    }

    private static String paragraphs(String... texts) {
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
        if (claim.outcome() == Outcome.DRAW) return language.text("tablebase.draw");
        Side winner = claim.winner(position);
        return switch (claim.precision()) {
            case ANY_LENGTH -> language.text("publish.wins", winner);
            case WITHIN -> language.text("publish.winsWithin", winner, claim.length());
            case EXACTLY -> worth(new Worth(Optional.of(ForcedWin.of(position, winner, claim.length())), true));
        };
    }

    /** The node's claims, or nothing if it has none. */
    public String claims(Place place) {
        return language.describe(Claim.of(place.annotations()).stream()
                .map(claim -> claim(claim, place.position()))
                .toList());
    }

    public String worth(Worth worth) {
        if (worth.win().isEmpty()) return language.text("tablebase.draw");
        ForcedWin win = worth.win().get();
        if (win.plies() == 0) return language.text("tablebase.won", win.winner());
        return worth.shortest()
                ? language.text("tablebase.wins", win.winner(), win.moves(), win.plies())
                : language.text("publish.winsWithin", win.winner(), win.moves());
    }

    /** What is wrong with a mark, or why it could not be verified. */
    public String finding(LessonRemark finding) {
        Place place = finding.place();
        List<Object> details = finding.fault().details().stream()
                .map(detail -> {
                    if (detail instanceof Claim claim) return claim(claim, place.position());
                    if (detail instanceof Worth worth) return worth(worth);
                    if (detail instanceof Answer answer) return reason(answer, place.mover());
                    return detail instanceof Glyph glyph ? glyph.symbol() : detail;
                })
                .toList();
        return language.describe(new Fault(finding.fault().reason(), details));
    }
}
