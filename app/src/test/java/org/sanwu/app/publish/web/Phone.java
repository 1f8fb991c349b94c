package org.sanwu.app.publish.web;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.sanwu.analysis.rules.Move;

/** What a pupil does in a lesson's web page, by touch. */
public final class Phone extends Browser {
    public Phone(Path scratch) throws IOException, InterruptedException {
        super(scratch);
    }

    /** The points to tap for a move. */
    static List<String> taps(Move move) {
        return Stream.concat(Stream.of(move.from(), move.to()), move.takes().stream())
                .filter(Objects::nonNull)
                .map(Object::toString)
                .toList();
    }

    public void enterName(String name) {
        type("#name", name);
        tap("#begin");
    }

    /** Counting from 0. */
    public void goToTask(int index) {
        tap("#menu");
        tap("[data-task='" + (index + 1) + "']");
    }

    public void play(Move move) {
        if (move.isPass()) tap("#pass");
        tapPoints(taps(move).toArray(String[]::new));
    }

    public void tapPoints(String... points) {
        for (String point : points) tap("[data-point=" + point + "]");
    }

    public void hint() {
        tap("#hint");
    }

    public void showAnswer() {
        tap("#reveal");
    }

    public void tryAgain() {
        tap("#retry");
    }

    /** Goes to the summary, and returns the text that is to be sent. */
    public String handIn() {
        tap("#menu");
        tap("#toSummary");
        return evaluate("document.getElementById('code').value");
    }

    /** From the summary, makes room for the next pupil. */
    public void forget() {
        tap("#forget");
        tap("#forget");
    }
}
