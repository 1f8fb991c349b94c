package org.sanwu.app.window.study;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.values.service.Appraisal;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.board.Appraiser;
import org.sanwu.app.window.shell.Workbench;

/**
 * The position on the board with what is known of it. That is the selected node, or a position some steps along
 * its best line, which can be looked through without changing the tree.
 */
final class ShownPosition {

    private final StudySession session;
    private final Appraiser appraiser;
    private final List<Runnable> listeners = new ArrayList<>();
    private List<Move> line = List.of();
    private int steps;
    private Position position;

    ShownPosition(Workbench workbench, StudySession session) {

        this.session = session;
        appraiser = new Appraiser(workbench);
        position = session.position();
        session.addListener(change -> {
            if (change.moved()) line = List.of();
            if (change.moved() || steps > 0) stepTo(0);
        });
        appraiser.addListener(() -> {
            if (steps == 0) line = appraisal().map(Appraisal::bestLine).orElse(line);
            listeners.forEach(Runnable::run);
        });
        appraiser.show(position);
    }

    void addListener(Runnable listener) {
        listeners.add(listener);
    }

    Position position() {
        return position;
    }

    Appraiser appraiser() {
        return appraiser;
    }

    /** Empty for a moment after the position has changed. */
    Optional<Appraisal> appraisal() {
        return appraiser.appraisal();
    }

    /** The line that is followed from the selected node: the best one, unless a tool has chosen another. */
    List<Move> line() {
        return line;
    }

    /** How many moves of the line the board is ahead of the selected node. */
    int steps() {
        return steps;
    }

    /** Follows another line than the best one, until the board is back at the node. */
    void stepAlong(List<Move> other, int plies) {
        int from = other.equals(line) ? steps : 0;
        line = List.copyOf(other);
        stepTo(from + plies);
    }

    void stepTo(int count) {
        steps = Math.max(0, Math.min(count, line.size()));
        position = MovePath.of(line.subList(0, steps)).end(session.position());
        if (steps == 0 && appraiser.position().equals(Optional.of(position)))
            line = appraisal().map(Appraisal::bestLine).orElse(line);
        appraiser.show(position);
        listeners.forEach(Runnable::run);
    }

    /** Plays a move on the board. Any steps that led to it go into the tree with it. */
    void play(Move move) {
        List<Move> moves = new ArrayList<>(line.subList(0, steps));
        moves.add(move);
        session.play(moves);
    }

    void insertLine() {
        MovePath seen = session.place().path().then(line.subList(0, steps));
        session.addLine(Text.of("study.insertBestLine"), line);
        session.goTo(seen);
    }
}
