package org.sanwu.app.publish;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.studies.tree.Annotations;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.app.publish.Block.Ask;
import org.sanwu.app.publish.Block.Heading;
import org.sanwu.app.publish.Block.Paragraph;
import org.sanwu.app.publish.Block.Picture;
import org.sanwu.puzzles.lesson.marks.Figure;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.lesson.marks.Question;

/**
 * A lesson's trees laid out as a book lays them out: each move, then its alternatives, then the rest of its line.
 * Everything below a question, as far as the next one, is that question's solution.
 */
final class Outline {
    private static final int BODY = 0;

    private final Wording wording;
    private final List<Block> all = new ArrayList<>();
    private final Map<Integer, List<Block>> byQuestion = new HashMap<>();
    private final List<Ask> questions = new ArrayList<>();
    private final Deque<Runnable> waiting = new ArrayDeque<>();
    private final List<String> moves = new ArrayList<>();
    private String label = "";
    private String section = "";
    private int pictures;
    private @Nullable Level open;
    private Predicate<Place> unmarkedPicture = place -> false;

    /** Where in the tree the text stands: in the line that starts here, how deep, and below which question. */
    private record Level(MovePath line, int depth, int question) {}

    Outline(Lesson lesson, Wording wording) {
        this.wording = wording;
        List<Lesson.Section> sections = lesson.sections();
        boolean marked = lesson.isMarked();
        for (Lesson.Section each : sections) {
            if (sections.size() > 1) {
                section = each.number() + ".";
                pictures = 0;
                add(BODY, new Heading(each.number(), wording.title(each)));
            }
            for (Chapter chapter : each.chapters()) {
                boolean headed =
                        sections.size() > 1 && chapter.equals(each.chapters().get(0));
                if (!headed) add(BODY, new Heading(0, chapter.title().equals(lesson.title()) ? "" : chapter.title()));
                chapter(chapter, marked);
            }
        }
    }

    /** The teacher's text. */
    List<Block> all() {
        return all;
    }

    /** The pupil's text. */
    List<Block> withoutSolutions() {
        return byQuestion.getOrDefault(BODY, List.of());
    }

    List<Ask> questions() {
        return questions;
    }

    List<Block> solution(Ask question) {
        return byQuestion.getOrDefault(question.number(), List.of());
    }

    private void chapter(Chapter chapter, boolean marked) {
        // Nobody can follow moves from a position that is not shown, and a plain game should show how it ended.
        open = null;
        boolean setUp = !chapter.start().equals(chapter.rules().start());
        unmarkedPicture = place -> place.isRoot()
                ? setUp
                : !marked && place.isMainLine() && place.node().children().isEmpty();
        waiting.push(() -> visit(chapter.top(), new Level(MovePath.ROOT, 0, BODY)));
        while (!waiting.isEmpty()) waiting.pop().run();
    }

    private void visit(Place place, Level level) {
        Annotations notes = place.annotations();
        if (!notes.before().isBlank()) {
            flush(level);
            paragraphs(level, Markdown.blocks(notes.before()));
        }
        if (!place.isRoot() && !isBareAnswer(place)) write(place);
        List<Place> alternatives = place.isRoot() || place.index() > 0
                ? List.of()
                : place.parent().children().stream()
                        .skip(1)
                        .filter(other -> !isBareAnswer(other))
                        .toList();
        Optional<Question> question = Question.at(place);
        if (question.isPresent()) {
            // The alternatives come first, so that nothing parts a question from its answer.
            if (!alternatives.isEmpty()
                    || level.question() != BODY
                    || notes.after().isBlank()) flush(level);
            waiting.push(() -> ask(place, question.get(), level));
        } else {
            boolean picture = Figure.of(notes).isPresent() || unmarkedPicture.test(place);
            if (picture) add(level.question(), new Picture(section + ++pictures, place));
            String claim = wording.claims(place);
            if (picture || !alternatives.isEmpty() || !notes.after().isBlank() || !claim.isEmpty())
                flush(level, notes.after(), claim);
            waiting.push(() -> carryOn(place, level));
        }
        for (int i = alternatives.size() - 1; i >= 0; i--) {
            Place alternative = alternatives.get(i);
            waiting.push(() -> visit(alternative, new Level(alternative.path(), level.depth() + 1, level.question())));
        }
    }

    /** An answer with nothing said of it and nothing after it, which the list of right moves has told already. */
    private static boolean isBareAnswer(Place place) {
        return Question.at(place.parent()).isPresent()
                && Question.isAnswer(place)
                && place.node().children().isEmpty()
                && Question.markAnswer(place.annotations(), false).isEmpty();
    }

    private void write(Place place) {
        if (place.index() > 0 && Question.at(place.parent()).isPresent()) {
            label = Question.isAnswer(place)
                    ? wording.language().text("publish.alsoRight")
                    : wording.language().text("publish.notThis");
        }
        boolean numbered =
                moves.isEmpty() || place.moveNumber() != place.parent().moveNumber();
        moves.add(numbered ? Wording.move(place) : place.move() + Wording.glyphs(place));
    }

    private void ask(Place place, Question question, Level level) {
        Ask ask = new Ask(
                questions.size() + 1,
                place,
                question,
                new Paragraph(0, String.join("", take(place.annotations().after(), ""))));
        questions.add(ask);
        add(BODY, ask);
        carryOn(place, new Level(level.line(), level.depth(), ask.number()));
    }

    private void carryOn(Place place, Level level) {
        if (place.node().children().isEmpty()) flush(level);
        else waiting.push(() -> visit(place.child(0), level));
    }

    private void flush(Level level) {
        flush(level, "", "");
    }

    private void flush(Level level, String comment, String claim) {
        paragraphs(level, take(comment, claim));
    }

    private List<String> take(String comment, String claim) {
        List<String> markup = Paragraphs.markup(label, moves, comment, claim);
        moves.clear();
        label = "";
        return markup;
    }

    private void paragraphs(Level level, List<String> blocks) {
        if (level.depth() == 0) blocks.forEach(block -> paragraph(level, block));
        else if (!blocks.isEmpty()) paragraph(level, String.join("", blocks));
    }

    /** A variation runs on in one paragraph until something interrupts it, so that its end can be seen. */
    private void paragraph(Level level, String markup) {
        String whole = markup;
        if (level.equals(open) && all.get(all.size() - 1) instanceof Paragraph last) {
            List<Block> own = Objects.requireNonNull(byQuestion.get(level.question()));
            all.remove(all.size() - 1);
            own.remove(own.size() - 1);
            whole = Paragraphs.joined(last.markup(), markup);
        }
        add(level.question(), new Paragraph(level.depth(), whole));
        if (level.depth() > 0) open = level;
    }

    private void add(int question, Block block) {
        all.add(block);
        byQuestion.computeIfAbsent(question, unused -> new ArrayList<>()).add(block);
        open = null;
    }
}
