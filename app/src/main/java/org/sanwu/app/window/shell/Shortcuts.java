package org.sanwu.app.window.shell;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.KeyStroke;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Widgets;

/** The list of keys and gestures: those of the page in view as they are really bound, and those of the board. */
final class Shortcuts {
    private Shortcuts() {}

    static void show(JFrame window) {
        JPanel page = column();
        Map<String, String> seen = new HashMap<>();
        JMenuBar bar = window.getJMenuBar();
        for (int i = 0; i < bar.getMenuCount(); i++) {
            Map<String, String> keys = new LinkedHashMap<>();
            collect(bar.getMenu(i), keys);
            section(page, bar.getMenu(i).getText(), keys);
            seen.putAll(keys);
        }
        Map<String, String> bound = new LinkedHashMap<>();
        collect(window.getContentPane(), bound);
        bound.keySet().removeAll(seen.keySet());
        JPanel board = column();
        section(board, Text.of("shell.keys.board"), table(Text.of("shell.keys.boardTable")));
        section(board, Text.of("shell.keys.marks"), table(Text.of("shell.keys.marksTable")));
        section(board, Text.of("shell.keys.page"), bound);
        board.add(Widgets.note(Text.of("shell.keys.more")), "span, growx, wmin 0, gaptop 12");
        JPanel both = Widgets.panel("insets 0 0 0 8, gap 36", "[0:50%, fill][0:50%, fill]", "[top]");
        both.add(board, "wmin 0");
        both.add(page, "wmin 0");
        JScrollPane scroll = Widgets.scrollDown(both);
        scroll.setFocusable(true);
        scroll.setPreferredSize(UIScale.scale(new Dimension(880, 480)));
        Dialogs.show(window, Text.of("shell.shortcuts"), scroll);
    }

    private static JPanel column() {
        return Widgets.panel("insets 0, wrap 2, gap 16 5", "[grow][right]", "");
    }

    /** Reads lines of "keys | meaning". */
    private static Map<String, String> table(String text) {
        Map<String, String> rows = new LinkedHashMap<>();
        text.lines().map(line -> line.split(" \\| ", 2)).forEach(row -> rows.put(row[0], row[1]));
        return rows;
    }

    private static void collect(Component component, Map<String, String> keys) {
        if (component instanceof JMenu menu) {
            for (Component item : menu.getMenuComponents()) collect(item, keys);
        } else if (component instanceof JMenuItem item) {
            if (item.getAccelerator() != null) keys.put(Actions.describe(item.getAccelerator()), item.getText());
        } else if (component instanceof JComponent owner && owner.isShowing()) {
            // Actions.bind files each action under itself.
            for (Object key : Objects.requireNonNullElse(owner.getActionMap().keys(), new Object[0])) {
                if (key instanceof Action action
                        && action.getValue(Action.ACCELERATOR_KEY) instanceof KeyStroke stroke) {
                    keys.put(Actions.describe(stroke), String.valueOf(action.getValue(Action.NAME)));
                }
            }
            for (Component child : owner.getComponents()) collect(child, keys);
        }
    }

    private static void section(JPanel column, String title, Map<String, String> keys) {
        if (keys.isEmpty()) return;
        column.add(Widgets.heading(title), column.getComponentCount() == 0 ? "span" : "span, gaptop 12");
        keys.forEach((key, meaning) -> {
            column.add(Widgets.label(meaning), "wmin 0");
            column.add(Widgets.badge(key, Tone.DRAW));
        });
    }
}
