package org.sanwu.app.window.engine;

import java.util.List;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.engine.explain.Explainer;
import org.sanwu.analysis.engine.explain.Fact;
import org.sanwu.analysis.engine.search.Analysis;
import org.sanwu.analysis.engine.search.SearchLimit;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.analysis.work.Monitor;

/** Analyses one position on a job's thread, and hands each finished depth with its explanation to the event thread. */
final class Thinking {
    /** Enough for a first explanation that will seldom change. */
    private static final SearchLimit GLANCE = SearchLimit.ofNodes(150_000);

    record Thought(Analysis analysis, List<Fact> facts) {}

    private final Values values;
    private final Monitor monitor;
    private final Consumer<Thought> listener;
    private @Nullable Thought last;

    /** The listener hears nothing once the monitor is cancelled. */
    Thinking(Values values, Consumer<Thought> listener) {
        this.values = values;
        monitor = values.monitor();
        this.listener = listener;
    }

    /** Reports only what goes beyond the depth that is known already. */
    void run(Position position, int lines, SearchLimit limit, int knownDepth) {

        Analysis first = values.analyse(position, GLANCE, lines, each -> {});
        if (first.depth() > knownDepth) report(first);
        if (first.isExact()) return;
        values.analyse(position, limit, lines, deeper -> {
            if (deeper.depth() > Math.max(knownDepth, first.depth()) || deeper.isExact()) report(deeper);
        });
    }

    private void report(Analysis analysis) {
        boolean same = last != null
                && last.analysis().best().equals(analysis.best())
                && last.analysis()
                        .assessment()
                        .proof()
                        .map(Proof::outcome)
                        .equals(analysis.assessment().proof().map(Proof::outcome));
        Thought thought = new Thought(
                analysis,
                last != null && same ? last.facts() : new Explainer(values.known()).explain(analysis, monitor));
        last = thought;
        SwingUtilities.invokeLater(() -> {
            if (!monitor.cancelled()) listener.accept(thought);
        });
    }
}
