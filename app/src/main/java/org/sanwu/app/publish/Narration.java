package org.sanwu.app.publish;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.fault.Reason;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.app.text.Language;
import org.sanwu.app.text.MoveWords;
import org.sanwu.app.text.PuzzleWords;
import org.sanwu.app.text.Tone;
import org.sanwu.puzzles.judging.Verdict;
import org.sanwu.puzzles.lesson.marks.Figure;
import org.sanwu.puzzles.lesson.marks.Question;
import org.sanwu.puzzles.lesson.playback.Task;
import org.sanwu.puzzles.lesson.playback.Tour;

/** What a pupil is told on the way through a lesson, the same in the window and in the web page.
 * Moves are told in words, and in a lesson without notation left to the marks on the board. */
public record Narration(Tour tour, Language language) {

    /**
     * What follows an answer, in the order of reading.
     *
     * @param comment the author's words, as Markdown
     * @param reason what is proved of the move, and what it leads to
     * @param reply the enemy's answer to it
     */
    public record Feedback(Tone tone, String headline, String comment, String reason, String reply) {}

    /** The move that leads to a stop, or the title of a further position; it may be empty. */
    public String label(Tour.Stop stop) {
        Place place = stop.place();
        if (place.isRoot())
            return stop.chapter().id().equals(stop.section().chapters().get(0).id())
                    ? ""
                    : stop.chapter().title();
        if (!usesNotation()) return place.index() == 0 || stop.again() ? "" : language.text("pupil.plain.instead");
        return place.index() == 0 || stop.again()
                ? Wording.move(place)
                : language.text("pupil.instead", Wording.move(place));
    }

    /** The moves that are offered by name at a fork. */
    public List<Place> lines(Place place) {
        return usesNotation() && place.children().size() > 1 ? place.children() : List.of();
    }

    /** Such as "Task 3 of 20"; empty for a stop that is no numbered task. */
    public String number(Tour.Stop stop) {
        int number = tour.number(stop);
        return number == 0
                ? ""
                : language.text("pupil.task", number, tour.questions().size());
    }

    /** What the author says at a stop, as Markdown. */
    public String text(int index) {
        Tour.Stop stop = tour.stop(index);
        if (stop.again()) return language.text("lessons.backAtFork");
        return Wording.paragraphs(
                index == 0 ? tour.lesson().description() : "", wording().comment(stop.place()));
    }

    /** The words on the button that leads from one stop to another, or with none to the end. */
    public String onward(int from, OptionalInt to) {
        if (to.isEmpty()) return language.text("lessons.finish");
        Tour.Stop here = tour.stop(from);
        Tour.Stop there = tour.stop(to.getAsInt());
        if (to.getAsInt() <= from && !Question.followsAnswer(here.place(), there.place()))
            return language.text("publish.retry");
        if (to.getAsInt() <= from || there.again()) return language.text("publish.resume");
        return there.section().number() == here.section().number()
                ? language.text("publish.next")
                : language.text("lessons.nextChapter");
    }

    /** What is asked for now, as Markdown. */
    public String prompt(Task task) {
        return task.line().isRoot()
                ? wording().prompt(task.question(), task.position())
                : PuzzleWords.ask(language, task.side(), task.left().orElseThrow());
    }

    /** The author's hint for the first move, or else one that tells half of the move; as Markdown, and maybe empty. */
    public String hint(Task task, Task.Answers answers) {
        if (task.line().isRoot() && !task.question().hint().isBlank())
            return task.question().hint();
        return answers.best()
                .filter(move -> !move.isPass())
                .map(move -> {
                    if (move.isSlide() && usesNotation())
                        return language.text("trainer.hint.stone", String.valueOf(move.from()));
                    Point point = Objects.requireNonNullElseGet(
                            move.isSlide() ? move.from() : move.to(),
                            () -> move.takes().get(0));
                    return language.text("pupil.hintLetter", point.toString().substring(0, 1));
                })
                .orElse("");
    }

    /** Every right move in words, with what the author claims of the question's position; as Markdown. */
    public String solution(Task task, Task.Answers answers) {
        String right = answers.best().filter(this::isPointedAt).isPresent()
                ? language.text("pupil.plain.answer")
                : wording().solution(task.position(), answers.key());
        return Wording.paragraphs(
                "**" + right + "**", task.line().isRoot() ? wording().claims(task.asked()) : "");
    }

    /** On a step in the task at this stop. */
    public Feedback feedback(int question, Task.Step step) {
        Verdict verdict = step.verdict();
        String comment = comment(step);
        boolean plain = verdict.kind() == Verdict.Kind.RIGHT
                || (verdict.kind() == Verdict.Kind.NOT_ASKED && !comment.isBlank());
        List<String> reasons = new ArrayList<>();
        if (!plain) reasons.add(reason(step.before(), verdict));
        if (step.next().isDone()) {
            step.next().position().result().ifPresent(result -> reasons.add(language.text("pupil.ended", result)));
            if (step.next().written().isEmpty() && tour.isBelow(tour.after(question, step), tour.stop(question)))
                reasons.add(language.text("pupil.goesOn"));
        }
        Tone tone = verdict.passes() ? Tone.WIN : verdict.isSlow() ? Tone.ACCENT : Tone.LOSS;
        return new Feedback(
                tone, headline(step), comment, language.sentences(reasons.toArray(String[]::new)), reply(step));
    }

    /** What is proved of a move. */
    public String reason(Task task, Verdict verdict) {
        return PuzzleWords.verdict(language, language.text("pupil.yourMove"), verdict, task.side());
    }

    private String headline(Task.Step step) {
        if (step.verdict().isSlow()) return language.text("pupil.nearly");
        if (step.verdict().isMistake()) return language.text("pupil.wrong");
        if (!step.next().isDone()) return language.text("pupil.goOn");
        return step.before().line().isRoot() ? language.text("pupil.right") : language.text("pupil.done");
    }

    private String comment(Task.Step step) {
        List<String> said = new ArrayList<>();
        Optional<Place> at = step.moved().written();
        at.ifPresent(place -> said.add(said(place)));
        step.twin().ifPresent(place -> said.add(place.annotations().after()));
        for (Move reply : step.reply()) {
            at = at.flatMap(place -> place.child(reply));
            at.ifPresent(place -> said.add(said(place)));
        }
        boolean explained = step.moved()
                .written()
                .filter(place -> !place.annotations().after().isBlank())
                .isPresent();
        if (step.verdict().isMistake() && step.before().line().isRoot() && !explained)
            said.add(0, step.before().question().otherwise());
        return Wording.paragraphs(said.toArray(String[]::new));
    }

    /** A further question says its words at its own stop. */
    private String said(Place place) {
        return Question.at(place).isPresent()
                ? ""
                : Wording.paragraphs(wording().comment(place), Figure.captionOf(place.annotations()));
    }

    private String reply(Task.Step step) {
        MoveWords words = new MoveWords(language);
        Position at = step.moved().position();
        Optional<Move> punishment = step.verdict().reply(step.before().position());
        if (punishment.isPresent())
            return isPointedAt(punishment.get())
                    ? language.text("pupil.plain.punishes", at.turn())
                    : language.text("pupil.punishes", at.turn(), words.of(at, punishment.get()));
        List<String> told = new ArrayList<>();
        for (Move move : step.reply()) {
            told.add(
                    isPointedAt(move)
                            ? language.text("pupil.plain.replies", at.turn())
                            : language.text("pupil.replies", at.turn(), words.of(at, move)));
            at = at.playUnchecked(move);
        }
        return language.sentences(told.stream().distinct().toArray(String[]::new));
    }

    private boolean isPointedAt(Move move) {
        return !usesNotation() && !move.isPass();
    }

    private boolean usesNotation() {
        return tour.lesson().usesNotation();
    }

    /** Why the rules refuse a move. */
    public String refusal(Fault fault) {
        return plainRefusal(fault.reason()).orElseGet(() -> language.describe(fault));
    }

    /** The same in words that need no details, if the lesson does without notation. */
    public Optional<String> plainRefusal(Reason reason) {
        return usesNotation() ? Optional.empty() : new MoveWords(language).plainRefusal(reason);
    }

    private Wording wording() {
        return new Wording(language);
    }
}
