package org.sanwu.app.window.study;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.GridLayout;
import java.awt.Insets;
import java.awt.KeyboardFocusManager;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.swing.ButtonGroup;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JToggleButton;
import net.miginfocom.swing.MigLayout;
import org.sanwu.analysis.studies.tree.Annotations;
import org.sanwu.analysis.studies.tree.Glyph;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Widgets;

/** Edits the comments and glyphs of the selected node. Every keystroke goes straight into the study. */
final class NotesPane extends JPanel {
    private final StudySession session;
    private final JTextArea comment = new JTextArea();
    private final JToggleButton before = new JToggleButton(Text.of("study.comment.before"));
    private final JToggleButton after = new JToggleButton(Text.of("study.comment.after"));
    private final Map<Glyph, JToggleButton> glyphs = new LinkedHashMap<>();
    private boolean refreshing;
    private boolean typing;

    /** Escape runs {@code leave}. */
    NotesPane(StudySession session, Runnable leave) {
        super(new MigLayout("insets 4 8 8 8, gap 0 2, wrap", "[grow, fill]", "[][][grow, fill]"));
        this.session = session;
        JPanel glyphRow = new JPanel(new GridLayout(1, 0));
        for (Glyph glyph : Glyph.OFFERED) {
            JToggleButton button = flat(new JToggleButton(glyph.symbol()), "bold");
            button.setName("glyph" + glyph.nag());
            button.setToolTipText(name(glyph));
            button.getAccessibleContext().setAccessibleName(name(glyph));
            button.addActionListener(event -> session.annotate(name(glyph), notes -> notes.toggle(glyph)));
            glyphs.put(glyph, button);
            glyphRow.add(button);
        }
        ButtonGroup sides = new ButtonGroup();
        JPanel sideRow = Widgets.panel("insets 0 4 0 0, gap 2", "[]push[][]", "");
        sideRow.add(Widgets.muted(Text.of("study.comment")));
        for (JToggleButton side : List.of(before, after)) {
            sides.add(flat(side, "small"));
            side.addActionListener(event -> editComment(side.equals(before)));
            sideRow.add(side);
        }
        after.setSelected(true);
        comment.setName("comment");
        comment.getAccessibleContext().setAccessibleName(Text.of("study.comment"));
        comment.setLineWrap(true);
        comment.setWrapStyleWord(true);
        comment.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        comment.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        comment.getInputMap().put(Actions.stroke("ESCAPE"), "leave");
        comment.getActionMap().put("leave", Actions.of("", leave));
        Widgets.onEdit(comment, this::typed);
        setBorder(Widgets.rule(1, 0, 0, 0));
        add(glyphRow, "wmin 0");
        add(sideRow, "wmin 0");
        add(new JScrollPane(comment), "wmin 0");
        session.addListener(change -> {
            if (change.moved()) after.setSelected(true);
            if (!typing) refresh();
        });
        refresh();
    }

    static String name(Glyph glyph) {
        return switch (glyph.nag()) {
            case 1 -> Text.of("study.glyph.good");
            case 2 -> Text.of("study.glyph.mistake");
            case 3 -> Text.of("study.glyph.brilliant");
            case 4 -> Text.of("study.glyph.blunder");
            case 5 -> Text.of("study.glyph.interesting");
            case 6 -> Text.of("study.glyph.dubious");
            case 7 -> Text.of("study.glyph.onlyMove");
            case 22 -> Text.of("study.glyph.zugzwang");
            default -> glyph.symbol();
        };
    }

    /** Whether the node can have the glyph: only zugzwang speaks of a position rather than a move. */
    static boolean fits(Glyph glyph, Place place) {
        return !place.isRoot() || glyph.equals(Glyph.ZUGZWANG);
    }

    void editComment(boolean beforeMove) {
        (beforeMove ? before : after).setSelected(true);
        refresh();
        comment.requestFocusInWindow();
        comment.setCaretPosition(comment.getDocument().getLength());
    }

    private static JToggleButton flat(JToggleButton button, String style) {
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        button.setMargin(new Insets(3, 5, 3, 5));
        button.setRequestFocusEnabled(false);
        return Widgets.styled(button, style);
    }

    private void typed() {
        if (refreshing) return;
        String text = comment.getText();
        typing = true;
        try {
            if (before.isSelected()) session.type(Text.of("study.commentBefore"), notes -> notes.withBefore(text));
            else session.type(Text.of("study.commentAfter"), notes -> notes.withAfter(text));
        } finally {
            typing = false;
        }
    }

    private void refresh() {
        Place place = session.place();
        Annotations notes = place.annotations();
        glyphs.forEach((glyph, button) -> {
            button.setSelected(notes.glyphs().contains(glyph));
            button.setEnabled(fits(glyph, place));
        });
        before.setEnabled(!place.isRoot());
        after.setEnabled(!place.isRoot());
        String text = before.isSelected() ? notes.before() : notes.after();
        if (text.equals(comment.getText())) return;
        refreshing = true;
        comment.setText(text);
        comment.setCaretPosition(comment.isFocusOwner() ? text.length() : 0);
        refreshing = false;
    }
}
