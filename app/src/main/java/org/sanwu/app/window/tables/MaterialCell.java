package org.sanwu.app.window.tables;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.ColorFunctions;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Cursor;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.RoundRectangle2D;
import java.util.Optional;
import java.util.OptionalDouble;
import javax.swing.JToggleButton;
import javax.swing.UIManager;
import org.sanwu.analysis.endgames.outcomes.OutcomeCounts;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.look.Look;

/** One table in the grid, the greener the more often the side to move wins. The share is written on it too. */
final class MaterialCell extends JToggleButton {
    private static final Color ALWAYS_WON = new Color(0x17713F);

    private final Material material;
    private OptionalDouble wins = OptionalDouble.empty();
    private boolean hasLengths;
    private boolean damaged;
    private boolean inWork;

    MaterialCell(Material material) {
        this.material = material;
        setName("table." + material);
        setOpaque(false);
        setBorderPainted(false);
        setRolloverEnabled(true);
        setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
    }

    void show(TableInventory inventory, boolean beingSolved) {
        hasLengths = inventory.row(material).isPresent();
        damaged = inventory.fault(material).isPresent();
        Optional<OutcomeCounts> counts = inventory.counts(material).filter(known -> !damaged);
        wins = counts.stream()
                .mapToDouble(known -> TableInventory.share(known, Outcome.WIN))
                .findFirst();
        inWork = !hasLengths && !damaged && (beingSolved || inventory.files().contains(material));
        String words = counts.map(known -> TableInventory.shares(material, known))
                .orElseGet(() ->
                        damaged ? Text.of("tables.cell.damaged", material) : Text.of("tables.cell.unsolved", material));
        setToolTipText(words);
        getAccessibleContext().setAccessibleName(words);
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        Color ink = Look.muted();
        String text = inWork ? "…" : getModel().isRollover() || isSelected() ? material.toString() : "";
        if (wins.isPresent()) {
            float share = (float) wins.getAsDouble();
            g.setColor(ColorFunctions.mix(ALWAYS_WON, Look.line(), share));
            if (hasLengths) {
                g.fill(box(0));
            } else {
                g.setStroke(new BasicStroke(UIScale.scale(2f)));
                g.draw(box(UIScale.scale(1f)));
            }
            ink = hasLengths && share > 0.68 ? Color.WHITE : UIManager.getColor("Label.foreground");
            if (!inWork) text = TableInventory.percent(wins.getAsDouble());
        } else if (damaged) {
            g.setColor(Look.wash(Tone.FAULT));
            g.fill(box(0));
            ink = Look.colour(Tone.FAULT);
            text = "!";
        } else {
            g.setColor(inWork ? Look.colour(Tone.ACCENT) : Look.line());
            g.draw(box(0.5f));
        }
        if (isSelected()) {
            float width = UIScale.scale(isFocusOwner() ? 3f : 2f);
            g.setColor(Look.colour(Tone.ACCENT));
            g.setStroke(new BasicStroke(width));
            g.draw(box(width / 2));
        }
        g.setFont(getFont().deriveFont(getFont().getSize2D() * 0.88f));
        g.setColor(ink);
        FontMetrics metrics = g.getFontMetrics();
        FlatUIUtils.drawString(
                this,
                g,
                text,
                (getWidth() - metrics.stringWidth(text)) / 2,
                (getHeight() + metrics.getAscent() - metrics.getDescent()) / 2);
        g.dispose();
    }

    private Shape box(float inset) {
        float arc = UIScale.scale(8f) - inset;
        return new RoundRectangle2D.Float(inset, inset, getWidth() - 2 * inset, getHeight() - 2 * inset, arc, arc);
    }
}
