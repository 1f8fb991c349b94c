package org.sanwu.app.window.search.form;

import javax.swing.JComponent;
import org.sanwu.analysis.endgames.features.Condition;

/** A part of the form that shows and edits one condition. Its listener hears only of what the user does. */
interface TermControl {
    JComponent component();

    /** {@link Condition#always()} while it asks for nothing. */
    Condition condition();

    /** Shows the condition if it is one that this control can show, and tells whether it was. */
    boolean show(Condition condition);
}
