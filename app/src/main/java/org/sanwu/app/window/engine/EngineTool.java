package org.sanwu.app.window.engine;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.Action;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import org.sanwu.analysis.engine.review.Reviewer;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Lazy;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.app.window.study.StudyTool;
import org.sanwu.app.window.study.ToolHost;

/** The Engine tab of the Analyse page. */
public final class EngineTool implements StudyTool {
    private final ToolHost host;
    private final JPanel panel = Widgets.panel("insets 8 10 0 10, wrap, gapy 8", "[grow, fill]", "[][grow, fill]");
    private final JPanel stage = new JPanel(new BorderLayout());
    private final Map<Lazy<? extends EnginePane>, JToggleButton> buttons = new LinkedHashMap<>();
    private final Lazy<WinPane> question;
    private final Lazy<ReviewPane> review;
    private final Lazy<LinesPane> lines;
    private Lazy<? extends EnginePane> current;
    private boolean showing;

    public EngineTool(Workbench workbench, ToolHost host) {
        this.host = host;
        lines = new Lazy<>(() -> new LinesPane(workbench, host));
        question = new Lazy<>(() -> new WinPane(workbench, host));
        review = new Lazy<>(() -> new ReviewPane(workbench, host));
        current = lines;
        JPanel choices = new JPanel(new GridLayout(1, 0, UIScale.scale(4), 0));
        choices.add(button(lines, Text.of("engine.tab.lines")));
        choices.add(button(question, Text.of("engine.tab.question")));
        choices.add(button(review, Text.of("engine.tab.review")));
        panel.add(choices, "wmin 0");
        panel.add(Widgets.scrollDown(stage), "wmin 0, hmin 0");
        select(lines);
    }

    private JToggleButton button(Lazy<? extends EnginePane> pane, String title) {
        JToggleButton button = new JToggleButton(Actions.of(title, () -> select(pane)));
        button.setRequestFocusEnabled(false);
        button.putClientProperty(
                FlatClientProperties.STYLE, "selectedBackground: $Sanwu.selection; selectedForeground: $Sanwu.text");
        buttons.put(pane, button);
        return button;
    }

    private void select(Lazy<? extends EnginePane> pane) {
        buttons.forEach((each, button) -> button.setSelected(each.equals(pane)));
        Lazy<? extends EnginePane> before = current;
        current = pane;
        if (!showing || pane.equals(before)) return;
        before.get().setShowing(false);
        bringUp();
        host.redrawBoard();
    }

    private void bringUp() {
        EnginePane pane = current.get();
        Widgets.showOnly(stage, pane);
        pane.setShowing(true);
    }

    private void open(Lazy<? extends EnginePane> pane) {
        select(pane);
        host.reveal(this);
    }

    @Override
    public Optional<Tab> tab() {
        return Optional.of(new Tab(Text.of("engine.tab"), panel));
    }

    @Override
    public void setShowing(boolean now) {
        showing = now;
        if (now) bringUp();
        else current.get().setShowing(false);
    }

    @Override
    public Diagram decorate(Diagram diagram) {
        return current.get().decorate(diagram);
    }

    @Override
    public List<Action> actions() {
        return List.of(
                Actions.of(Text.of("engine.menu.analyse"), Icons.ANALYSE, () -> open(lines)),
                Actions.of(Text.of("engine.menu.question"), Icons.QUESTION, () -> open(question)),
                Actions.of(Text.of("review.game"), this::reviewGame),
                Actions.of(Text.of("review.tree"), () -> review(Reviewer.Scope.WHOLE_TREE)));
    }

    /** Brings up the review, and starts it on the open chapter's main line. */
    public void reviewGame() {
        review(Reviewer.Scope.MAIN_LINE);
    }

    private void review(Reviewer.Scope scope) {
        open(review);
        review.get().start(scope);
    }
}
