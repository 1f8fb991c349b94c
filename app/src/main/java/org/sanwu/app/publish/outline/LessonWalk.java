package org.sanwu.app.publish.outline;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.studies.tree.Annotations;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.app.publish.Edition;
import org.sanwu.app.publish.Wording;
import org.sanwu.app.publish.outline.Block.Heading;
import org.sanwu.app.publish.outline.Block.Panel;
import org.sanwu.app.publish.outline.Block.Paragraph;
import org.sanwu.app.text.Language;
import org.sanwu.puzzles.lesson.marks.Figure;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.lesson.marks.Question;

/**
 * Reads a lesson's trees as a book lays them out: each move, then its alternatives, then the rest of its line.
 * Everything below a question, as far as the next one, is that question's solution.
 */
final class LessonWalk {
    private static final int BODY = 0;
    /** The most moves that are drawn on the diagram of the position before them. */
    private static final int MOST_DRAWN = 2;

    /** Which nodes get a diagram. */
    enum Pictures {
        /** Those that the author marked. */
        MARKED,
        /** Also a move and its commented alternatives, to stand side by side, and fillers for the rest of a row. */
        FORKS,
        /** Every one at which the text stops. */
        ALL
    }

    private final Wording wording;
    private final Language language;
    private final Pictures pictures;
    private final boolean marked;
    private final boolean answersAtOnce;
    /** The body, and then each question's solution. */
    private final List<List<Block>> parts = new ArrayList<>();

    private final Map<Integer, Integer> numbered = new HashMap<>();
    private final Map<Integer, Integer> followed = new HashMap<>();
    private final Deque<Runnable> waiting = new ArrayDeque<>();
    private final PendingText pending = new PendingText();
    private String section = "";
    /** Where the last block stands, if text of the same variation may join it. */
    private @Nullable Level open;

    /** Where in the tree the text stands: in the line that starts here, how deep, and below which question. */
    private record Level(MovePath line, int depth, int question) {}

    LessonWalk(Lesson lesson, Edition edition, Pictures wanted) {
        language = edition.language();
        wording = new Wording(language);
        marked = lesson.isMarked();
        answersAtOnce = edition.answersAtOnce();
        // In a plain game record, a pair of diagrams for every variation would be too many.
        pictures = wanted == Pictures.FORKS && !marked ? Pictures.MARKED : wanted;
        parts.add(new ArrayList<>());
        boolean headed = lesson.sections().size() > 1;
        for (Lesson.Section each : edition.chapters().of(lesson)) {
            if (headed) {
                section = each.number() + ".";
                numbered.remove(BODY);
                add(
                        BODY,
                        new Heading(
                                Heading.Level.CHAPTER,
                                each.title().isBlank() ? 0 : each.number(),
                                wording.title(each)));
            }
            for (Chapter chapter : each.chapters()) {
                boolean named = (headed && chapter.equals(each.chapters().get(0)))
                        || chapter.title().equals(lesson.title());
                if (!named && !chapter.title().isBlank())
                    add(BODY, new Heading(Heading.Level.PART, 0, chapter.title()));
                open = null;
                waiting.push(() -> visit(chapter.top(), new Level(MovePath.ROOT, 0, BODY)));
                while (!waiting.isEmpty()) waiting.pop().run();
            }
        }
    }

    /** All but the solutions. The text of a question's panel is only what leads up to it. */
    List<Block> body() {
        return parts.get(BODY);
    }

    /** Of the body's question with this number, counted from 1. */
    List<Block> solution(int question) {
        return parts.get(question);
    }

    /** The question in whose solution this one stands, if any. */
    Optional<Integer> follows(int question) {
        return Optional.ofNullable(followed.get(question));
    }

    private void visit(Place place, Level level) {
        Annotations notes = place.annotations();
        if (!notes.before().isBlank()) pending.say(notes.before());
        if (!place.isRoot() && !isBareAnswer(place)) pending.play(place, label(place));
        List<Place> alternatives = alternatives(place);
        if (Question.at(place).isPresent()) {
            // The alternatives come first, so that nothing parts a question from its answer.
            if (!alternatives.isEmpty() || (level.question() != BODY && !answersAtOnce))
                stop(place, level, pending.take("", ""));
            waiting.push(() -> ask(place, level));
        } else {
            String claim = wording.claims(place);
            if (Figure.of(notes).isPresent() || needsDiagram(place))
                picture(nextLabel(level), place, level, pending.take(notes.after(), claim));
            else if (isCompared(place)) picture("", place, level, pending.take(notes.after(), claim));
            else if (!alternatives.isEmpty() || !notes.after().isBlank() || !claim.isEmpty())
                stop(place, level, pending.take(notes.after(), claim));
            waiting.push(() -> carryOn(place, level));
        }
        for (int i = alternatives.size() - 1; i >= 0; i--) {
            Place alternative = alternatives.get(i);
            waiting.push(() -> visit(alternative, new Level(alternative.path(), level.depth() + 1, level.question())));
        }
    }

    /** Those that are printed after a move that continues its line. */
    private List<Place> alternatives(Place place) {
        if (place.isRoot() || place.index() > 0) return List.of();
        return place.parent().children().stream()
                .skip(1)
                .filter(other -> !isBareAnswer(other))
                .toList();
    }

    /** Nobody can follow moves from a position that is not shown, and a plain game should show how it ended. */
    private boolean needsDiagram(Place place) {
        if (place.isRoot())
            return !place.position().equals(place.position().rules().start());
        return !marked && place.isMainLine() && place.node().children().isEmpty();
    }

    /** Whether the move is shown together with one that could be played in its place. */
    private boolean isCompared(Place place) {
        if (pictures == Pictures.MARKED || place.isRoot()) return false;
        if (place.index() > 0) return !place.annotations().after().isBlank();
        if (pictures == Pictures.ALL && Question.at(place.parent()).isPresent()) return true;
        return place.parent().children().stream()
                .skip(1)
                .anyMatch(other ->
                        isCompared(other) || Figure.of(other.annotations()).isPresent());
    }

    /** An answer with nothing said of it and nothing after it, which the list of right moves has told already. */
    private boolean isBareAnswer(Place place) {
        return Question.at(place.parent()).isPresent()
                && Question.isAnswer(place)
                && place.node().children().isEmpty()
                && Question.markAnswer(place.annotations(), false).isEmpty()
                && !isCompared(place);
    }

    /** What a move is to those beside it; empty if that goes without saying. */
    private String label(Place place) {
        boolean first = place.index() == 0;
        if (Question.at(place.parent()).isEmpty()) {
            if (pictures == Pictures.MARKED) return "";
            if (!first) return language.text("publish.instead");
            // The alternatives to the move before have come between.
            return alternatives(place.parent()).isEmpty()
                    ? ""
                    : language.text("publish.after", Wording.move(place.parent()));
        }
        if (first) return pictures == Pictures.FORKS && isCompared(place) ? language.text("publish.rightMove") : "";
        return Question.isAnswer(place) ? language.text("publish.alsoRight") : language.text("publish.notThis");
    }

    /** A solution's diagrams are counted apart, so that every copy has the same numbers and none has a gap. */
    private String nextLabel(Level level) {
        int number = numbered.merge(level.question(), 1, Integer::sum);
        return level.question() == BODY
                ? language.text("publish.diagram", section + number)
                : language.text("publish.solutionDiagram", level.question() + "." + number);
    }

    private void ask(Place place, Level level) {
        int number = parts.size();
        parts.add(new ArrayList<>());
        if (level.question() != BODY) followed.put(number, level.question());
        List<Paragraph> lead = paragraphs(0, pending.take(place.annotations().after(), ""));
        add(BODY, Panel.of(Panel.Kind.QUESTION, language.text("publish.question", number), place, lead));
        carryOn(place, new Level(level.line(), level.depth(), number));
    }

    private void carryOn(Place place, Level level) {
        if (place.node().children().isEmpty()) stop(place, level, pending.take("", ""));
        else waiting.push(() -> visit(place.child(0), level));
    }

    private void picture(String label, Place place, Level level, List<String> text) {
        add(
                level.question(),
                Panel.of(
                        Panel.Kind.PICTURE,
                        label,
                        place,
                        paragraphs(pictures == Pictures.ALL ? 0 : level.depth(), text)));
        open = level;
    }

    /** Sets text at a node that asks for no diagram. */
    private void stop(Place place, Level level, List<String> text) {
        if (text.isEmpty()) return;
        if (pictures == Pictures.ALL) {
            picture("", place, level, text);
        } else if (pictures == Pictures.FORKS
                && level.depth() == 0
                && Question.at(place).isEmpty()) {
            add(level.question(), Panel.of(Panel.Kind.FILLER, "", place, paragraphs(0, text)));
        } else if (level.depth() > 0 && level.equals(open) && canShow(last(level), place)) {
            List<Block> part = parts.get(level.question());
            part.set(part.size() - 1, joined(last(level), place, new Paragraph(level.depth(), String.join("", text))));
        } else {
            for (Paragraph paragraph : paragraphs(level.depth(), text)) add(level.question(), paragraph);
            open = level;
        }
    }

    private Block last(Level level) {
        List<Block> part = parts.get(level.question());
        return part.get(part.size() - 1);
    }

    /** Text stands by a diagram only if that shows the moves that it speaks of. */
    private static boolean canShow(Block last, Place place) {
        return !(last instanceof Panel panel)
                || place.path().length() - panel.place().path().length() <= MOST_DRAWN;
    }

    /** A variation runs on in one paragraph until something interrupts it, so that its end can be seen. */
    private static Block joined(Block last, Place place, Paragraph more) {
        if (!(last instanceof Panel panel))
            return new Paragraph(more.depth(), Paragraphs.joined(((Paragraph) last).markup(), more.markup()));
        Block text = panel.text().isEmpty() ? more : joined(panel.text().get(0), place, more);
        return panel.withText(List.of((Paragraph) text)).goingOnTo(place);
    }

    private static List<Paragraph> paragraphs(int depth, List<String> text) {
        List<String> each = depth == 0 || text.isEmpty() ? text : List.of(String.join("", text));
        return each.stream().map(markup -> new Paragraph(depth, markup)).toList();
    }

    private void add(int question, Block block) {
        parts.get(question).add(block);
        open = null;
    }
}
