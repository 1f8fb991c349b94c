package org.sanwu.app.window.engine;

import java.util.List;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import org.sanwu.analysis.engine.review.TurningPoint;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.app.text.EngineWords;
import org.sanwu.app.text.ReviewWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.app.window.study.ToolHost;

/** One turning point: its explanation, and its refutation and better line to step through on the board. */
final class TurningPointCard extends JPanel {
    private final ToolHost host;
    private final JTextArea words = Widgets.paragraph("");
    private final JTextArea refutation = Widgets.styled(Widgets.paragraph(""), "small");
    private final JTextArea better = Widgets.styled(Widgets.paragraph(""), "small");
    private final JComponent refutationRow;
    private Optional<TurningPoint> shown = Optional.empty();
    private boolean stepping;

    TurningPointCard(ToolHost host) {
        super(new MigLayout("insets 8 10 4 4, wrap, gapy 2, hidemode 3", "[0:0, grow, fill]"));
        Widgets.styled(this, "card");
        this.host = host;
        words.setName("reviewWords");
        refutationRow = row(
                refutation,
                Text.of("review.refutationBack"),
                Text.of("review.refutationOn"),
                (point, plies) -> step(point.path(), point.refutation(), plies));
        add(words, "wmin 0, gapright 6, gapbottom 4");
        add(refutationRow, "wmin 0");
        add(
                row(
                        better,
                        Text.of("review.betterBack"),
                        Text.of("review.betterOn"),
                        (point, plies) -> step(
                                point.path().parent(), point.lapse().better().moves(), plies)),
                "wmin 0");
    }

    private JComponent row(JTextArea moves, String back, String on, ObjIntConsumer<TurningPoint> step) {
        JPanel row = Widgets.panel("insets 0, gap 0", "[0:0, grow, fill][][]", "[center]");
        row.add(moves, "wmin 0");
        row.add(Widgets.toolButton(
                Actions.of(back, Icons.PREVIOUS, () -> shown.ifPresent(point -> step.accept(point, -1)))));
        row.add(Widgets.toolButton(Actions.of(on, Icons.NEXT, () -> shown.ifPresent(point -> step.accept(point, 1)))));
        return row;
    }

    private void step(MovePath from, List<Move> line, int plies) {
        stepping = true;
        host.session().goTo(from);
        stepping = false;
        host.stepAlong(line, plies);
    }

    /** Shows the turning point at the selected node; elsewhere the one that was on show, or else the first. */
    Optional<TurningPoint> follow(List<TurningPoint> points) {
        MovePath selected = host.session().place().path();
        shown = points.stream()
                .filter(point -> !stepping && point.path().equals(selected))
                .findFirst()
                .or(() -> shown.filter(points::contains))
                .or(() -> points.stream().findFirst());
        setVisible(shown.isPresent());
        shown.ifPresent(point -> {
            words.setText(new ReviewWords(Text.language()).explanation(point));
            refutationRow.setVisible(!point.refutation().isEmpty());
            refutation.setText(Text.of("review.refutation", EngineWords.moves(point.refutation())));
            better.setText(Text.of(
                    "review.better", EngineWords.moves(point.lapse().better().moves())));
        });
        return shown;
    }
}
