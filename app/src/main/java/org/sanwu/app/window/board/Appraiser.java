package org.sanwu.app.window.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.engine.search.Analysis;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.values.ValueLookup;
import org.sanwu.analysis.values.service.Appraisal;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Jobs;
import org.sanwu.app.window.shell.jobs.Lane;

/** Keeps up what is known of the position on a board, so that every view of it says the same. */
public final class Appraiser {
    private final Workbench workbench;
    private final Lane searching;
    private final Lane lookingUp;
    private final List<Runnable> listeners = new ArrayList<>();
    private @Nullable Position position;
    private @Nullable Appraisal appraisal;
    private @Nullable Analysis deeper;
    private @Nullable FaultException fault;

    public Appraiser(Workbench workbench) {
        this.workbench = workbench;
        searching = workbench.jobs().latest();
        lookingUp = workbench.jobs().latest();
        workbench.onTablesChanged(this::search);
        workbench.solving().onProofs(this::lookUp);
    }

    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    /** Turns to another position, or with null to none. */
    public void show(@Nullable Position next) {
        if (Objects.equals(next, position)) return;
        position = next;
        appraisal = null;
        deeper = null;
        search();
        listeners.forEach(Runnable::run);
    }

    public Optional<Position> position() {
        return Optional.ofNullable(position);
    }

    /** Empty for a moment after the position has changed. */
    public Optional<Appraisal> appraisal() {
        return Optional.ofNullable(appraisal).map(own -> deeper == null ? own : own.following(deeper));
    }

    /** Takes over the scores of an analysis that is on show too, if it is of this position. */
    public void follow(Analysis analysis) {
        if (!analysis.position().equals(position)) return;
        deeper = analysis;
        listeners.forEach(Runnable::run);
    }

    boolean isBusy() {
        return searching.isBusy();
    }

    /** What kept the tables from answering, such as damage. */
    public Optional<FaultException> fault() {
        return Optional.ofNullable(fault);
    }

    private void search() {
        fault = null;
        searching.cancel();
        Position asked = position;
        if (asked == null) return;
        searching
                .run(Jobs.step(monitor -> workbench
                        .folder()
                        .values(monitor)
                        .appraise(
                                asked,
                                found -> SwingUtilities.invokeLater(() -> {
                                    if (!monitor.cancelled()) add(found);
                                }))))
                .onDone(done -> listeners.forEach(Runnable::run))
                .onFault(thrown -> {
                    fault = thrown;
                    add(Appraisal.of(asked, ValueLookup.NONE));
                });
    }

    /** Another search, such as the engine's, may have proved something. */
    private void lookUp() {
        Position asked = position;
        if (asked == null || fault != null || appraisal == null || appraisal.isExact()) return;
        lookingUp
                .run(monitor -> Appraisal.of(asked, workbench.folder().knownValues()))
                .onDone(this::add)
                .onFault(thrown -> search());
    }

    private void add(Appraisal found) {
        if (!found.position().equals(position)) return;
        appraisal = appraisal == null ? found : appraisal.refinedBy(found);
        listeners.forEach(Runnable::run);
    }
}
