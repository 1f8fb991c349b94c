package org.sanwu.app.window.shell;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import javax.swing.Action;
import javax.swing.ButtonGroup;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import javax.swing.KeyStroke;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Widgets;

/** The column of pages at the left of the window. */
final class NavigationRail extends JPanel {
    private final Map<PageId, JToggleButton> buttons = new EnumMap<>(PageId.class);

    NavigationRail(Map<PageId, Action> goTo) {
        super(new MigLayout("insets 8 6 8 6, wrap, gapy 2", "[62!, fill]", "[]".repeat(goTo.size() - 1) + "push[]"));
        Widgets.styled(this, "chrome");
        setBorder(Widgets.rule(0, 0, 0, 1));
        ButtonGroup group = new ButtonGroup();
        goTo.forEach((page, action) -> {
            JToggleButton button = Widgets.styled(
                    new JToggleButton(Text.describe(page), page.icon().icon(22)), "rail");
            button.setName("rail." + page.name());
            button.setHorizontalTextPosition(SwingConstants.CENTER);
            button.setVerticalTextPosition(SwingConstants.BOTTOM);
            button.setToolTipText(Actions.describe((KeyStroke) action.getValue(Action.ACCELERATOR_KEY)));
            // The Go menu is the keyboard's route, so Tab stays within the page.
            button.setFocusable(false);
            button.addActionListener(action);
            group.add(button);
            buttons.put(page, button);
            add(button);
        });
    }

    void select(PageId page) {
        Objects.requireNonNull(buttons.get(page)).setSelected(true);
    }
}
