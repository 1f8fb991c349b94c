package org.sanwu.app.window.puzzles;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Insets;
import java.util.List;
import java.util.Optional;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JTabbedPane;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.library.PuzzleImport;
import org.sanwu.app.window.shell.Page;
import org.sanwu.app.window.shell.PageId;
import org.sanwu.app.window.shell.PupilHost;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Lazy;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.puzzle.Theme;
import org.sanwu.puzzles.sets.PuzzleSet;

/** Training, progress and sets, for the pupil who is chosen at the top. */
public final class PuzzlesPage implements Page, PuzzleImport {
    private static final int POLL = 2000;

    private final Workbench workbench;
    private final TrainingModel model;
    private final JTabbedPane tabs = new JTabbedPane();
    private final TrainerPane trainer;
    private final SetsPane sets;
    private final List<JMenu> menus;
    private final javax.swing.Timer poll = new javax.swing.Timer(POLL, event -> lookForChanges());

    public PuzzlesPage(Workbench workbench) {
        this.workbench = workbench;
        model = new TrainingModel(workbench);
        trainer = new TrainerPane(workbench, model);
        Training training = new Training() {
            @Override
            public void train(Optional<String> setId, Optional<Theme> theme) {
                tabs.setSelectedComponent(trainer);
                trainer.train(setId.orElseGet(trainer::setId), theme);
            }

            @Override
            public void solve(PuzzleSet set, Puzzle puzzle) {
                tabs.setSelectedComponent(trainer);
                trainer.open(set, puzzle);
            }
        };
        sets = new SetsPane(workbench, model, training);
        PupilBar pupils = new PupilBar(model, PupilHost.manage(workbench));
        tabs.addTab(Text.of("trainer.tab.train"), trainer);
        tabs.addTab(Text.of("trainer.tab.progress"), Lazy.panel(() -> new ProgressPane(model, training)));
        tabs.addTab(Text.of("trainer.tab.sets"), sets);
        tabs.putClientProperty(FlatClientProperties.TABBED_PANE_TRAILING_COMPONENT, pupils);
        tabs.putClientProperty(FlatClientProperties.TABBED_PANE_TAB_HEIGHT, 42);
        tabs.putClientProperty(FlatClientProperties.TABBED_PANE_TAB_INSETS, new Insets(4, 18, 4, 18));
        menus = List.of(
                menu(Text.of("trainer.menu"), trainer.actions()), menu(Text.of("trainer.tab.sets"), sets.actions()));
        menus.get(0).addSeparator();
        menus.get(0).add(Actions.item(model.ratingsSwitch()));
        tabs.addChangeListener(event -> tabChanged());
        tabChanged();
    }

    private static JMenu menu(String title, List<Action> actions) {
        return Actions.menu(title, actions.toArray(Action[]::new));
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
            poll.stop();
            trainer.cannotOpen(fault);
            workbench.showFault(fault);
        });
        poll.start();
        trainer.takeFocus();
    }

    @Override
    public void hidden() {
        poll.stop();
    }

    /** The command line may import a set while the page is in view. A fault is left for the user's next step to meet. */
    private void lookForChanges() {
        if (!tabs.isShowing()) poll.stop();
        else if (!model.isBusy()) model.refresh().onFault(fault -> poll.stop());
    }

    private void tabChanged() {
        menus.get(0).setEnabled(trainer.equals(tabs.getSelectedComponent()));
        menus.get(1).setEnabled(sets.equals(tabs.getSelectedComponent()));
    }
}
