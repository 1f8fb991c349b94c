package org.sanwu.app.window.study;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javax.swing.Action;
import javax.swing.JMenu;
import javax.swing.JPopupMenu;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;

/** The page's actions in their groups, with the conditions under which they apply. One method keeps them up to date. */
final class Commands {
    private final Map<Group, List<Action>> groups = new EnumMap<>(Group.class);
    private final Map<Action, BooleanSupplier> conditions = new LinkedHashMap<>();
    private final Consumer<FaultException> refusals;
    private boolean resting;

    Commands(Consumer<FaultException> refusals) {
        this.refusals = refusals;
    }

    /** A command that is named by the text with this key. */
    Action add(Group group, String key, @Nullable Icons icon, @Nullable String shortcut, Runnable command) {
        return add(group, key, icon, shortcut, () -> true, command);
    }

    Action add(
            Group group,
            String key,
            @Nullable Icons icon,
            @Nullable String shortcut,
            BooleanSupplier applies,
            Runnable command) {
        Action action = Actions.of(Text.of(key), icon, shortcut, () -> {
            try {
                command.run();
            } catch (FaultException refusal) {
                refusals.accept(refusal);
            }
        });
        add(group, action, applies);
        return action;
    }

    void add(Group group, Action action, BooleanSupplier applies) {
        groups.computeIfAbsent(group, first -> new ArrayList<>()).add(action);
        conditions.put(action, applies);
    }

    List<Action> in(Group group) {
        return List.copyOf(groups.getOrDefault(group, List.of()));
    }

    JMenu menu(String title, Group... shown) {
        JMenu menu = new JMenu(title);
        for (Group group : shown) append(menu.getPopupMenu(), in(group));
        return menu;
    }

    JPopupMenu popup(Group... shown) {
        JPopupMenu menu = new JPopupMenu();
        for (Group group : shown) append(menu, in(group));
        return menu;
    }

    /** Adds actions to a menu, under a line if they are not the first. */
    static void append(JPopupMenu menu, List<Action> actions) {
        if (!actions.isEmpty() && menu.getComponentCount() > 0) menu.addSeparator();
        actions.forEach(action -> menu.add(Actions.item(action)));
    }

    /** No command applies while something else covers the study. */
    void rest(boolean on) {
        resting = on;
        refresh();
    }

    void refresh() {
        conditions.forEach((action, applies) -> action.setEnabled(!resting && applies.getAsBoolean()));
    }
}
