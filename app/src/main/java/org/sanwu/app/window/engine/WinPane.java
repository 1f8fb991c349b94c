package org.sanwu.app.window.engine;

import java.util.List;
import javax.swing.Action;
import javax.swing.JLabel;
import javax.swing.JProgressBar;
import javax.swing.JSpinner;
import javax.swing.JTextArea;
import javax.swing.SpinnerNumberModel;
import org.sanwu.analysis.engine.search.EngineLine;
import org.sanwu.analysis.engine.search.WinSearch;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.text.EngineWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.app.window.study.ToolHost;

/** The exact question: does the side to move win within N moves, and by which first moves? */
final class WinPane extends EnginePane {
    private final Workbench workbench;
    private final ToolHost host;
    private final Lane lane;
    private final JLabel question = Widgets.label("");
    private final SpinnerNumberModel moves = new SpinnerNumberModel(3, 1, WinSearch.MOST_MOVES, 1);
    private final Action ask = Actions.of(Text.of("engine.win.ask"), this::ask);
    private final Action stop = Actions.of(Text.of("engine.stop"), Icons.STOP, this::reset);
    private final JProgressBar progress = new JProgressBar();
    private final JTextArea answer = Widgets.paragraph("");
    private final LineList rows;

    WinPane(Workbench workbench, ToolHost host) {
        this.workbench = workbench;
        this.host = host;
        lane = workbench.jobs().latest();
        rows = new LineList(host, "winningMoves", Text.of("engine.tab.question"), Text.of("engine.win.insert"));
        JSpinner spinner = new JSpinner(moves);
        spinner.setName("winMoves");
        question.setLabelFor(spinner);
        answer.setName("winAnswer");
        moves.addChangeListener(event -> reset());
        add(question, "split 3, growx 0, wmin 0");
        add(spinner, "growx 0, w 62!");
        add(Widgets.label(Text.of("engine.win.moves")));
        add(Widgets.primary(ask), "split 2, growx 0");
        add(Widgets.toolbar(stop, rows.insert), "growx 0, gapleft push");
        add(progress);
        add(answer, "wmin 0");
        add(Widgets.scroll(rows), "growy, pushy, wmin 0, h 0:56:");
        host.session().addListener(change -> {
            if (change.moved()) reset();
        });
        reset();
    }

    private void reset() {
        lane.cancel();
        question.setText(
                Text.of("engine.win.question", host.session().position().turn()));
        show(List.of(), Text.of("engine.win.advice"), "muted");
    }

    private void ask() {
        Position position = host.session().position();
        Side side = position.turn();
        int most = moves.getNumber().intValue();
        progress.setValue(0);
        lane.run(
                        Text.of("engine.win.searching"),
                        monitor -> workbench.folder().values(monitor).winningLines(position, most))
                .onProgress(job -> progress.setValue((int) (100 * job.share().orElse(0))))
                .onCancel(() -> {
                    if (!lane.isBusy()) reset();
                })
                .onFault(fault -> show(List.of(), Text.describe(fault), "muted"))
                .onDone(found -> show(found, EngineWords.answer(side, most, found.size()), "bold"));
        show(List.of(), Text.of("engine.win.searching"), "muted");
    }

    private void show(List<EngineLine> found, String words, String style) {
        Widgets.styled(answer, style).setText(words);
        rows.show(found);
        if (!found.isEmpty()) rows.setSelectedIndex(0);
        progress.setVisible(lane.isBusy());
        stop.setEnabled(lane.isBusy());
        ask.setEnabled(!lane.isBusy() && host.session().position().result().isEmpty());
    }

    @Override
    Diagram decorate(Diagram diagram) {
        return diagram.pointingAt(rows.pointedAt().map(EngineLine::first), Tone.WIN);
    }
}
