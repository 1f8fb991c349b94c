package org.sanwu.app.window.explorer;

import java.awt.BorderLayout;
import java.util.List;
import java.util.Optional;
import javax.swing.Action;
import javax.swing.JPanel;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.drill.DrillBar;
import org.sanwu.app.window.drill.DrillView;
import org.sanwu.app.window.library.Watch;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Lazy;
import org.sanwu.app.window.study.StudyTool;
import org.sanwu.app.window.study.ToolHost;

/** The Games tab: the opening explorer, and under it the way to drill the chapter as a repertoire. */
public final class ExplorerTool implements StudyTool {
    private static final int WATCH_MILLISECONDS = 1000;

    private final Workbench workbench;
    private final ToolHost host;
    private final Lazy<ExplorerPane> explorer;
    private final Lazy<DrillBar> drills;
    private boolean showing;

    public ExplorerTool(Workbench workbench, ToolHost host) {
        this.workbench = workbench;
        this.host = host;
        explorer = new Lazy<>(() -> new ExplorerPane(workbench, host));
        drills = new Lazy<>(() -> new DrillBar(
                workbench,
                host.session()::chapter,
                side -> drill(host.session().chapter().top(), side)));
        host.session().addListener(change -> {
            if (!showing) return;
            if (change.moved()) explorer.get().read();
            drills.get().follow();
        });
        Watch.whileOpen(workbench, WATCH_MILLISECONDS, () -> {
            if (showing) explorer.get().watch();
        });
    }

    @Override
    public Optional<Tab> tab() {
        return Optional.of(new Tab(Text.of("games.explorerTab"), Lazy.panel(() -> {
            JPanel panel = new JPanel(new BorderLayout());
            panel.add(explorer.get());
            panel.add(drills.get(), BorderLayout.SOUTH);
            return panel;
        })));
    }

    @Override
    public void setShowing(boolean now) {
        showing = now;
        if (now) {
            explorer.get().read();
            drills.get().count();
        } else {
            explorer.get().stop();
        }
    }

    @Override
    public Diagram decorate(Diagram diagram) {
        return explorer.get().decorate(diagram);
    }

    @Override
    public List<Action> actions() {
        return List.of(
                Actions.of(Text.of("games.explorer"), Icons.LIBRARY, () -> host.reveal(this)),
                Actions.of(
                        Text.of("games.details"),
                        Icons.USER,
                        () -> GameDetails.edit(workbench.window(), host.session())),
                Actions.of(
                        Text.of("drill.chapter"),
                        () -> askToDrill(host.session().chapter().top())));
    }

    @Override
    public List<Action> nodeActions() {
        Place place = host.session().place();
        return place.node().children().isEmpty()
                ? List.of()
                : List.of(Actions.of(Text.of("drill.fromHere"), () -> askToDrill(place)));
    }

    private void askToDrill(Place top) {
        int chosen = Dialogs.choose(
                workbench.window(),
                Icons.QUESTION,
                Text.of("drill.whichSide"),
                Text.of("drill.about"),
                Text.describe(Side.WHITE),
                Text.describe(Side.BLACK),
                Text.of("shell.cancel"));
        if (chosen == 0 || chosen == 1) drill(top, chosen == 0 ? Side.WHITE : Side.BLACK);
    }

    private void drill(Place top, Side side) {
        DrillView.Subject subject =
                new DrillView.Subject(host.studyId(), host.session().chapter(), top, side);
        host.cover(new DrillView(workbench, subject, host.diagram().view(), host::uncover));
    }
}
