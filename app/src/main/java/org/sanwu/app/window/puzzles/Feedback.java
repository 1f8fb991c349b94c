package org.sanwu.app.window.puzzles;

import org.sanwu.analysis.rules.Side;
import org.sanwu.app.text.PuzzleWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.puzzles.judging.Exercise;
import org.sanwu.puzzles.judging.Verdict;
import org.sanwu.puzzles.puzzle.Goal;

/** What the trainer has to say: a headline with its sign, and a sentence or two. */
record Feedback(Icons icon, Tone tone, String headline, String text) {
    static Feedback yourMove(Goal left, boolean first) {
        String text = left.isDraw() ? Text.of("trainer.ask.draw", left.moves()) : Text.of("trainer.ask.win");
        if (left.kind() == Goal.Kind.WIN_IN) text = Text.of("trainer.ask.winIn", left.moves());
        return new Feedback(
                Icons.FLAG, Tone.ACCENT, first ? Text.of("trainer.yourMove") : Text.of("trainer.otherDefence"), text);
    }

    /** On an answer, after which this much is left to do. */
    static Feedback on(Verdict verdict, Side side, Goal left) {
        String proved = PuzzleWords.verdict(verdict, side);
        return switch (verdict.kind()) {
            case RIGHT -> new Feedback(Icons.CHECK, Tone.WIN, Text.of("trainer.right"), yourMove(left, true).text);
            case RIGHT_BUT_SLOWER ->
                new Feedback(Icons.CHECK, Tone.WIN, Text.of("trainer.slower"), Text.of("trainer.slower.goOn", proved));
            case SLOWER ->
                new Feedback(
                        Icons.INFO,
                        Tone.ACCENT,
                        Text.of("trainer.slower"),
                        Text.of("trainer.slower.retry", proved, left.moves()));
            default -> new Feedback(Icons.CLOSE, Tone.LOSS, Text.of("trainer.wrong"), proved);
        };
    }

    static Feedback solved(Exercise exercise) {
        String text = exercise.position().result().map(Text::describe).orElseGet(() -> Text.of("trainer.held"));
        if (exercise.otherDefences() > 0) text = Text.of("trainer.moreDefences", text, exercise.otherDefences());
        return new Feedback(Icons.STAR, Tone.WIN, Text.of("trainer.solved"), text);
    }

    static Feedback hint(String text) {
        return new Feedback(Icons.HINT, Tone.ACCENT, Text.of("trainer.hint"), text);
    }

    static Feedback undecided() {
        return new Feedback(
                Icons.QUESTION, Tone.UNKNOWN, Text.of("trainer.undecided"), Text.of("trainer.undecided.why"));
    }

    static Feedback fault(String text) {
        return new Feedback(Icons.WARNING, Tone.FAULT, Text.of("trainer.cannot"), text);
    }
}
