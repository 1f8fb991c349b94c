package org.sanwu.app.window.study;

import java.util.List;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JPopupMenu;
import javax.swing.JToolBar;
import javax.swing.SwingConstants;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Widgets;

/** Arranges the page's commands into its menus, the menu of a node and the bar above the board. */
final class PageMenus {
    private final TreeCommands edits;
    private final ChapterCommands chapters;
    private final FileCommands files;
    private final ViewCommands views;
    private final ToolRack tools;
    private final Action setUp;
    private final List<JMenu> menus;

    PageMenus(
            TreeCommands edits,
            ChapterCommands chapters,
            FileCommands files,
            Navigation navigation,
            ViewCommands views,
            ToolRack tools,
            Action setUp,
            Action editStart) {
        this.edits = edits;
        this.chapters = chapters;
        this.files = files;
        this.views = views;
        this.tools = tools;
        this.setUp = setUp;
        JMenu position = new JMenu(Text.of("study.menu.position"));
        Commands.addGroups(position.getPopupMenu(), List.of(navigation.all(), files.copies()));
        JMenu ofTools = new JMenu(Text.of("study.menu.tools"));
        Commands.addGroups(ofTools.getPopupMenu(), tools.groups(StudyTool::actions));
        menus = Stream.of(edits.editMenu(), chapters.menu(List.of(setUp, editStart)), position, ofTools)
                .filter(menu -> menu.getItemCount() > 0)
                .toList();
    }

    List<JMenu> all() {
        return menus;
    }

    List<Action> fileActions() {
        return files.fileActions();
    }

    List<Action> viewActions() {
        return views.all;
    }

    Action turn() {
        return views.turn;
    }

    JComponent bar() {
        JToolBar bar = Widgets.toolbar(setUp, null, edits.undo, edits.redo);
        AbstractButton first = (AbstractButton) bar.getComponent(0);
        first.setHideActionText(false);
        first.setHorizontalTextPosition(SwingConstants.TRAILING);
        return bar;
    }

    JPopupMenu nodeMenu() {
        JPopupMenu menu = new JPopupMenu();
        Commands.addGroups(menu, edits.nodeActions());
        Commands.addGroups(menu, List.of(chapters.fromHere()));
        Commands.addGroups(menu, tools.groups(StudyTool::nodeActions));
        return menu;
    }
}
