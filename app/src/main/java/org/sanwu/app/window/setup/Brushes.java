package org.sanwu.app.window.setup;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Insets;
import javax.swing.ButtonGroup;
import javax.swing.JToggleButton;
import javax.swing.SwingConstants;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.app.diagram.StoneIcon;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Pane;

/** The row of stones to paint with. */
final class Brushes extends Pane {
    private Stone chosen = Stone.WHITE;

    Brushes() {
        super("insets 0, fillx, gap 6", "[fill, sizegroup brush]", "");
        ButtonGroup group = new ButtonGroup();
        group.add(brush(Stone.WHITE, Text.of("setup.white"), "alt W"));
        group.add(brush(Stone.BLACK, Text.of("setup.black"), "alt B"));
        group.add(brush(Stone.GREY, Text.of("setup.grey"), "alt G"));
        group.add(brush(Stone.NONE, Text.of("setup.erase"), "alt E"));
    }

    Stone chosen() {
        return chosen;
    }

    private JToggleButton brush(Stone stone, String name, String shortcut) {
        JToggleButton button = new JToggleButton(
                name, stone == Stone.NONE ? Icons.ERASER.icon(26) : new StoneIcon(stone, 26), stone == chosen);
        button.setName("brush." + stone.name());
        button.setHorizontalTextPosition(SwingConstants.CENTER);
        button.setVerticalTextPosition(SwingConstants.BOTTOM);
        button.setMargin(new Insets(6, 2, 4, 2));
        button.setRequestFocusEnabled(false);
        button.setToolTipText(Actions.describe(Actions.stroke(shortcut)));
        button.putClientProperty(FlatClientProperties.STYLE, "selectedBorderColor: $Sanwu.accent");
        button.addItemListener(event -> {
            if (button.isSelected()) chosen = stone;
        });
        Actions.bind(this, Actions.of(name, null, shortcut, () -> button.setSelected(true)));
        add(button);
        return button;
    }
}
