package org.sanwu.app.window.lessons;

import java.awt.Insets;
import java.awt.KeyboardFocusManager;
import java.util.function.Consumer;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import org.sanwu.app.window.shell.look.Widgets;

/** The fields that teaching marks are edited in. */
final class Forms {
    private Forms() {}

    /** Adds a field after its name. */
    static void labelled(JPanel form, String name, JComponent field, String constraints) {
        Widgets.styled(Widgets.addRow(form, name, field, constraints), "muted");
        field.getAccessibleContext().setAccessibleName(name);
    }

    /** A text field that wraps and grows with its text. Tab leaves it. */
    static JTextArea text(String name, Consumer<String> typed) {
        JTextArea area = new JTextArea() {
            @Override
            public void updateUI() {
                super.updateUI();
                setBorder(new com.formdev.flatlaf.ui.FlatTextBorder());
            }
        };
        area.setName(name);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.setMargin(new Insets(4, 8, 4, 8));
        area.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        area.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        Widgets.onEdit(area, () -> typed.accept(area.getText()));
        return area;
    }

    static JCheckBox check(String text, Consumer<Boolean> clicked) {
        JCheckBox box = new JCheckBox(text);
        box.setOpaque(false);
        box.addActionListener(event -> clicked.accept(box.isSelected()));
        return box;
    }

    /** Puts a text into a field, and leaves the caret alone if it is there already. */
    static void show(JTextArea field, String text) {
        if (!field.getText().equals(text)) field.setText(text);
    }
}
