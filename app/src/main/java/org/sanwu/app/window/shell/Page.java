package org.sanwu.app.window.shell;

import java.util.List;
import java.util.Optional;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JMenu;
import org.sanwu.analysis.rules.Rules;

/** One of the places on the navigation rail. It is built on the event thread when it is first needed. */
public interface Page {
    JComponent component();

    /** Its own menus, which stand after File, and whose shortcuts work, while the page is showing. Asked once. */
    default List<JMenu> menus() {
        return List.of();
    }

    /** What it adds to the File menu. Asked once. */
    default List<Action> fileActions() {
        return List.of();
    }

    /** What it adds to the View menu. Asked once. */
    default List<Action> viewActions() {
        return List.of();
    }

    /** The game that the user is working on here, which the next page may open on. */
    default Optional<Rules> game() {
        return Optional.empty();
    }

    /** It has come into view: the time to refresh and to give something the focus. */
    default void shown() {}

    default void hidden() {}

    /** The user wants to close the window: the time to note the place and hand over pending edits. It may stay open. */
    default void closing() {}
}
