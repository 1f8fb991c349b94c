package org.sanwu.app.window.shell.look;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.util.List;
import java.util.Optional;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.text.JTextComponent;
import org.jspecify.annotations.Nullable;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;

/** The few modal questions that the program asks. */
public final class Dialogs {
    /** Wrapping more would hold up the window; the button copies them all. */
    private static final int MOST_NOTES = 500;

    private Dialogs() {}

    public static void tell(@Nullable Component parent, Icons icon, String title, String message) {
        choose(parent, icon, title, message, Text.of("shell.ok"));
    }

    public static void list(Component parent, Icons icon, String title, List<String> notes) {
        String shown = String.join("\n\n", notes.subList(0, Math.min(notes.size(), MOST_NOTES)));
        if (notes.size() > MOST_NOTES) shown += "\n\n" + Text.of("shelf.moreProblems", notes.size() - MOST_NOTES);
        if (choose(parent, icon, title, shown, Text.of("shell.ok"), Text.of("shelf.copyReport")) == 1)
            Clipboards.copy(String.join("\n", notes));
    }

    /** Whether the user chose the button with this verb rather than Cancel. */
    public static boolean confirm(@Nullable Component parent, String title, String message, String verb) {
        return choose(parent, Icons.QUESTION, title, message, verb, Text.of("shell.cancel")) == 0;
    }

    /** The index of the button that was chosen, or -1 if the dialog was closed. The first is the default. */
    public static int choose(@Nullable Component parent, Icons icon, String title, String message, String... buttons) {
        JTextArea words = Widgets.paragraph(message);
        words.setFocusable(true);
        int width = UIScale.scale(420);
        words.setSize(width, Short.MAX_VALUE);
        JScrollPane scroll = Widgets.scrollDown(words);
        scroll.setPreferredSize(
                new Dimension(width, Math.min(words.getPreferredSize().height + 2, UIScale.scale(320))));
        JPanel content = Widgets.panel("insets 0, wrap, gapy 8", "[fill]", "");
        content.add(Widgets.heading(title));
        content.add(scroll);
        Icon sign = icon.icon(32, icon == Icons.WARNING ? Tone.FAULT : Tone.ACCENT);
        return JOptionPane.showOptionDialog(
                parent,
                content,
                Text.of("shell.name"),
                JOptionPane.DEFAULT_OPTION,
                JOptionPane.PLAIN_MESSAGE,
                sign,
                buttons,
                buttons[0]);
    }

    /** Shows a form, and tells whether the user chose the button with this verb rather than Cancel. */
    public static boolean form(@Nullable Component parent, String title, JComponent form, String verb) {
        String[] buttons = {verb, Text.of("shell.cancel")};
        JOptionPane pane =
                new JOptionPane(form, JOptionPane.PLAIN_MESSAGE, JOptionPane.DEFAULT_OPTION, null, buttons, verb) {
                    @Override
                    public void selectInitialValue() {
                        super.selectInitialValue();
                        if (!(form instanceof JTextComponent && form.requestFocusInWindow())) form.transferFocus();
                    }
                };
        // A form is often titled by the command that opened it.
        JDialog dialog = pane.createDialog(parent, title.replaceFirst("…$", ""));
        dialog.setVisible(true);
        dialog.dispose();
        return verb.equals(pane.getValue());
    }

    /** Asks for one line of text, which is never blank. */
    public static Optional<String> ask(@Nullable Component parent, String title, String initial, String verb) {
        JTextField field = new JTextField(initial, 30);
        field.getAccessibleContext().setAccessibleName(title);
        field.selectAll();
        if (!form(parent, title, field, verb) || field.getText().isBlank()) return Optional.empty();
        return Optional.of(field.getText().strip());
    }

    /** Shows something to read, with a button that closes it. */
    public static void show(@Nullable Component parent, String title, JComponent content) {
        show(parent, title, content, Text.of("shell.close"));
    }

    /** As {@link #choose}, with any content. */
    public static int show(@Nullable Component parent, String title, JComponent content, String... buttons) {
        return JOptionPane.showOptionDialog(
                parent,
                content,
                title,
                JOptionPane.DEFAULT_OPTION,
                JOptionPane.PLAIN_MESSAGE,
                null,
                buttons,
                buttons[0]);
    }
}
