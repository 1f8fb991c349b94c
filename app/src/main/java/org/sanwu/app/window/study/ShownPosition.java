package org.sanwu.app.window.study;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.tablebase.Tablebase;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Lane;

/**
 * The position on the board with what the tables say of it. That is the selected node, or a position some steps along
 * its best line, which can be looked through without changing the tree.
 */
final class ShownPosition {
    private final Workbench workbench;
    private final StudySession session;
    private final Lane lane;
    private final List<Runnable> listeners = new ArrayList<>();
    private List<Move> line = List.of();
    private int steps;
    private Position position;
    private @Nullable Appraisal appraisal;

    ShownPosition(Workbench workbench, StudySession session) {
        this.workbench = workbench;
        this.session = session;
        lane = workbench.jobs().latest();
        position = session.position();
        session.addListener(change -> {
            if (change.moved()) line = List.of();
            if (change.moved() || steps > 0) stepTo(0);
        });
        workbench.onTablesChanged(this::appraise);
        appraise();
    }

    void addListener(Runnable listener) {
        listeners.add(listener);
    }

    Position position() {
        return position;
    }

    /** Empty until the tables have answered for the present position. */
    Optional<Appraisal> appraisal() {
        return Optional.ofNullable(appraisal).filter(known -> known.position().equals(position));
    }

    /** The best line from the selected node. */
    List<Move> line() {
        return line;
    }

    /** How many moves of the line the board is ahead of the selected node. */
    int steps() {
        return steps;
    }

    void stepTo(int count) {
        steps = Math.max(0, Math.min(count, line.size()));
        position = session.position();
        for (Move move : line.subList(0, steps)) position = position.playUnchecked(move);
        appraise();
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

    private void appraise() {
        Position asked = position;
        lane.run(monitor -> Appraisal.of(asked, workbench.folder().tables()))
                .onDone(this::show)
                .onFault(toldBesideTheBoard -> show(Appraisal.of(asked, Tablebase.NONE)));
    }

    private void show(Appraisal found) {
        appraisal = found;
        if (steps == 0) line = found.bestLine();
        listeners.forEach(Runnable::run);
    }
}
