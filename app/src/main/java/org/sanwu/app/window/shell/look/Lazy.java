package org.sanwu.app.window.shell.look;

import java.awt.BorderLayout;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** Something that is built when it is first needed, so that the window need not wait for it. For the event thread. */
public final class Lazy<T> {
    private final Supplier<T> maker;
    private @Nullable T made;

    public Lazy(Supplier<T> maker) {
        this.maker = maker;
    }

    public T get() {
        if (made == null) made = maker.get();
        return made;
    }

    /** A panel without a background, whose content is built when it first comes into view. */
    public static JPanel panel(Supplier<JComponent> content) {
        JPanel panel = new JPanel(new BorderLayout());
        panel.setOpaque(false);
        panel.addHierarchyListener(event -> {
            if (!panel.isShowing() || panel.getComponentCount() > 0) return;
            panel.add(content.get());
            panel.revalidate();
        });
        return panel;
    }
}
