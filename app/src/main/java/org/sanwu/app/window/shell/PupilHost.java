package org.sanwu.app.window.shell;

import javax.swing.Action;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;

/** What other pages may ask of the Class page. */
public interface PupilHost {
    /** Brings the list of pupils into view. */
    void showPupils();

    static Action manage(Workbench workbench) {
        return Actions.of(
                Text.of("homework.managePupils"),
                Icons.CLASS,
                () -> ((PupilHost) workbench.page(PageId.CLASS)).showPupils());
    }
}
