package org.sanwu.app.window.shell.look;

import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** A panel without a background, laid out by MigLayout with these constraints. */
public class Pane extends JPanel {
    public Pane(String layout, String columns, String rows) {
        super(new MigLayout(layout, columns, rows));
        setOpaque(false);
    }
}
