package org.sanwu.puzzles.lesson.marks;

import java.util.List;
import java.util.Optional;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.studies.tree.Annotations;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.puzzles.puzzle.Goal;

/**
 * The marks that ask for the next move. The author's answers are the move that continues the line and each variation
 * marked {@code [%answer]}. Any other variation is a wrong move, and its comment is the reply to it. The texts are
 * Markdown and may be empty.
 *
 * @param otherwise the reply to a wrong move that has none of its own
 */
public record Question(String prompt, String hint, String otherwise, Goal goal) {
    public static final Question PLAIN = new Question("", "", "", Goal.KEEP);

    private static final String QUESTION = "question";
    private static final String HINT = "hint";
    private static final String OTHERWISE = "otherwise";
    private static final String GOAL = "goal";
    private static final String ANSWER = "answer";

    public static Optional<Question> of(Annotations notes) {
        return notes.command(QUESTION)
                .map(prompt -> new Question(
                        prompt,
                        notes.command(HINT).orElse(""),
                        notes.command(OTHERWISE).orElse(""),
                        notes.command(GOAL).flatMap(GoalMark::parse).orElse(Goal.KEEP)));
    }

    /** The question at a place, unless the game is over there and nothing can be answered. */
    public static Optional<Question> at(Place place) {
        return of(place.annotations())
                .filter(question -> place.position().result().isEmpty());
    }

    /** The place of the nearest question of whose solution this place is a part. */
    public static Optional<Place> above(Place place) {
        for (Place below = place; !below.isRoot(); below = below.parent()) {
            if (at(below.parent()).isPresent()) return Optional.of(below.parent());
        }
        return Optional.empty();
    }

    public static List<Fault> faults(Annotations notes) {
        return notes.commands(GOAL).stream()
                .filter(text -> GoalMark.parse(text).isEmpty())
                .map(text -> LessonFault.UNREADABLE_GOAL.with(Typing.excerpt(text)))
                .toList();
    }

    public static Annotations removeFrom(Annotations notes) {
        return PLAIN.putInto(notes).withoutCommand(QUESTION);
    }

    public Annotations putInto(Annotations notes) {
        Annotations marked = put(notes.withCommand(QUESTION, prompt), GOAL, GoalMark.text(goal));
        return put(put(marked, HINT, hint), OTHERWISE, otherwise);
    }

    private static Annotations put(Annotations notes, String name, String value) {
        return value.isEmpty() ? notes.withoutCommand(name) : notes.withCommand(name, value);
    }

    /** Whether the author gives this move as an answer to the question before it. */
    public static boolean isAnswer(Place move) {
        return move.index() == 0 || move.annotations().command(ANSWER).isPresent();
    }

    /** Whether the way from a question to a later place begins with one of the author's answers. */
    public static boolean followsAnswer(Place later, Place question) {
        Place move = later;
        while (move.path().length() > question.path().length() + 1) move = move.parent();
        return isAnswer(move);
    }

    /** Marks a variation's first move as a further answer, or takes that mark away. */
    public static Annotations markAnswer(Annotations notes, boolean right) {
        return right ? notes.withCommand(ANSWER, "") : notes.withoutCommand(ANSWER);
    }
}
