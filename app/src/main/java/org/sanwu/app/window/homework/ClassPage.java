package org.sanwu.app.window.homework;

import java.util.List;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JTabbedPane;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Page;
import org.sanwu.app.window.shell.PageId;
import org.sanwu.app.window.shell.PupilHost;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;

/** The class: its homework, and the one place where pupils are added, renamed and deleted. */
public final class ClassPage implements Page, PupilHost {
    private final Workbench workbench;
    private final JTabbedPane tabs = Widgets.pageTabs();
    private final HomeworkPane homework;
    private final PupilsPane pupils;

    public ClassPage(Workbench workbench) {
        this.workbench = workbench;
        // One lane, so that each tab reads what the other has written.
        Lane lane = workbench.jobs().inOrder();
        pupils = new PupilsPane(workbench, lane);
        homework = new HomeworkPane(workbench, lane, Actions.of(Text.of("homework.addPupils"), Icons.ADD, () -> {
            tabs.setSelectedComponent(pupils);
            pupils.askForNames("");
        }));
        tabs.addTab(Text.of("homework.tab"), homework);
        tabs.addTab(Text.of("homework.pupils"), pupils);
        tabs.addChangeListener(event -> shown());
    }

    @Override
    public void showPupils() {
        tabs.setSelectedComponent(pupils);
        workbench.show(PageId.CLASS);
    }

    @Override
    public JComponent component() {
        return tabs;
    }

    @Override
    public List<JMenu> menus() {
        return List.of(Actions.menu(Text.of("homework.tab"), homework.actions()));
    }

    @Override
    public void shown() {
        if (pupils.equals(tabs.getSelectedComponent())) pupils.refresh();
        else homework.refresh();
    }
}
