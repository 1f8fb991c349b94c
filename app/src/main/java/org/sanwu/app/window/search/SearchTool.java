package org.sanwu.app.window.search;

import java.util.List;
import java.util.Optional;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Lazy;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.app.window.study.StudyTool;
import org.sanwu.app.window.study.ToolHost;

/** Questions about the position on the analysis board: what is like it, where else it stands, and what if a stone stood elsewhere. */
public final class SearchTool implements StudyTool {
    private final JPanel panel = Widgets.panel("insets 12, wrap, gapy 10", "[grow, fill]", "[][][][grow, fill]");
    private final WhatIfPane whatIf;
    private final Lazy<ElsewherePane> elsewhere;
    private final List<Action> actions;
    private final Runnable lookSoon = Widgets.debounced(200, this::look);
    private boolean showing;

    public SearchTool(Workbench workbench, ToolHost host) {
        whatIf = new WhatIfPane(workbench, host, () -> host.reveal(this));
        elsewhere = new Lazy<>(() -> new ElsewherePane(workbench, host));
        Action similar = Actions.of(
                Text.of("search.similar"),
                Icons.SEARCH,
                "ctrl F",
                () -> workbench.search().openSimilar(host.session().position()));
        actions = List.of(similar, Actions.of(Text.of("search.elsewhere"), () -> host.reveal(this)), whatIf.toggle);
        panel.add(new JButton(similar), "wmin 0");
        panel.add(whatIf, "wmin 0");
        panel.add(new JSeparator());
        panel.add(Lazy.panel(elsewhere::get), "wmin 0, hmin 0");
        host.session().addListener(change -> {
            if (change.moved() || change.opened()) positionChanged();
        });
        workbench.onTablesChanged(() -> {
            if (showing) whatIf.refresh();
        });
    }

    @Override
    public Optional<Tab> tab() {
        return Optional.of(new Tab(Text.of("search.tab"), panel));
    }

    @Override
    public List<Action> actions() {
        return actions;
    }

    @Override
    public void setShowing(boolean now) {
        showing = now;
        if (now) {
            positionChanged();
        } else {
            whatIf.switchOff();
            elsewhere.get().clear();
        }
    }

    @Override
    public Diagram decorate(Diagram diagram) {
        return whatIf.decorate(diagram);
    }

    private void positionChanged() {
        if (!showing) return;
        whatIf.refresh();
        elsewhere.get().clear();
        lookSoon.run();
    }

    private void look() {
        if (showing) elsewhere.get().refresh();
    }
}
