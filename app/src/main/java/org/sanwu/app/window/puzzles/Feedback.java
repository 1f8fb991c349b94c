package org.sanwu.app.window.puzzles;

import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.app.text.PuzzleWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.puzzles.judging.Exercise;
import org.sanwu.puzzles.judging.Verdict;
import org.sanwu.puzzles.puzzle.Goal;
import org.sanwu.puzzles.puzzle.Puzzle;

/** What the trainer has to say: a headline with its sign, and a sentence or two. */
record Feedback(Icons icon, Tone tone, String headline, String text) {
    /** Asks for the next move of an exercise that is not solved yet. */
    static Feedback yourMove(Exercise exercise, boolean first) {
        return new Feedback(
                Icons.FLAG,
                Tone.ACCENT,
                first ? Text.of("trainer.yourMove") : Text.of("trainer.otherDefence"),
                ask(exercise));
    }

    private static String ask(Exercise exercise) {
        Goal left = exercise.left().orElseThrow();
        Position position = exercise.position();
        Side enemy = position.turn().other();
        return switch (left.kind()) {
            case WIN -> Text.of("trainer.ask.win");
            case WIN_IN -> Text.of("trainer.ask.winIn", left.moves());
            case DRAW -> Text.of("trainer.ask.draw", left.moves());
            case TAKE -> {
                if (left.moves() > 1) yield Text.of("trainer.ask.takeIn", left.moves());
                int slides = position.phase() == Phase.PLACE ? 0 : 1;
                yield position.rules().game() == Game.WUFU
                        ? Text.of("trainer.ask.pattern", enemy, slides)
                        : Text.of("trainer.ask.line", enemy, slides);
            }
            case SAFE -> Text.of("trainer.ask.safe", enemy, left.moves());
            case GAIN -> Text.of("trainer.ask.gain", enemy, left.moves(), left.stones());
            case KEEP, QUICKEST, MARKED -> Text.of("trainer.ask.keep");
        };
    }

    /** On an answer, given the exercise that follows it, which is the same one again unless it passed. */
    static Feedback on(Verdict verdict, Exercise next) {
        String proved = PuzzleWords.verdict(verdict, next.puzzle().side());
        int left = next.left().orElseThrow().moves();
        return switch (verdict.kind()) {
            case RIGHT -> new Feedback(Icons.CHECK, Tone.WIN, Text.of("trainer.right"), ask(next));
            case RIGHT_BUT_SLOWER ->
                new Feedback(Icons.CHECK, Tone.WIN, Text.of("trainer.slower"), Text.of("trainer.slower.goOn", proved));
            case SLOWER ->
                new Feedback(
                        Icons.INFO,
                        Tone.ACCENT,
                        Text.of("trainer.slower"),
                        Text.of("trainer.slower.retry", proved, left));
            case GAINS_SLOWER ->
                new Feedback(
                        Icons.INFO,
                        Tone.ACCENT,
                        Text.of("trainer.slower.gain"),
                        Text.of("trainer.slower.quicker", proved, left));
            default ->
                new Feedback(
                        Icons.CLOSE,
                        Tone.LOSS,
                        Text.of("trainer.wrong"),
                        PuzzleWords.explanation(Text.language(), next.position(), verdict));
        };
    }

    static Feedback solved(Exercise exercise) {
        String text = exercise.position().result().map(Text::describe).orElseGet(() -> achieved(exercise.puzzle()));
        if (exercise.otherDefences() > 0) text = Text.of("trainer.moreDefences", text, exercise.otherDefences());
        return new Feedback(Icons.STAR, Tone.WIN, Text.of("trainer.solved"), text);
    }

    private static String achieved(Puzzle puzzle) {
        return switch (puzzle.goal().kind()) {
            case TAKE -> Text.of("trainer.done.take");
            case GAIN -> Text.of("trainer.done.gain");
            case SAFE -> Text.of("trainer.done.safe");
            case DRAW -> Text.of("trainer.held");
            default -> Text.of("trainer.done.keep");
        };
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
