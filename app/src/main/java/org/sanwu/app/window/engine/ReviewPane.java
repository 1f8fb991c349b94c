package org.sanwu.app.window.engine;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JTextArea;
import org.sanwu.analysis.engine.review.Lapse;
import org.sanwu.analysis.engine.review.Review;
import org.sanwu.analysis.engine.review.Reviewer;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.app.window.study.StudySession;

/** Reviews the chapter in one undoable step, and shows the graph and the moves that were marked. */
final class ReviewPane implements EnginePane {
    private final Workbench workbench;
    private final StudySession session;
    private final Lane lane;
    private final Action game = Actions.of(Text.of("engine.review.game"), () -> start(Reviewer.Scope.MAIN_LINE));
    private final Action tree = Actions.of(Text.of("engine.review.wholeTree"), () -> start(Reviewer.Scope.WHOLE_TREE));
    private final JProgressBar progress = new JProgressBar();
    private final AbstractButton stop;
    private final ValueGraph graph;
    private final JTextArea summary = Widgets.styled(Widgets.paragraph(""), "muted");
    private final RowList rows = new RowList("reviewFindings", Text.of("engine.tab.review"));
    private final JPanel panel = Widgets.panel("insets 2 4 0 4, wrap, gapy 6, hidemode 3", "[grow, fill]", "");

    /** By chapter, for as long as the study is open. */
    private final Map<String, Review> reviews = new HashMap<>();

    ReviewPane(Workbench workbench, StudySession session) {
        this.workbench = workbench;
        this.session = session;
        lane = workbench.jobs().latest();
        graph = new ValueGraph(session::goTo);
        stop = Widgets.toolButton(Actions.of(Text.of("engine.stop"), Icons.STOP, lane::cancel));
        summary.setName("reviewSummary");
        panel.add(Widgets.primary(game), "split 2, growx, wmin 0, sg review");
        panel.add(new JButton(tree), "growx, wmin 0, sg review");
        panel.add(progress, "split 2, growx");
        panel.add(stop, "growx 0");
        panel.add(graph, "h 80:120:120, wmin 0");
        panel.add(summary, "wmin 0");
        panel.add(Widgets.scroll(rows), "growy, pushy, wmin 0, h 0:56:");
        session.addListener(change -> {
            if (change.opened()) {
                lane.cancel();
                reviews.clear();
            }
            if (panel.isShowing()) refresh();
        });
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public void setShowing(boolean showing) {
        if (showing) refresh();
    }

    void start(Reviewer.Scope scope) {
        Chapter chapter = session.chapter();
        if (chapter.root().children().isEmpty()) return;
        progress.setValue(0);
        lane.run(
                        Text.of("engine.review.running"),
                        monitor -> new Reviewer(workbench.folder().knownValues(), Reviewer.USUAL, monitor)
                                .review(chapter, scope))
                .onProgress(job -> progress.setValue((int) (100 * job.share().orElse(0))))
                .onEnd(this::refresh)
                .onDone(review -> apply(chapter.id(), review));
        refresh();
    }

    private void apply(String chapterId, Review review) {
        reviews.put(chapterId, review);
        session.edit(
                Text.of("engine.review.game"),
                study -> study.chapter(chapterId)
                        .map(review::applyTo)
                        .map(study::with)
                        .orElse(study));
        refresh();
    }

    private void refresh() {
        Chapter chapter = session.chapter();
        boolean hasMoves = !chapter.root().children().isEmpty();
        game.setEnabled(hasMoves && !lane.isBusy());
        tree.setEnabled(game.isEnabled());
        progress.setVisible(lane.isBusy());
        stop.setVisible(lane.isBusy());
        Review review = reviews.get(chapter.id());
        if (review == null || !review.start().equals(chapter.start())) {
            graph.setVisible(false);
            rows.show(List.of());
            summary.setText(hasMoves ? Text.of("engine.review.advice") : Text.of("engine.review.noMoves"));
            return;
        }
        graph.setVisible(true);
        graph.show(review, session.place());
        long proved = review.findings().stream()
                .filter(finding -> finding.lapse().isProved())
                .count();
        summary.setText(
                review.findings().isEmpty()
                        ? Text.of("engine.review.clean")
                        : Text.of(
                                "engine.review.summary",
                                proved,
                                review.findings().size() - proved));
        rows.show(review.findings().stream()
                .flatMap(finding -> chapter.find(finding.path()).map(place -> row(place, finding.lapse())).stream())
                .toList());
    }

    private RowList.Row row(Place place, Lapse lapse) {

        return new RowList.Row(
                place.numberedMove() + lapse.glyph().symbol(),
                lapse.isProved() ? Tone.LOSS : Tone.UNKNOWN,
                Text.of(
                        "engine.review.change",
                        Text.values().brief(lapse.better().assessment()),
                        Text.values().brief(lapse.played().assessment())),
                () -> session.goTo(place.path()));
    }
}
