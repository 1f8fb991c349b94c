package org.sanwu.app.window.study;

import java.awt.CardLayout;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** Shows the study, or in its place the set-up editor or whatever a tool has asked for. */
final class Stage extends JPanel {
    private final Consumer<Boolean> covered;

    /** {@code covered} hears whether the study, which must be added first, is hidden. */
    Stage(Consumer<Boolean> covered) {
        super(new CardLayout());
        this.covered = covered;
    }

    boolean isCovered() {
        return getComponentCount() > 1;
    }

    void cover(JComponent component) {
        if (isCovered()) remove(1);
        // What was out of the window has missed any change of theme.
        SwingUtilities.updateComponentTreeUI(component);
        add(component, "cover");
        ((CardLayout) getLayout()).last(this);
        covered.accept(true);
    }

    void uncover() {
        if (!isCovered()) return;
        remove(1);
        ((CardLayout) getLayout()).first(this);
        covered.accept(false);
    }
}
