package org.sanwu.app.window.shell;

import com.formdev.flatlaf.util.SystemInfo;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javax.swing.Action;
import javax.swing.ButtonGroup;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JRadioButtonMenuItem;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import org.sanwu.app.text.Language;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Look;

/** The menu bar: the window's own menus, and those of the page in view. */
final class Menus {
    static final String LANGUAGE = "language";

    private final Workbench workbench;
    private final Map<PageId, Action> goTo = new EnumMap<>(PageId.class);
    private final Map<PageId, JMenuBar> bars = new EnumMap<>(PageId.class);
    private final Action dark;

    Menus(Workbench workbench) {
        this.workbench = workbench;
        for (PageId page : PageId.values()) {
            String key = "ctrl " + (goTo.size() + 1);
            goTo.put(page, Actions.of(Text.describe(page), page.icon(), key, () -> workbench.show(page)));
        }
        dark = Actions.toggle(
                Text.of("shell.dark"),
                null,
                "ctrl shift D",
                Look.current() == Look.DARK,
                on -> workbench.setTheme(on ? Look.DARK : Look.LIGHT));
    }

    Map<PageId, Action> goTo() {
        return goTo;
    }

    JMenuBar bar(PageId id, Page page) {
        return bars.computeIfAbsent(id, unused -> build(page));
    }

    void themeChanged() {
        // The theme reaches only the bar that is in the window.
        bars.values().forEach(SwingUtilities::updateComponentTreeUI);
        dark.putValue(Action.SELECTED_KEY, Look.current() == Look.DARK);
    }

    private JMenuBar build(Page page) {
        JMenuBar bar = new JMenuBar();
        JMenu file = start(Text.of("shell.file"), page.fileActions());
        file.add(Actions.of(Text.of("shell.quit"), null, SystemInfo.isMacOS ? "ctrl W" : "ctrl Q", workbench::close));
        bar.add(file);
        page.menus().forEach(bar::add);
        JMenu view = start(Text.of("shell.view"), page.viewActions());
        view.add(Actions.item(dark));
        view.add(languages());
        bar.add(view);
        bar.add(Actions.menu(Text.of("shell.go"), goTo.values().toArray(Action[]::new)));
        bar.add(Actions.menu(
                Text.of("shell.help"),
                Actions.of(Text.of("shell.rules"), Icons.RULES, () -> workbench.show(PageId.RULES)),
                Actions.of(Text.of("shell.shortcuts"), Icons.KEYBOARD, "F1", () -> Shortcuts.show(workbench.window())),
                null,
                Actions.of(Text.of("shell.about"), Icons.INFO, () -> About.show(workbench))));
        return bar;
    }

    private JMenu languages() {
        JMenu menu = new JMenu(Text.of("shell.language"));
        menu.setIcon(Icons.LANGUAGE.icon());
        ButtonGroup group = new ButtonGroup();
        group.add(menu.add(language(Text.of("shell.systemLanguage"), null)));
        for (Language language : Language.values())
            group.add(menu.add(language(language.text("shell.ownLanguage"), language)));
        return menu;
    }

    private JMenuItem language(String name, @Nullable Language language) {
        JMenuItem item = new JRadioButtonMenuItem(Actions.of(name, () -> workbench.setLanguage(language)));
        item.setSelected(workbench.settings().get(LANGUAGE, "").equals(language == null ? "" : language.name()));
        return item;
    }

    private static JMenu start(String name, List<Action> ofPage) {
        JMenu menu = Actions.menu(name, ofPage.toArray(Action[]::new));
        if (!ofPage.isEmpty()) menu.addSeparator();
        return menu;
    }
}
