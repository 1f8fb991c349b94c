package org.sanwu.app.window.puzzles;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.app.diagram.Detail;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.diagram.Hints;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.board.BoardView;
import org.sanwu.app.window.board.MoveEntry;
import org.sanwu.app.window.shell.StatusLine;

/** The trainer's board: it takes the pupil's move, and plays the other moves out at a pace that can be followed. */
final class PuzzleBoard {
    private static final int PAUSE = 550;
    /** A marked line is one that the pupil did not expect. */
    private static final int MARKED_PAUSE = 1000;

    private final BoardView view = new BoardView();
    private final MoveEntry entry;
    private final javax.swing.Timer timer = new javax.swing.Timer(PAUSE, event -> step());
    private final Deque<Runnable> steps = new ArrayDeque<>();

    PuzzleBoard(StatusLine status, Consumer<Move> listener) {
        entry = new MoveEntry(view, status, listener);
    }

    BoardView view() {
        return view;
    }

    /** Enters a move in notation, and tells whether it was accepted. */
    boolean type(String move) {
        return entry.type(move);
    }

    /** Shows the position after a line and waits for the pupil's move. */
    void ask(Position start, List<Move> line, Hints hints) {
        show(start, line, hints);
        entry.setEnabled(true);
    }

    /** Shows the position after a line and takes no move. */
    void show(Position start, List<Move> line, Hints hints) {
        timer.stop();
        steps.clear();
        draw(start, line, hints);
    }

    /**
     * Plays the moves of a line that follow those already shown, and then goes on.
     *
     * @param tone for the arrow that marks each of them, or null for none
     */
    void play(Position start, List<Move> line, int shown, @Nullable Tone tone, Runnable then) {
        show(start, line.subList(0, shown), Hints.NONE);
        for (int i = shown; i < line.size(); i++) {
            List<Move> part = line.subList(0, i + 1);
            Hints arrow = tone == null ? Hints.NONE : Hints.NONE.move(line.get(i), tone);
            steps.add(() -> draw(start, part, arrow));
        }
        steps.add(then);
        timer.setDelay(tone == null ? PAUSE : MARKED_PAUSE);
        if (shown == line.size()) step();
        else timer.restart();
    }

    private void step() {
        steps.remove().run();
        if (steps.size() == 1) step();
        else if (steps.isEmpty()) timer.stop();
    }

    private void draw(Position start, List<Move> line, Hints hints) {
        Position at = MovePath.of(line).end(start);
        entry.setEnabled(false);
        entry.show(
                at,
                Diagram.of(at)
                        .without(Detail.PRISONERS)
                        .withLastMove(line.isEmpty() ? null : line.get(line.size() - 1))
                        .withHints(hints));
    }
}
