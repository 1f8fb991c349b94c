package org.sanwu.app.window.tables;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Cursor;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.text.NumberFormat;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.swing.JComponent;
import javax.swing.UIManager;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Look;
import org.sanwu.db.catalogue.DepthCount;

/**
 * How many positions have each depth: wins above the axis and losses below, on a logarithmic scale so that the rare
 * deep ones show. A click, or the arrows and Enter, opens a bar.
 */
final class DepthChart extends JComponent implements Accessible {
    private final List<DepthCount> bars;
    private final int deepest;
    private final int decades;
    private int current = -1;

    DepthChart(List<DepthCount> histogram, Consumer<Value> opened) {
        bars = histogram.stream()
                .filter(bar -> bar.value().outcome() != Outcome.DRAW)
                .toList();
        deepest = bars.stream().mapToInt(bar -> bar.value().plies()).max().orElse(0);
        decades = Long.toString(
                        bars.stream().mapToLong(DepthCount::classes).max().orElse(1))
                .length();
        setName("depths");
        setFocusable(true);
        Runnable open = () -> {
            if (current >= 0) opened.accept(bars.get(current).value());
        };
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mouseMoved(MouseEvent event) {
                pointAt(barAt(event));
            }

            @Override
            public void mouseExited(MouseEvent event) {
                pointAt(-1);
            }

            @Override
            public void mouseClicked(MouseEvent event) {
                pointAt(barAt(event));
                open.run();
            }
        };
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
                step(0);
            }
        });
        registerKeyboardAction(event -> step(-1), Actions.stroke("LEFT"), WHEN_FOCUSED);
        registerKeyboardAction(event -> step(1), Actions.stroke("RIGHT"), WHEN_FOCUSED);
        registerKeyboardAction(event -> open.run(), Actions.stroke("ENTER"), WHEN_FOCUSED);
        pointAt(-1);
    }

    private void step(int by) {
        pointAt(Math.min(bars.size() - 1, Math.max(0, current + by)));
    }

    private void pointAt(int index) {
        current = index;
        setCursor(index < 0 ? null : Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        getAccessibleContext().setAccessibleName(caption());
        repaint();
    }

    private String caption() {
        if (current < 0) return Text.of("tables.chart");
        DepthCount bar = bars.get(current);
        return bar.value().outcome() == Outcome.WIN
                ? Text.of("tables.chart.wins", bar.classes(), bar.value().plies())
                : Text.of("tables.chart.losses", bar.classes(), bar.value().plies());
    }

    /** The bar in that column and on that side of the axis, however short it is. */
    private int barAt(MouseEvent event) {
        boolean above = event.getY() < plot().getCenterY();
        for (int i = 0; i < bars.size(); i++) {
            Value value = bars.get(i).value();
            if ((value.outcome() == Outcome.WIN) == above && Math.abs(event.getX() - x(value.plies())) <= step())
                return i;
        }
        return -1;
    }

    private Rectangle2D plot() {
        double left = UIScale.scale(46f);
        double top = UIScale.scale(26f);
        return new Rectangle2D.Double(
                left, top, getWidth() - left - UIScale.scale(4f), getHeight() - top - UIScale.scale(20f));
    }

    /** The width of one ply. Wins and losses alternate, so a bar may be nearly two wide. */
    private double step() {
        return plot().getWidth() / (Math.max(deepest, 10) + 2);
    }

    private double x(int plies) {
        return plot().getX() + (plies + 1) * step();
    }

    /** One position still gets half a decade. */
    private double height(double count) {
        return plot().getHeight() / 2 * (0.5 + Math.log10(count)) / (decades + 0.5);
    }

    /** Where the bar of this value is drawn. */
    Rectangle2D bounds(Value value) {
        double height = bars.stream()
                .filter(bar -> bar.value().equals(value))
                .mapToDouble(bar -> height((double) bar.classes()))
                .sum();
        double width = Math.min(UIScale.scale(28f), 1.6 * step());
        double axis = plot().getCenterY();
        return new Rectangle2D.Double(
                x(value.plies()) - width / 2, value.outcome() == Outcome.WIN ? axis - height : axis, width, height);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        Font font = UIManager.getFont("Label.font");
        g.setFont(font);
        g.setColor(current < 0 ? Look.muted() : Look.colour(Tone.ACCENT));
        FlatUIUtils.drawString(this, g, caption(), 0, g.getFontMetrics().getAscent());
        g.setFont(font.deriveFont(font.getSize2D() * 0.82f));
        paintAxes(g);
        for (int i = 0; i < bars.size(); i++) {
            Value value = bars.get(i).value();
            g.setColor(Look.colour(i == current ? Tone.ACCENT : Tone.of(value.outcome())));
            g.fill(bounds(value));
        }
        g.dispose();
    }

    private void paintAxes(Graphics2D g) {
        Rectangle2D plot = plot();
        FontMetrics metrics = g.getFontMetrics();
        NumberFormat compact =
                NumberFormat.getCompactNumberInstance(Text.language().locale(), NumberFormat.Style.SHORT);
        for (int decade = decades; decade > 0; decade -= (decades + 2) / 3) {
            double count = Math.pow(10, decade);
            String text = compact.format(count);
            for (int sign : new int[] {-1, 1}) {
                int y = (int) (plot.getCenterY() + sign * height(count));
                g.setColor(Look.line());
                g.drawLine((int) plot.getMinX(), y, (int) plot.getMaxX(), y);
                g.setColor(Look.muted());
                FlatUIUtils.drawString(
                        this,
                        g,
                        text,
                        (int) plot.getX() - metrics.stringWidth(text) - UIScale.scale(6),
                        y + metrics.getAscent() / 3);
            }
        }
        g.setColor(Look.muted());
        g.draw(new Line2D.Double(plot.getMinX(), plot.getCenterY(), plot.getMaxX(), plot.getCenterY()));
        int every = IntStream.of(1, 2, 5, 10, 20, 50)
                .filter(gap -> gap * step() >= UIScale.scale(32))
                .findFirst()
                .orElse(100);
        for (int plies = 0; plies <= deepest; plies += every) {
            String text = Integer.toString(plies);
            FlatUIUtils.drawString(
                    this, g, text, (int) x(plies) - metrics.stringWidth(text) / 2, getHeight() - metrics.getDescent());
        }
    }

    @Override
    public AccessibleContext getAccessibleContext() {
        if (accessibleContext == null) accessibleContext = new AccessibleJComponent() {};
        return accessibleContext;
    }
}
