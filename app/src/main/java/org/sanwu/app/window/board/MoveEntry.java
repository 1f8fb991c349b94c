package org.sanwu.app.window.board;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javax.swing.JButton;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.analysis.studies.tree.Mark;
import org.sanwu.analysis.values.RatedMove;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.diagram.Hints;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.StatusLine;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Widgets;

/**
 * Lets the user make moves on a {@link BoardView} by click, drag or keyboard, in every phase. It reports only whole,
 * legal moves, answers any other try with its reason, and keeps the status line up to date. It plays nothing itself:
 * the owner shows the next position.
 */
public final class MoveEntry {
    private final BoardView view;
    private final StatusLine status;
    private final Consumer<Move> listener;
    private final JButton pass = Widgets.primary(Actions.of(Text.of("entry.pass"), this::pass));
    private @Nullable MoveDraft draft;
    private Diagram diagram;
    private List<RatedMove> values = List.of();
    private @Nullable Fault refusal;
    private boolean enabled = true;
    private boolean plain;

    public MoveEntry(BoardView view, StatusLine status, Consumer<Move> listener) {
        this.view = view;
        this.status = status;
        this.listener = listener;
        diagram = view.diagram();
        pass.setName("pass");
        pass.setVisible(false);
        pass.setRequestFocusEnabled(false);
        view.setLayout(new MigLayout("insets 4, align center bottom"));
        view.add(pass);
        view.addListener(new Gestures());
    }

    /** Shows a position by its diagram. A half-made move and the values are kept only if the position is the same. */
    public void show(Position position, Diagram shown) {
        if (draft == null || !draft.position().equals(position)) {
            draft = MoveDraft.of(position);
            values = List.of();
            refusal = null;
        }
        diagram = shown;
        redraw();
    }

    /** Labels the points with the best value that choosing each can lead to. An empty list shows none. */
    public void setValues(List<RatedMove> rated) {
        values = List.copyOf(rated);
        redraw();
    }

    /** While off, as when the opponent thinks, the board takes no moves. Marks can still be drawn. */
    public void setEnabled(boolean on) {
        enabled = on;
        if (on) redraw();
        else cancel();
    }

    /** For a child: the prompts and refusals name no point or pattern, which the board lights up anyway. */
    public void setPlain(boolean on) {
        plain = on;
    }

    /** Whether a move is half made. */
    public boolean isBusy() {
        return draft != null && (draft.from() != null || draft.to() != null);
    }

    /** Forgets a half-made move. */
    public void cancel() {
        if (draft != null) draft = MoveDraft.of(draft.position());
        refusal = null;
        redraw();
    }

    /** Enters a move in notation, and tells whether it was accepted. If its takes are missing, the board asks for them. */
    public boolean type(String text) {
        if (enabled
                && draft != null
                && Typing.fold(text).equals(Move.PASS.toString())
                && draft.position().isLegal(Move.PASS)) {
            return settle(draft, Optional.of(Move.PASS));
        }
        return attempt(now -> {
            Move move = Notation.move(now.position().board(), text);
            if (now.to() == null || move.to() != null || move.isPass()) return now.reach(move);
            for (Point stone : move.takes()) now = now.touch(stone);
            return now;
        });
    }

    public void pass() {
        type(Move.PASS.toString());
    }

    private boolean attempt(UnaryOperator<MoveDraft> step) {
        if (draft == null || !enabled) return false;
        MoveDraft next;
        try {
            next = step.apply(draft);
        } catch (FaultException e) {
            refusal = e.fault();
            redraw();
            return false;
        }
        return settle(next, next.complete());
    }

    private boolean settle(MoveDraft next, Optional<Move> move) {
        draft = move.isPresent() ? MoveDraft.of(next.position()) : next;
        refusal = null;
        // The owner goes first, so that a stone that has arrived is not seen back at its origin.
        move.ifPresent(listener);
        redraw();
        return true;
    }

    private void redraw() {
        if (draft == null) return;
        Point to = draft.to();
        Diagram shown = to == null
                ? diagram
                : diagram.withSetup(draft.shown()).withLastMove(new Move(draft.from(), to, List.of()));
        Hints own = enabled ? DraftHints.of(draft, values) : Hints.NONE;
        Hints hints = isBusy() ? own : own.plus(diagram.hints());
        view.show(shown.withHints(refusal == null ? hints : hints.light(refusal)));
        pass.setVisible(enabled && draft.position().isLegal(Move.PASS));
        String words = plain ? Prompts.plain(draft, refusal) : Prompts.of(draft, refusal);
        if (shown.ending() != null && draft.position().result().isEmpty()) words = Text.describe(shown.ending());
        status.show(view, words, refusal == null ? null : Tone.FAULT);
        view.getAccessibleContext().setAccessibleDescription(words);
    }

    private final class Gestures implements BoardListener {
        @Override
        public void clicked(Point point) {
            attempt(now -> now.touch(point));
        }

        @Override
        public void typed(Point point) {
            attempt(now -> now.to() == null && point.equals(now.from()) ? now : now.touch(point));
        }

        @Override
        public void passed() {
            pass();
        }

        @Override
        public boolean pickUp(Point point) {
            if (draft == null
                    || draft.isTaking()
                    || draft.position().at(point) != Stone.of(draft.position().turn())) return false;
            return draft.position().phase() == Phase.PLACE
                    ? enabled
                    : attempt(now -> MoveDraft.of(now.position()).touch(point));
        }

        @Override
        public void dragged(Point from, Point to) {
            attempt(now -> now.reach(Move.slide(from, to)));
        }

        @Override
        public void draggedOff(Point from) {
            cancel();
        }

        @Override
        public void cancelled() {
            cancel();
        }

        @Override
        public void marksDrawn(List<Mark> marks) {
            diagram = diagram.withMarks(marks);
        }
    }
}
