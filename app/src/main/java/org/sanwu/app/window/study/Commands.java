package org.sanwu.app.window.study;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javax.swing.Action;
import javax.swing.JPopupMenu;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;

/** The page's actions with the conditions under which they apply, so that one method keeps them all up to date. */
final class Commands {
    private final Map<Action, BooleanSupplier> conditions = new LinkedHashMap<>();
    private final Consumer<FaultException> refusals;
    private boolean resting;

    Commands(Consumer<FaultException> refusals) {
        this.refusals = refusals;
    }

    Action always(String name, @Nullable Icons icon, @Nullable String shortcut, Runnable command) {
        return when(() -> true, name, icon, shortcut, command);
    }

    Action when(
            BooleanSupplier applies, String name, @Nullable Icons icon, @Nullable String shortcut, Runnable command) {
        Action action = Actions.of(name, icon, shortcut, () -> {
            try {
                command.run();
            } catch (FaultException refusal) {
                refusals.accept(refusal);
            }
        });
        conditions.put(action, applies);
        return action;
    }

    /** Adds groups of actions to a menu, with a line between them. */
    static void addGroups(JPopupMenu menu, List<List<Action>> groups) {
        for (List<Action> group : groups) {
            if (!group.isEmpty() && menu.getComponentCount() > 0) menu.addSeparator();
            group.forEach(action -> menu.add(Actions.item(action)));
        }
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
