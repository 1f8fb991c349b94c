package org.sanwu.app.window.study;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics;
import java.awt.GridLayout;
import java.awt.Insets;
import java.awt.KeyboardFocusManager;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.BoundedRangeModel;
import javax.swing.ButtonGroup;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JToggleButton;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.studies.tree.Annotations;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Settings;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Lazy;
import org.sanwu.app.window.shell.look.Look;
import org.sanwu.app.window.shell.look.RichText;
import org.sanwu.app.window.shell.look.Widgets;

/** Edits the comments of the selected node, with a preview. Every keystroke goes straight into the study. */
final class CommentPane extends JPanel {
    private final Settings settings;
    private final StudySession session;
    private final JTextArea comment = new Field();
    private final Lazy<RichText> preview = new Lazy<>(() -> new RichText("commentPreview"));
    private final JScrollPane previewFrame;
    private final JPanel body = new JPanel();
    private final JToggleButton before = new JToggleButton(Text.of("study.comment.before"));
    private final JToggleButton after = new JToggleButton(Text.of("study.comment.after"));
    private final Action previewing =
            Actions.toggle(Text.of("study.comment.preview"), Icons.EYE, null, false, this::showPreview);
    private final Runnable previewSoon = Widgets.debounced(150, this::refreshPreview);
    private String previewKey = "study.preview";
    private boolean refreshing;
    private boolean typing;

    /** Escape runs {@code leave}. */
    CommentPane(Settings settings, StudySession session, Runnable leave) {
        super(new MigLayout("insets 0 8 8 8, gap 0 2, wrap", "[0:0, grow, fill]", "[][0:0, grow, fill]"));
        this.settings = settings;
        this.session = session;
        Widgets.named(comment, "comment", Text.of("study.commentAfter"));
        comment.setLineWrap(true);
        comment.setWrapStyleWord(true);
        comment.setMargin(new Insets(6, 8, 6, 8));
        comment.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        comment.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        Actions.bindFocused(comment, Actions.of("", null, "ESCAPE", leave));
        Widgets.onEdit(comment, this::typed);
        previewFrame = Widgets.scrollDown(Lazy.panel(() -> {
            JPanel page = Widgets.panel("insets 6 8 0 8", "[0:0, grow, fill]", "");
            page.add(preview.get());
            return page;
        }));
        previewFrame.setBorder(Widgets.rule(1, 1, 1, 1));
        JScrollPane source = new JScrollPane(comment);
        source.getViewport().addChangeListener(event -> scrollAlike(source));
        body.add(source);
        add(bar());
        add(body);
        session.addListener(change -> {
            if (change.moved()) after.setSelected(true);
            if (!typing) refresh();
        });
        refresh();
    }

    private JComponent bar() {
        JPanel bar = Widgets.panel("insets 0, gap 0", "[][][][][]push[][][]", "");
        Stream.of(
                        format(Text.of("study.comment.bold"), Icons.BOLD, "ctrl B", Markup::bold),
                        format(Text.of("study.comment.italic"), Icons.ITALIC, "ctrl I", Markup::italic),
                        format(Text.of("study.comment.heading"), Icons.HEADING, null, Markup::heading),
                        format(Text.of("study.comment.bullets"), Icons.BULLETS, null, Markup::bullets),
                        format(Text.of("study.comment.numbers"), Icons.NUMBERS, null, Markup::numbers))
                .forEach(action -> bar.add(tight(Widgets.toolButton(action))));
        ButtonGroup sides = new ButtonGroup();
        for (JToggleButton side : List.of(before, after)) {
            sides.add(GlyphBar.flat(side, "small"));
            side.addActionListener(event -> edit(side.equals(before)));
            bar.add(side, "wmin 0");
        }
        before.setToolTipText(Text.of("study.commentBefore"));
        after.setSelected(true);
        bar.add(tight(Widgets.toolButton(previewing)), "gapleft 2");
        return bar;
    }

    private static AbstractButton tight(AbstractButton button) {
        button.setMargin(new Insets(4, 4, 4, 4));
        return button;
    }

    private Action format(String name, Icons icon, @Nullable String shortcut, UnaryOperator<Markup> change) {
        Action action = Actions.of(name, icon, shortcut, () -> {
            Markup made =
                    change.apply(new Markup(comment.getText(), comment.getSelectionStart(), comment.getSelectionEnd()));
            session.annotate(name, written(made.text()));
            comment.requestFocusInWindow();
            comment.select(made.start(), made.end());
        });
        if (shortcut != null) Actions.bindFocused(comment, action);
        return action;
    }

    /** A wide pane has room for the preview beside the text, and shows it unless the user has closed it there. */
    void setWide(boolean wide) {
        int gap = UIScale.scale(6);
        body.setLayout(wide ? new GridLayout(1, 0, gap, 0) : new GridLayout(0, 1, 0, gap));
        previewKey = wide ? "study.preview_wide" : "study.preview";
        previewing.putValue(Action.SELECTED_KEY, settings.get(previewKey, wide));
    }

    void edit(boolean beforeMove) {
        (beforeMove ? before : after).setSelected(true);
        refresh();
        comment.requestFocusInWindow();
        comment.setCaretPosition(comment.getDocument().getLength());
    }

    private void showPreview(boolean on) {
        settings.put(previewKey, on);
        if (on) {
            body.add(previewFrame);
            // What was out of the window has missed any change of theme.
            SwingUtilities.updateComponentTreeUI(previewFrame);
        } else {
            body.remove(previewFrame);
        }
        refreshPreview();
        body.revalidate();
        body.repaint();
    }

    private void scrollAlike(JScrollPane source) {
        BoundedRangeModel from = source.getVerticalScrollBar().getModel();
        BoundedRangeModel to = previewFrame.getVerticalScrollBar().getModel();
        long hidden = Math.max(1, from.getMaximum() - from.getExtent());
        to.setValue(
                (int) (source.getViewport().getViewPosition().y * (long) (to.getMaximum() - to.getExtent()) / hidden));
    }

    private void refreshPreview() {
        if (body.isAncestorOf(previewFrame)) preview.get().setMarkdown(comment.getText());
    }

    private UnaryOperator<Annotations> written(String text) {
        return before.isSelected() ? notes -> notes.withBefore(text) : notes -> notes.withAfter(text);
    }

    private void typed() {
        if (refreshing) return;
        previewSoon.run();
        typing = true;
        try {
            session.type(
                    before.isSelected() ? Text.of("study.commentBefore") : Text.of("study.commentAfter"),
                    written(comment.getText()));
        } finally {
            typing = false;
        }
    }

    private void refresh() {
        Place place = session.place();
        before.setEnabled(!place.isRoot());
        after.setEnabled(!place.isRoot());
        comment.repaint();
        String text = before.isSelected()
                ? place.annotations().before()
                : place.annotations().after();
        if (text.equals(comment.getText())) return;
        refreshing = true;
        comment.setText(text);
        comment.setCaretPosition(comment.isFocusOwner() ? text.length() : 0);
        refreshing = false;
        refreshPreview();
    }

    /** While it is empty, it says what its text would belong to. */
    private final class Field extends JTextArea {
        @Override
        protected void paintComponent(Graphics g) {
            super.paintComponent(g);
            if (getDocument().getLength() > 0) return;
            Place place = session.place();
            String words = place.isRoot()
                    ? Text.of("study.comment.onStart")
                    : Text.of(
                            before.isSelected() ? "study.comment.beforeMove" : "study.comment.onMove",
                            place.numberedMove());
            g.setColor(Look.muted());
            com.formdev.flatlaf.ui.FlatUIUtils.drawString(
                    this,
                    g,
                    words,
                    getInsets().left,
                    getInsets().top + g.getFontMetrics().getAscent());
        }
    }
}
