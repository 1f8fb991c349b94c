package org.sanwu.app.window.shell.look;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.BorderFactory;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTabbedPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.JToggleButton;
import javax.swing.JToolBar;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.border.Border;
import javax.swing.border.MatteBorder;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.text.DefaultCaret;
import javax.swing.text.JTextComponent;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;

/** The small components that pages are made of. All follow the theme, and none reads its text as HTML. */
public final class Widgets {
    private Widgets() {}

    /** A label that is safe for a user's own text: Swing would fetch the images of one that began with {@code <html>}. */
    public static JLabel label(String text) {
        JLabel label = plain(new JLabel());
        label.setText(text);
        return label;
    }

    /** Makes a label, button or cell renderer show {@code <html>} as text. Call it before setting the text. */
    public static <T extends JComponent> T plain(T component) {
        component.putClientProperty("html.disable", true);
        return component;
    }

    /** The name of a page. */
    public static JLabel title(String text) {
        return styled(label(text), "title");
    }

    /** The name of a section. */
    public static JLabel heading(String text) {
        return styled(label(text), "heading");
    }

    public static JLabel muted(String text) {
        return styled(label(text), "muted");
    }

    public static JLabel bold(String text) {
        return styled(label(text), "bold");
    }

    /** Small print. */
    public static JLabel caption(String text) {
        return styled(label(text), "muted small");
    }

    /** Gives a component the name by which tests find it, and the one that a screen reader says. */
    public static <T extends JComponent> T named(T component, String name, String spoken) {
        component.setName(name);
        component.getAccessibleContext().setAccessibleName(spoken);
        return component;
    }

    /** Shows these words in the field while it is empty. */
    public static JTextField prompt(JTextField field, String words) {
        field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, words);
        return field;
    }

    /** Gives a component some of the classes {@code title heading muted small bold}, joined by spaces. */
    public static <T extends JComponent> T styled(T component, String classes) {
        component.putClientProperty(FlatClientProperties.STYLE_CLASS, classes);
        return component;
    }

    /** Colours a component's text, or with null gives it the usual colour back. */
    public static <T extends JComponent> T tint(T component, @Nullable Tone tone) {
        component.putClientProperty(FlatClientProperties.STYLE, tone == null ? null : "foreground: $" + Look.key(tone));
        return component;
    }

    /** Text that wraps to the width it is given; lay it out with {@code growx, wmin 0}. */
    public static JTextArea paragraph(String text) {
        JTextArea area = new JTextArea();
        ((DefaultCaret) area.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        area.setText(text);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.setEditable(false);
        area.setFocusable(false);
        area.setOpaque(false);
        area.setBackground(new Color(0, true));
        area.setBorder(BorderFactory.createEmptyBorder());
        return area;
    }

    /** A {@link #paragraph} of secondary text. */
    public static JTextArea note(String text) {
        return styled(paragraph(text), "muted");
    }

    /** A word on a rounded patch of its tone, such as a value or a theme. */
    public static JLabel badge(String text, Tone tone) {
        JLabel badge = label(text);
        String colour = "$" + Look.key(tone);
        badge.putClientProperty(
                FlatClientProperties.STYLE,
                "arc: 999; border: 2,8,2,8; font: -1; foreground: %s; background: mix(%s,$Sanwu.card,14%%)"
                        .formatted(colour, colour));
        return badge;
    }

    /** The one button of a pane that the user most likely wants. */
    public static JButton primary(Action action) {
        return styled(new JButton(action), "primary");
    }

    /** A flat button with the action's icon, and its name and shortcut as the tool tip. A toggle makes a toggle button. */
    public static AbstractButton toolButton(Action action) {
        AbstractButton button =
                action.getValue(Action.SELECTED_KEY) == null ? new JButton(action) : new JToggleButton(action);
        String name = String.valueOf(action.getValue(Action.NAME));
        button.setHideActionText(action.getValue(Action.SMALL_ICON) != null);
        button.setToolTipText(
                action.getValue(Action.ACCELERATOR_KEY) instanceof KeyStroke key
                        ? name + "  (" + Actions.describe(key) + ")"
                        : name);
        button.getAccessibleContext().setAccessibleName(name);
        button.setRequestFocusEnabled(false);
        return flat(button);
    }

    /** Takes a button's frame away. */
    public static <T extends AbstractButton> T flat(T button) {
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        return button;
    }

    /** A row of {@link #toolButton}s, in which null stands for a separator. */
    public static JToolBar toolbar(@Nullable Action... actions) {
        JToolBar bar = new JToolBar();
        bar.setOpaque(false);
        for (Action action : actions) {
            if (action == null) bar.addSeparator();
            else bar.add(toolButton(action));
        }
        return bar;
    }

    public static JPanel panel(String layout, String columns, String rows) {
        return new Pane(layout, columns, rows);
    }

    /** The tabs across the top of a page. */
    public static JTabbedPane pageTabs() {
        JTabbedPane tabs = new JTabbedPane();
        tabs.putClientProperty(FlatClientProperties.STYLE, "tabHeight: 42; tabInsets: 4,18,4,18");
        return tabs;
    }

    /** A raised, rounded panel. */
    public static JPanel card(String layout, String columns, String rows) {
        return styled(new JPanel(new MigLayout(layout, columns, rows)), "card");
    }

    /** A scroll pane without a frame. */
    public static JScrollPane scroll(Component view) {
        JScrollPane pane = new JScrollPane(view);
        pane.setBorder(BorderFactory.createEmptyBorder());
        pane.getVerticalScrollBar().setUnitIncrement(UIScale.scale(16));
        return pane;
    }

    /** A scroll pane without a frame or a background. */
    public static JScrollPane clearScroll(Component view) {
        JScrollPane pane = scroll(view);
        pane.setOpaque(false);
        pane.getViewport().setOpaque(false);
        return pane;
    }

    /** A card that a scrolling view fills, with a margin of so many pixels. */
    public static JPanel scrollCard(JScrollPane scroll, int margin) {
        JPanel card = card("insets " + margin + ", fill", "", "");
        card.add(scroll, "grow, w 0:0, h 0:0");
        return card;
    }

    /** Makes a component all that a panel holds. */
    public static void showOnly(JPanel holder, JComponent content) {
        if (holder.isAncestorOf(content)) return;
        holder.removeAll();
        holder.add(content);
        // What was out of the window has missed any change of theme.
        SwingUtilities.updateComponentTreeUI(content);
        holder.revalidate();
        holder.repaint();
    }

    /** Scrolls a panel up and down only, so that its paragraphs wrap. */
    public static JScrollPane scrollDown(JComponent content) {
        Column column = new Column();
        column.add(content);
        return clearScroll(column);
    }

    /** Adds a field after its label to a form, and returns the label. */
    public static JLabel addRow(JPanel form, String name, JComponent field, String constraints) {
        JLabel label = label(name);
        label.setLabelFor(field);
        form.add(label);
        form.add(field, constraints);
        return label;
    }

    /** A hairline on the sides that are given as 1. */
    public static Border rule(int top, int left, int bottom, int right) {
        return new MatteBorder(top, left, bottom, right, Color.GRAY) {
            @Override
            public void paintBorder(Component owner, Graphics g, int x, int y, int width, int height) {
                color = Look.line();
                super.paintBorder(owner, g, x, y, width, height);
            }
        };
    }

    /** What a pane shows while it has nothing: why, and what to do next. The first action is the primary one. */
    public static JPanel emptyPane(Icons icon, String title, String advice, Action... actions) {
        JPanel pane = panel("insets 16, wrap, align center 45%, gapy 8", "[center]", "");
        pane.add(styled(new JLabel(icon.icon(40)), "muted"));
        pane.add(heading(title), "wmin 0");
        String escaped = advice.replace("&", "&amp;").replace("<", "&lt;").replace("\n", "<br>");
        pane.add(
                styled(
                        new JLabel("<html><div style='text-align: center; width: " + UIScale.scale(205) + "px'>"
                                + escaped),
                        "muted"),
                "wmin 0");
        for (int i = 0; i < actions.length; i++) {
            pane.add(
                    i == 0 ? primary(actions[i]) : new JButton(actions[i]),
                    i == 0 ? "gaptop 6, split " + actions.length : "gaptop 6");
        }
        return pane;
    }

    /** A drop-down list that shows each item in these words. */
    public static <T> JComboBox<T> choice(List<T> items, Function<T, String> words) {
        JComboBox<T> box = new JComboBox<>();
        items.forEach(box::addItem);
        box.setRenderer(Lists.labelled(words));
        return box;
    }

    /** A drop-down list of values that {@link Text#describe} words, after an entry for none of them. */
    public static <T> JComboBox<Optional<T>> choiceOrNone(List<T> values, String none) {
        return choiceOrNone(values, Text::describe, none);
    }

    public static <T> JComboBox<Optional<T>> choiceOrNone(List<T> values, Function<T, String> words, String none) {
        JComboBox<Optional<T>> box =
                choice(List.of(Optional.empty()), value -> value.map(words).orElse(none));
        values.forEach(value -> box.addItem(Optional.of(value)));
        return box;
    }

    /** Gives a drop-down list other items, selects this one or else the first, and tells no listener. */
    public static <T> void refill(JComboBox<T> box, List<T> items, @Nullable T selected) {
        DefaultComboBoxModel<T> model = new DefaultComboBoxModel<>();
        items.forEach(model::addElement);
        if (model.getIndexOf(selected) >= 0) model.setSelectedItem(selected);
        box.setModel(model);
    }

    /** The selected item of a drop-down list that has one. */
    public static <T> T chosen(JComboBox<T> box) {
        return box.getItemAt(box.getSelectedIndex());
    }

    /** Returns a trigger that runs the work once it has not been pulled for this long, as after typing. */
    public static Runnable debounced(int milliseconds, Runnable work) {
        javax.swing.Timer timer = new javax.swing.Timer(milliseconds, event -> work.run());
        timer.setRepeats(false);
        return timer::restart;
    }

    public static void onResize(Component component, Runnable listener) {
        component.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                listener.run();
            }
        });
    }

    /** Runs the listener after every change of the text. */
    public static void onEdit(JTextComponent field, Runnable listener) {
        field.getDocument().addDocumentListener(new DocumentListener() {
            @Override
            public void insertUpdate(DocumentEvent event) {
                listener.run();
            }

            @Override
            public void removeUpdate(DocumentEvent event) {
                listener.run();
            }

            @Override
            public void changedUpdate(DocumentEvent event) {}
        });
    }
}
