package org.sanwu.app.window.study;

import java.util.List;
import javax.swing.Action;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.studies.tree.Address;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.History;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;

/** The best line as moves to click, with buttons to step through it and to put it into the tree. */
final class BestLineView extends JPanel {
    private final ShownPosition shownPosition;

    /** The line as a tree of its own, whose selected node follows the board. */
    private final StudySession line;

    private final Action back;
    private final Action forward;
    private boolean refreshing;

    BestLineView(ShownPosition shownPosition) {
        super(new MigLayout("insets 2 0 0 0, gap 0 2", "[grow, fill][]"));
        this.shownPosition = shownPosition;
        line = new StudySession(Study.of("", Chapter.of("", shownPosition.position())));
        line.addListener(change -> {
            if (!refreshing) shownPosition.stepTo(line.place().path().length());
        });
        back = Actions.of(
                Text.of("study.line.back"), Icons.PREVIOUS, () -> shownPosition.stepTo(shownPosition.steps() - 1));
        forward = Actions.of(
                Text.of("study.line.forward"), Icons.NEXT, () -> shownPosition.stepTo(shownPosition.steps() + 1));
        Action insert = Actions.of(Text.of("study.insertBestLine"), Icons.ADD, shownPosition::insertLine);
        TreeView moves = Widgets.named(new TreeView(line), "bestLine", Text.of("study.line"));
        setBorder(Widgets.rule(1, 0, 0, 0));
        add(Widgets.bold(Text.of("study.line")), "gapleft 14");
        add(Widgets.toolbar(back, forward, insert), "gapright 8, wrap");
        add(moves.scrolled(), "span, grow, wmin 0, h 84!");
    }

    void refresh() {
        List<Move> best = shownPosition.line();
        refreshing = true;
        if (shownPosition.steps() == 0) {
            Chapter chapter = Chapter.of("", shownPosition.position()).addLine(MovePath.ROOT, best);
            line.open(Study.of("", chapter), Address.start(chapter), new History());
        }
        line.goTo(MovePath.of(best.subList(0, shownPosition.steps())));
        refreshing = false;
        back.setEnabled(shownPosition.steps() > 0);
        forward.setEnabled(shownPosition.steps() < best.size());
        setVisible(!best.isEmpty());
    }
}
