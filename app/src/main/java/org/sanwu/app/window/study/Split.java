package org.sanwu.app.window.study;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.util.function.IntUnaryOperator;
import javax.swing.JComponent;
import javax.swing.JSplitPane;
import javax.swing.SwingUtilities;
import javax.swing.plaf.basic.BasicSplitPaneUI;
import org.sanwu.app.window.shell.Settings;
import org.sanwu.app.window.shell.look.Clicks;

/** Two panes with a divider that the user can drag. Its place is remembered, and a double click puts it back. */
final class Split extends JSplitPane {
    private static final int WHOLE = 10_000;

    private final Settings settings;
    private final String key;
    private final IntUnaryOperator usual;
    private boolean layingOut;

    /** Until the divider is dragged, {@code usual} gives the first pane's length from that of the whole. */
    Split(int orientation, Settings settings, String key, IntUnaryOperator usual) {
        super(orientation, true, null, null);
        this.settings = settings;
        this.key = key;
        this.usual = usual;
        setName(key);
        putClientProperty(FlatClientProperties.STYLE, "dividerSize: 5; style: grip; gripDotSize: 2");
    }

    /** Neither pane gets less than its least length, in unscaled pixels, while there is room for both. */
    Split of(JComponent first, int firstLeast, JComponent second, int secondLeast) {
        first.setMinimumSize(least(firstLeast));
        second.setMinimumSize(least(secondLeast));
        setLeftComponent(first);
        setRightComponent(second);
        return this;
    }

    @Override
    public void updateUI() {
        super.updateUI();
        // A split pane would take the arrows, Home, End and F6 from the page's commands.
        SwingUtilities.replaceUIInputMap(this, WHEN_ANCESTOR_OF_FOCUSED_COMPONENT, null);
        Clicks.onLeft(((BasicSplitPaneUI) getUI()).getDivider(), event -> {
            if (event.getClickCount() != 2) return;
            settings.put(key, "");
            revalidate();
        });
    }

    @Override
    public void setDividerLocation(int location) {
        int length = along(getSize());
        if (!layingOut && length > 0) settings.put(key, Math.round((float) location * WHOLE / length));
        super.setDividerLocation(location);
    }

    @Override
    public void doLayout() {
        layingOut = true;
        super.doLayout();
        int wanted = wanted();
        if (wanted != getDividerLocation()) {
            setDividerLocation(wanted);
            super.doLayout();
        }
        layingOut = false;
    }

    private int wanted() {
        int length = along(getSize());
        int share = settings.get(key, -1);
        int asked = share < 0 ? usual.applyAsInt(length) : Math.round((float) share * length / WHOLE);
        int most = length - getDividerSize() - along(getRightComponent().getMinimumSize());
        return Math.max(
                0, Math.min(most, Math.max(asked, along(getLeftComponent().getMinimumSize()))));
    }

    private int along(Dimension size) {
        return getOrientation() == HORIZONTAL_SPLIT ? size.width : size.height;
    }

    private Dimension least(int length) {
        return UIScale.scale(
                getOrientation() == HORIZONTAL_SPLIT ? new Dimension(length, 0) : new Dimension(0, length));
    }
}
