package org.sanwu.app.window.engine;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JTextArea;
import javax.swing.JToggleButton;
import org.sanwu.analysis.engine.review.KeptReview;
import org.sanwu.analysis.engine.review.Lapse;
import org.sanwu.analysis.engine.review.Review;
import org.sanwu.analysis.engine.review.Reviewer;
import org.sanwu.analysis.engine.review.TurningPoint;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.app.diagram.StoneIcon;
import org.sanwu.app.text.ReviewWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.lessons.PupilView;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Job;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.app.window.study.StudySession;
import org.sanwu.app.window.study.ToolHost;

/** Reviews the chapter in one undoable step, and shows the review that the chapter holds. */
final class ReviewPane extends EnginePane {
    private final Workbench workbench;
    private final ToolHost host;
    private final StudySession session;
    private final Lane lane;
    private final ReviewWords words = new ReviewWords(Text.language());
    private final Action game = Actions.of(Text.of("review.game"), () -> start(Reviewer.Scope.MAIN_LINE));
    private final Action tree = Actions.of(Text.of("review.wholeTree"), () -> start(Reviewer.Scope.WHOLE_TREE));
    private final JProgressBar progress = new JProgressBar();
    private final JPanel working = Widgets.panel("insets 0", "[grow, fill][]", "");
    private final ValueGraph graph;
    private final JTextArea advice = Widgets.note("");
    private final JPanel choices =
            Widgets.panel("insets 0, gap 4, wrap 3", "[0:0, grow, fill][0:0, grow, fill][0:0, grow, fill]", "");
    private final Map<TurningPoint, JToggleButton> buttons = new HashMap<>();
    private final TurningPointCard card;
    private final JPanel players = Widgets.panel("insets 0, wrap, gapy 2", "[0:0, grow, fill]", "");

    /** The chapter from which the review on show was read. */
    private Chapter read;

    private Review review;

    ReviewPane(Workbench workbench, ToolHost host) {
        this.workbench = workbench;
        this.host = host;
        session = host.session();
        lane = workbench.jobs().latest();
        graph = new ValueGraph(session::goTo);
        card = new TurningPointCard(host);
        read = session.chapter();
        review = KeptReview.read(read);
        listReview();
        working.add(progress);
        working.add(Widgets.toolButton(Actions.of(Text.of("engine.stop"), Icons.STOP, lane::cancel)));
        add(working);
        add(graph, "h 112!, wmin 0");
        add(advice, "wmin 0");
        add(choices, "wmin 0");
        add(card, "wmin 0");
        add(players, "wmin 0");
        add(new JButton(game), "split 2, growx, wmin 0, sg review");
        add(new JButton(tree), "growx, wmin 0, sg review");
        session.addListener(change -> {
            if (change.opened()) lane.cancel();
            if (isShowing()) refresh();
        });
    }

    @Override
    void setShowing(boolean showing) {
        if (showing) refresh();
        else host.stepAlong(List.of(), 0);
    }

    void start(Reviewer.Scope scope) {
        Chapter chapter = session.chapter();
        if (chapter.root().children().isEmpty()) return;
        run(Text.of("review.running"), reviewer -> reviewer.review(chapter, scope))
                .onDone(found -> keep(chapter.id(), found));
    }

    private <T> Job<T> run(String title, Function<Reviewer, T> work) {
        progress.setValue(0);
        Job<T> job = lane.run(
                        title,
                        monitor -> work.apply(new Reviewer(workbench.folder().values(monitor))))
                .onProgress(running ->
                        progress.setValue((int) (100 * running.share().orElse(0))))
                .onEnd(this::refresh);
        refresh();
        return job;
    }

    private void keep(String chapterId, Review found) {
        session.edit(
                Text.of("review.game"),
                study -> study.chapter(chapterId)
                        .map(chapter -> study.with(words.keep(found, chapter)))
                        .orElse(study));
        if (isShowing() && session.chapter().id().equals(chapterId))
            found.turningPoints().stream().findFirst().ifPresent(first -> session.goTo(first.path()));
    }

    private void tryAgain(List<TurningPoint> points) {
        Chapter chapter = read;
        run(Text.of("review.preparing"), reviewer -> MistakeLesson.of(chapter, points, reviewer))
                .onDone(lesson -> PupilView.rehearse(
                        workbench, host, lesson, lesson.study().chapters().get(0)));
    }

    private void refresh() {
        if (!read.equals(session.chapter())) {
            read = session.chapter();
            review = KeptReview.read(read);
            listReview();
        }
        boolean hasMoves = !read.root().children().isEmpty();
        game.setEnabled(hasMoves && !lane.isBusy());
        tree.setEnabled(game.isEnabled());
        working.setVisible(lane.isBusy());
        graph.setVisible(!review.isEmpty());
        graph.show(review, session.place());
        advice.setVisible(review.turningPoints().isEmpty());
        advice.setText(
                !review.isEmpty()
                        ? Text.of("review.clean")
                        : hasMoves ? Text.of("review.advice") : Text.of("review.noMoves"));
        Optional<TurningPoint> shown = card.follow(review.turningPoints());
        buttons.forEach((point, button) -> button.setSelected(shown.equals(Optional.of(point))));
    }

    private void listReview() {
        buttons.clear();
        choices.removeAll();
        review.turningPoints().forEach(point -> choices.add(button(point), "wmin 0"));
        choices.setVisible(!buttons.isEmpty());
        players.removeAll();
        for (Side side : Side.values()) addPlayer(review.summary(read, side));
        players.setVisible(!review.isEmpty());
        players.revalidate();
        choices.revalidate();
    }

    private JToggleButton button(TurningPoint point) {
        Lapse lapse = point.lapse();
        String name = read.at(point.path()).numberedMove() + lapse.glyph().symbol();
        JToggleButton button = new JToggleButton(Actions.of(name, () -> {
            session.goTo(point.path());
            host.stepAlong(List.of(), 0);
            refresh();
        }));
        button.setRequestFocusEnabled(false);
        button.setToolTipText(name + "  " + words.cause(point));
        String colour = lapse.isProved() ? "$Sanwu.loss" : "$Sanwu.text";
        button.putClientProperty(
                FlatClientProperties.STYLE,
                "margin: 2,2,2,2; font: -1; selectedBackground: $Sanwu.selection; foreground: %s; selectedForeground: %s"
                        .formatted(colour, colour));
        buttons.put(point, button);
        return button;
    }

    private void addPlayer(Review.Summary summary) {
        JLabel name = Widgets.bold(words.player(read, summary.side()));
        name.setIcon(new StoneIcon(Stone.of(summary.side()), 14));
        JPanel head = Widgets.panel("insets 0", "[0:0, grow, fill][]", "");
        head.add(name, "wmin 0");
        if (!summary.turningPoints().isEmpty()) {
            JButton again = Widgets.styled(
                    new JButton(Actions.of(Text.of("review.retry"), () -> tryAgain(summary.turningPoints()))), "small");
            again.setName("retry." + summary.side().name());
            head.add(again);
        }
        players.add(head, "wmin 0");
        players.add(Widgets.styled(Widgets.paragraph(words.summary(summary)), "muted small"), "wmin 0, gapbottom 4");
    }
}
