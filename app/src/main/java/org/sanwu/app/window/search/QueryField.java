package org.sanwu.app.window.search;

import com.formdev.flatlaf.FlatClientProperties;
import javax.swing.JComponent;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.text.BadLocationException;
import javax.swing.text.DefaultHighlighter;
import javax.swing.text.Highlighter;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Look;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.db.search.query.QuerySpan;
import org.sanwu.db.search.query.Scope;

/** The query as text, with what is wrong with it said below and marked in place. */
final class QueryField extends JTextField {
    private final JTextArea problem = Widgets.tint(Widgets.paragraph(""), Tone.FAULT);
    private boolean showing;

    /** The listeners hear of the user's typing and of Enter. */
    QueryField(Runnable typed, Runnable entered) {
        Widgets.named(this, "query", Text.of("search.query"));
        putClientProperty(FlatClientProperties.TEXT_FIELD_LEADING_ICON, Icons.SEARCH.icon());
        putClientProperty(FlatClientProperties.TEXT_FIELD_SHOW_CLEAR_BUTTON, true);
        addActionListener(event -> entered.run());
        Widgets.onEdit(this, () -> {
            clearFault();
            if (!showing) typed.run();
        });
        problem.setVisible(false);
    }

    JComponent problem() {
        return problem;
    }

    /** An empty field asks for everything. */
    String text() {
        return getText().isBlank() ? "*" : getText();
    }

    boolean isEmpty() {
        return getText().isBlank();
    }

    void showText(String text) {
        showing = true;
        setText(text.equals("*") ? "" : text);
        showing = false;
    }

    void setScope(Scope scope) {
        Widgets.prompt(this, scope == Scope.TABLES ? Text.of("search.promptTables") : Text.of("search.promptLibrary"));
    }

    void showFault(Fault fault) {
        clearFault();
        // The second line quotes the place, which can be marked here instead.
        problem.setText(Text.describe(fault).lines().findFirst().orElseThrow());
        problem.setVisible(true);
        putClientProperty(FlatClientProperties.OUTLINE, FlatClientProperties.OUTLINE_ERROR);
        for (QuerySpan span : fault.details(QuerySpan.class)) {
            int start = Math.min(span.start(), Math.max(0, span.end() - 1));
            try {
                getHighlighter()
                        .addHighlight(
                                start,
                                span.end(),
                                new DefaultHighlighter.DefaultHighlightPainter(Look.wash(Tone.FAULT)));
            } catch (BadLocationException e) {
                throw new IllegalStateException("the fault is not about this text", e);
            }
        }
    }

    void clearFault() {
        problem.setVisible(false);
        putClientProperty(FlatClientProperties.OUTLINE, null);
        Highlighter highlighter = getHighlighter();
        for (Highlighter.Highlight mark : highlighter.getHighlights()) {
            if (mark.getPainter().getClass() == DefaultHighlighter.DefaultHighlightPainter.class)
                highlighter.removeHighlight(mark);
        }
    }
}
