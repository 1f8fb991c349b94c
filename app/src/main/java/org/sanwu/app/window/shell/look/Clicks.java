package org.sanwu.app.window.shell.look;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.Component;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;

/** Tells a click that chooses from one that asks for a menu or a mark. */
public final class Clicks {
    private Clicks() {}

    /** The listener hears of each click of the left button, and of a double one twice. */
    public static void onLeft(Component component, Consumer<MouseEvent> listener) {
        component.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (isLeft(event)) listener.accept(event);
            }
        });
    }

    /** Whether it is the left button. On a Mac that button with Control is the right one. */
    public static boolean isLeft(MouseEvent event) {
        return isLeft(event, SystemInfo.isMacOS);
    }

    static boolean isLeft(MouseEvent event, boolean mac) {
        return SwingUtilities.isLeftMouseButton(event) && !event.isPopupTrigger() && !(mac && event.isControlDown());
    }
}
