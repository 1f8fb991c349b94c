package org.sanwu.app.window.study;

import com.formdev.flatlaf.icons.FlatAbstractIcon;
import java.awt.Component;
import java.awt.Graphics2D;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.AbstractButton;
import javax.swing.JPopupMenu;
import javax.swing.JToolBar;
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
    private final AbstractButton swatch =
            Widgets.toolButton(Actions.of(Text.of("study.pen.colour"), this::offerColours));
    private Mark.Colour colour = Mark.Colour.GREEN;
    private Pen.@Nullable Kind kind;

    PenBar(Consumer<@Nullable Pen> listener) {
        this.listener = listener;
        setOpaque(false);
        addPen(Pen.Kind.ARROW, Text.of("study.pen.arrow"), Icons.ARROW);
        addPen(Pen.Kind.RING, Text.of("study.pen.ring"), Icons.RING);
        addPen(Pen.Kind.LETTER, Text.of("study.pen.letter"), Icons.LETTER);
        swatch.setHideActionText(true);
        swatch.setIcon(new Dot(colour));
        add(swatch);
    }

    private void offerColours() {
        JPopupMenu colours = new JPopupMenu();
        for (Mark.Colour each : Mark.Colour.values())
            colours.add(Actions.of(Text.describe(each), () -> hold(kind == null ? Pen.Kind.ARROW : kind, each)))
                    .setIcon(new Dot(each));
        colours.show(swatch, 0, swatch.getHeight());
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

    private static final class Dot extends FlatAbstractIcon {
        private final Mark.Colour ink;

        Dot(Mark.Colour ink) {
            super(16, 16, null);
            this.ink = ink;
        }

        @Override
        protected void paintIcon(Component owner, Graphics2D g) {
            g.setColor(Palette.of(DiagramPainter.onScreen().style()).colour(ink));
            g.fillOval(2, 2, 12, 12);
        }
    }
}
