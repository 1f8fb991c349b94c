package org.sanwu.app.window.engine;

import java.awt.Dimension;
import java.time.Duration;
import java.util.List;
import javax.swing.Action;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JTextArea;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.engine.search.Analysis;
import org.sanwu.analysis.engine.search.EngineLine;
import org.sanwu.analysis.engine.search.SearchLimit;
import org.sanwu.analysis.rules.Position;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Jobs;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.app.window.study.ToolHost;

/** The engine's verdict and best lines for the selected node, kept up while they can be seen. */
final class LinesPane extends EnginePane {
    /** Then it rests, so that a window left open does not keep a core busy. */
    private static final SearchLimit USUAL = SearchLimit.ofTime(Duration.ofSeconds(15));

    private static final String LINES_SETTING = "engine.lines";

    private final Workbench workbench;
    private final ToolHost host;
    private final Lane lane;
    private final JTextArea verdict = Widgets.styled(Widgets.paragraph(""), "bold");
    private final JLabel effort = Widgets.caption("");
    private final JComboBox<Integer> count =
            Widgets.choice(List.of(1, 2, 3, 4, 5), lines -> Text.of("engine.lineCount", lines));
    private final LineList rows;
    private final Action stop = Actions.of(Text.of("engine.stop"), Icons.STOP, this::stop);
    private final Action deeper = Actions.of(Text.of("engine.deeper"), Icons.PLAY, () -> think(SearchLimit.NONE));
    private final ExplanationView explanation;
    private @Nullable Analysis analysis;
    private boolean showing;

    LinesPane(Workbench workbench, ToolHost host) {
        this.workbench = workbench;
        this.host = host;
        lane = workbench.jobs().latest();
        explanation = new ExplanationView(host);
        rows = new LineList(host, "engineLines", Text.of("engine.tab.lines"), Text.of("engine.insert"));
        verdict.setName("engineVerdict");
        Widgets.named(count, "lineCount", Text.of("engine.lineCountName"));
        count.setSelectedItem(
                Math.max(1, Math.min(count.getItemCount(), workbench.settings().get(LINES_SETTING, 3))));
        count.addActionListener(event -> {
            workbench.settings().put(LINES_SETTING, Widgets.chosen(count));
            restart();
        });

        add(verdict, "wmin 0");
        add(effort, "wmin 0");
        add(rows, "wmin 0");
        add(count, "split 2, growx 0");
        add(Widgets.toolbar(stop, deeper, rows.insert), "growx 0, gapleft push");
        add(explanation, "wmin 0");

        host.session().addListener(change -> {
            if (change.moved()) restart();
        });
        workbench.onTablesChanged(this::restart);
    }

    @Override
    void setShowing(boolean now) {
        showing = now;
        if (now && analysis == null) restart();
        else if (!now) stop();
    }

    private void restart() {
        lane.cancel();
        analysis = null;
        if (!showing) return;
        verdict.setText(Text.of("engine.thinking"));
        Widgets.tint(verdict, null);
        effort.setText(" ");
        rows.show(List.of());
        // Holding the rows' room keeps what is below them from jumping at every move.
        rows.setPreferredSize(new Dimension(1, Widgets.chosen(count) * rows.getFixedCellHeight()));
        explanation.show(false, List.of());
        think(USUAL);
        host.redrawBoard();
    }

    private void think(SearchLimit limit) {
        Position position = host.session().position();
        int lines = Widgets.chosen(count);
        int knownDepth = analysis == null ? 0 : analysis.depth();
        lane.run(Jobs.step(monitor -> new Thinking(workbench.folder().values(monitor), this::show)
                        .run(position, lines, limit, knownDepth)))
                .onFault(fault -> Widgets.tint(verdict, Tone.FAULT).setText(Text.describe(fault)))
                .onEnd(this::enableButtons);
        enableButtons();
    }

    private void stop() {
        lane.cancel();
        if (analysis == null) verdict.setText(Text.of("engine.stopped"));
        enableButtons();
    }

    private void enableButtons() {
        stop.setEnabled(lane.isBusy());
        deeper.setEnabled(!lane.isBusy() && (analysis == null || !analysis.isExact()));
    }

    private void show(Thinking.Thought thought) {
        Analysis found = thought.analysis();
        analysis = found;
        verdict.setText(Text.values().verdict(found.assessment()));
        Widgets.tint(verdict, found.assessment().proof().map(Tone::of).orElse(null));
        effort.setText(Text.of("engine.effort", found.depth(), found.nodes()));
        rows.show(found.lines());
        explanation.show(found.position().result().isEmpty(), thought.facts());
        host.appraiser().follow(found);
        host.redrawBoard();
    }

    @Override
    Diagram decorate(Diagram diagram) {
        return diagram.withHints(diagram.hints().plus(explanation.hints()))
                .pointingAt(rows.pointedAt().map(EngineLine::first), Tone.ACCENT);
    }
}
