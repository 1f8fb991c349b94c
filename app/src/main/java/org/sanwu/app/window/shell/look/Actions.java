package org.sanwu.app.window.shell.look;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.event.ActionEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.Objects;
import java.util.function.Consumer;
import javax.swing.AbstractAction;
import javax.swing.Action;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;

/** Makes the one {@link Action} that a command's menu item, button and shortcut share. */
public final class Actions {
    private Actions() {}

    public static Action of(String text, Runnable command) {
        return of(text, null, null, command);
    }

    public static Action of(String text, @Nullable Icons icon, Runnable command) {
        return of(text, icon, null, command);
    }

    /** With a shortcut as {@link #stroke} reads it, which works while the action is in a menu or {@link #bind bound}. */
    public static Action of(String text, @Nullable Icons icon, @Nullable String shortcut, Runnable command) {
        Action action = new AbstractAction(text, icon == null ? null : icon.icon()) {
            @Override
            public void actionPerformed(ActionEvent event) {
                command.run();
            }
        };
        if (shortcut != null) action.putValue(Action.ACCELERATOR_KEY, stroke(shortcut));
        return action;
    }

    /** An action that is on or off, for a check box in a menu or a toggle button. */
    public static Action toggle(
            String text, @Nullable Icons icon, @Nullable String shortcut, boolean on, Consumer<Boolean> changed) {
        Action action = of(text, icon, shortcut, () -> {});
        action.putValue(Action.SELECTED_KEY, on);
        action.addPropertyChangeListener(event -> {
            if (Action.SELECTED_KEY.equals(event.getPropertyName()))
                changed.accept(Boolean.TRUE.equals(event.getNewValue()));
        });
        return action;
    }

    /**
     * A key such as {@code ctrl shift Z}. On a Mac {@code ctrl} is the Command key, and {@code alt} with a letter or digit
     * is the Control key, as Option would type a character.
     */
    public static KeyStroke stroke(String shortcut) {
        return stroke(shortcut, SystemInfo.isMacOS);
    }

    static KeyStroke stroke(String shortcut, boolean mac) {
        String keys = mac ? shortcut.replace("ctrl", "meta").replaceFirst("^alt(?=( shift)? .$)", "ctrl") : shortcut;
        return Objects.requireNonNull(KeyStroke.getKeyStroke(keys), shortcut);
    }

    /** A key as the platform writes it. */
    public static String describe(KeyStroke stroke) {
        String modifiers = InputEvent.getModifiersExText(stroke.getModifiers());
        String key = switch (stroke.getKeyCode()) {
            case KeyEvent.VK_UNDEFINED -> String.valueOf(stroke.getKeyChar());
            case KeyEvent.VK_SLASH, KeyEvent.VK_PERIOD, KeyEvent.VK_COMMA, KeyEvent.VK_MINUS ->
                Character.toString(stroke.getKeyCode());
            case KeyEvent.VK_LEFT -> "←";
            case KeyEvent.VK_UP -> "↑";
            case KeyEvent.VK_RIGHT -> "→";
            case KeyEvent.VK_DOWN -> "↓";
            default -> KeyEvent.getKeyText(stroke.getKeyCode());
        };
        return modifiers.isEmpty() ? key : modifiers + "+" + key;
    }

    /** Makes the shortcuts of actions that are in no menu work while the component is showing. */
    public static void bind(JComponent component, Action... actions) {
        for (Action action : actions) bind(component, JComponent.WHEN_IN_FOCUSED_WINDOW, action);
    }

    /** Makes the action's shortcut the component's own while it has the focus, before any command of the page. */
    public static void bindFocused(JComponent component, Action action) {
        bind(component, JComponent.WHEN_FOCUSED, action);
    }

    private static void bind(JComponent component, int when, Action action) {
        component.getInputMap(when).put((KeyStroke) action.getValue(Action.ACCELERATOR_KEY), action);
        component.getActionMap().put(action, action);
    }

    /** A menu of these actions, in which null stands for a separator. */
    public static JMenu menu(String text, @Nullable Action... actions) {
        JMenu menu = new JMenu(text);
        for (Action action : actions) {
            if (action == null) menu.addSeparator();
            else menu.add(item(action));
        }
        return menu;
    }

    public static JMenuItem item(Action action) {
        return action.getValue(Action.SELECTED_KEY) == null ? new JMenuItem(action) : new JCheckBoxMenuItem(action);
    }
}
