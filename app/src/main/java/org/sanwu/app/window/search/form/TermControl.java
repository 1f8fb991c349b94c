package org.sanwu.app.window.search.form;

import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.app.window.shell.look.Pane;

/** A part of the form that shows and edits one condition. Its listener hears of every change, also by {@link #show}. */
abstract class TermControl extends Pane {
    TermControl(String layout, String columns, String rows) {
        super(layout, columns, rows);
    }

    /** {@link Condition#always()} while it asks for nothing. */
    abstract Condition condition();

    /** Shows the condition if it is one that this control can show, and tells whether it was. */
    abstract boolean show(Condition condition);
}
