package org.sanwu.app.window.study;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.AbstractButton;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.JToolBar;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.studies.tree.Mark;
import org.sanwu.app.diagram.DiagramPainter;
import org.sanwu.app.diagram.Palette;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.board.Pen;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;

/** Chooses what the left button draws and in which colour. With no pen in hand it plays. */
final class PenBar extends JToolBar {
    private final Consumer<@Nullable Pen> listener;
    private final Map<Pen.Kind, AbstractButton> buttons = new EnumMap<>(Pen.Kind.class);
    private final JPopupMenu colours = new JPopupMenu();
    private final JButton swatch = new JButton();
    private Mark.Colour colour = Mark.Colour.GREEN;
    private Pen.@Nullable Kind kind;

    PenBar(Consumer<@Nullable Pen> listener) {
        this.listener = listener;
        setOpaque(false);
        addPen(Pen.Kind.ARROW, Text.of("study.pen.arrow"), Icons.ARROW);
        addPen(Pen.Kind.RING, Text.of("study.pen.ring"), Icons.RING);
        addPen(Pen.Kind.LETTER, Text.of("study.pen.letter"), Icons.LETTER);
        for (Mark.Colour each : Mark.Colour.values()) {
            JMenuItem item = new JMenuItem(Text.describe(each), new Dot(each));
            item.addActionListener(event -> hold(kind == null ? Pen.Kind.ARROW : kind, each));
            colours.add(item);
        }
        swatch.setIcon(new Dot(colour));
        swatch.setToolTipText(Text.of("study.pen.colour"));
        swatch.getAccessibleContext().setAccessibleName(Text.of("study.pen.colour"));
        swatch.setRequestFocusEnabled(false);
        swatch.addActionListener(event -> {
            SwingUtilities.updateComponentTreeUI(colours);
            colours.show(swatch, 0, swatch.getHeight());
        });
        add(swatch);
    }

    void putDown() {
        if (kind != null) hold(null, colour);
    }

    private void addPen(Pen.Kind pen, String name, Icons icon) {
        AbstractButton button = Widgets.toolButton(Actions.toggle(name, icon, null, false, on -> {}));
        button.addActionListener(event -> hold(kind == pen ? null : pen, colour));
        buttons.put(pen, button);
        add(button);
    }

    private void hold(Pen.@Nullable Kind chosen, Mark.Colour ink) {
        kind = chosen;
        colour = ink;
        buttons.forEach((pen, button) -> button.setSelected(pen == chosen));
        swatch.setIcon(new Dot(ink));
        listener.accept(chosen == null ? null : new Pen(chosen, ink));
    }

    private record Dot(Mark.Colour ink) implements Icon {
        @Override
        public void paintIcon(Component owner, Graphics graphics, int x, int y) {
            Graphics2D g = (Graphics2D) graphics.create();
            g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            g.setColor(Palette.of(DiagramPainter.onScreen().style()).colour(ink));
            int inset = UIScale.scale(2);
            g.fillOval(x + inset, y + inset, getIconWidth() - 2 * inset, getIconHeight() - 2 * inset);
            g.dispose();
        }

        @Override
        public int getIconWidth() {
            return UIScale.scale(16);
        }

        @Override
        public int getIconHeight() {
            return UIScale.scale(16);
        }
    }
}
