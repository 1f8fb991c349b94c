package org.sanwu.app.window.engine;

import java.util.List;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.engine.explain.Explainer;
import org.sanwu.analysis.engine.explain.Fact;
import org.sanwu.analysis.engine.search.Analysis;
import org.sanwu.analysis.engine.search.Engine;
import org.sanwu.analysis.engine.search.SearchLimit;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.tablebase.Tablebase;
import org.sanwu.analysis.work.Monitor;

/** Analyses one position on a job's thread, and hands each finished depth with its explanation to the event thread. */
final class Thinking {
    /** Enough for a first explanation that will seldom change. */
    private static final SearchLimit GLANCE = SearchLimit.ofNodes(150_000);

    record Thought(Analysis analysis, List<Fact> facts) {}

    private final Tablebase tables;
    private final Monitor monitor;
    private final Consumer<Thought> listener;
    private @Nullable Thought last;

    /** The listener hears nothing once the monitor is cancelled. */
    Thinking(Tablebase tables, Monitor monitor, Consumer<Thought> listener) {
        this.tables = tables;
        this.monitor = monitor;
        this.listener = listener;
    }

    /** Reports only what goes beyond the depth that is known already. */
    void run(Position position, int lines, SearchLimit limit, int knownDepth) {
        Engine engine = new Engine(tables);
        Analysis first = engine.analyse(position, GLANCE, lines, monitor, each -> {});
        if (first.depth() > knownDepth) report(first);
        if (first.isExact()) return;
        engine.analyse(position, limit, lines, monitor, deeper -> {
            if (deeper.depth() > Math.max(knownDepth, first.depth()) || deeper.isExact()) report(deeper);
        });
    }

    private void report(Analysis analysis) {
        boolean same = last != null
                && last.analysis().best().equals(analysis.best())
                && last.analysis()
                        .assessment()
                        .outcome()
                        .equals(analysis.assessment().outcome());
        Thought thought = new Thought(
                analysis, last != null && same ? last.facts() : new Explainer(tables).explain(analysis, monitor));
        last = thought;
        SwingUtilities.invokeLater(() -> {
            if (!monitor.cancelled()) listener.accept(thought);
        });
    }
}
