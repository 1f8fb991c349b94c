package org.sanwu.app.window.puzzles;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JTabbedPane;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.library.PuzzleImport;
import org.sanwu.app.window.library.Watch;
import org.sanwu.app.window.shell.Page;
import org.sanwu.app.window.shell.PageId;
import org.sanwu.app.window.shell.PupilHost;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Lazy;
import org.sanwu.app.window.shell.look.Widgets;

/** Training, progress and sets, for the pupil who is chosen at the top. */
public final class PuzzlesPage implements Page, PuzzleImport {
    private static final int POLL = 2000;

    private final Workbench workbench;
    private final TrainingModel model;
    private final JTabbedPane tabs = Widgets.pageTabs();
    private final TrainerPane trainer;
    private final SetsPane sets;
    private final List<JMenu> menus;
    private boolean readable = true;

    public PuzzlesPage(Workbench workbench) {
        this.workbench = workbench;
        model = new TrainingModel(workbench);
        trainer = new TrainerPane(workbench, model, tabs::setSelectedComponent);
        sets = new SetsPane(workbench, model, trainer);
        PupilBar pupils = new PupilBar(model, PupilHost.manage(workbench));
        tabs.addTab(Text.of("trainer.tab.train"), trainer);
        tabs.addTab(Text.of("trainer.tab.progress"), Lazy.panel(() -> new ProgressPane(model, trainer)));
        tabs.addTab(Text.of("trainer.tab.sets"), sets);
        tabs.putClientProperty(FlatClientProperties.TABBED_PANE_TRAILING_COMPONENT, pupils);
        menus = List.of(
                Actions.menu(Text.of("trainer.menu"), trainer.actions()),
                Actions.menu(Text.of("trainer.tab.sets"), sets.actions()));
        menus.get(0).addSeparator();
        menus.get(0).add(Actions.item(model.ratingsSwitch()));
        tabs.addChangeListener(event -> tabChanged());
        tabChanged();
        Watch.whileOpen(workbench, POLL, this::lookForChanges);
    }

    @Override
    public void importSet(Study study) {
        workbench.show(PageId.PUZZLES);
        tabs.setSelectedComponent(sets);
        sets.importSet(study);
    }

    @Override
    public JComponent component() {
        return tabs;
    }

    @Override
    public List<JMenu> menus() {
        return menus;
    }

    @Override
    public void shown() {
        model.refresh().onFault(fault -> {
            readable = false;
            trainer.cannotOpen(fault);
            workbench.showFault(fault);
        });
        readable = true;
        trainer.takeFocus();
    }

    /** The command line may import a set while the page is in view. A fault is left for the user's next step to meet. */
    private void lookForChanges() {
        if (readable && tabs.isShowing() && !model.isBusy()) model.refresh().onFault(fault -> readable = false);
    }

    private void tabChanged() {
        menus.get(0).setEnabled(trainer.equals(tabs.getSelectedComponent()));
        menus.get(1).setEnabled(sets.equals(tabs.getSelectedComponent()));
    }
}
