package org.sanwu.app.window.engine;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Cursor;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.engine.review.Lapse;
import org.sanwu.analysis.engine.review.Review;
import org.sanwu.analysis.engine.review.TurningPoint;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.values.Assessment;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Look;

/**
 * White's chance of winning along the line through the selected node, as the light area. The curve is solid between
 * proofs and dashed wherever there is an estimate. Clicking goes to the move.
 */
final class ValueGraph extends JPanel {
    private static final Color WHITES = new Color(0xF1EFE9);
    private static final Color BLACKS = new Color(0x3A3E46);
    private static final Color CURVE = new Color(0x5B8DE8);
    private static final Color MIDDLE = new Color(0x8D939C);
    private static final Color PROVED_LAPSE = new Color(0xE0483E);
    private static final Color SUSPECTED_LAPSE = new Color(0xA47BDB);

    /** The room for the scale on the left, and for the move numbers below. */
    private static final float LEFT = 34;

    private static final float BELOW = 15;
    private static final float LEAST_NUMBER_GAP = 26;

    private record Step(Place place, Assessment forWhite, Optional<Lapse> lapse) {}

    private final List<Step> steps = new ArrayList<>();
    private int cursor;

    ValueGraph(Consumer<MovePath> chosen) {
        setName("valueGraph");
        setOpaque(false);
        setToolTipText("");
        getAccessibleContext().setAccessibleName(Text.of("review.graph"));
        setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                stepAt(event).ifPresent(step -> chosen.accept(step.place().path()));
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                mousePressed(event);
            }
        };
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
    }

    /** In a variation that was not reviewed, it shows the line from which that branches. */
    void show(Review review, Place selected) {
        Place at = selected;
        while (!at.isRoot() && !review.values().containsKey(at.path())) at = at.parent();
        Map<MovePath, Lapse> lapses =
                review.turningPoints().stream().collect(Collectors.toMap(TurningPoint::path, TurningPoint::lapse));
        Deque<Place> line = new ArrayDeque<>(List.of(at.end()));
        while (!line.getFirst().isRoot()) line.addFirst(line.getFirst().parent());
        steps.clear();
        for (Place place : line) {
            Assessment value = review.values().get(place.path());
            if (value == null) break;
            steps.add(new Step(place, value, Optional.ofNullable(lapses.get(place.path()))));
        }
        cursor = Math.min(at.path().length(), steps.size() - 1);
        repaint();
    }

    private Optional<Step> stepAt(MouseEvent event) {
        return IntStream.range(0, steps.size())
                .boxed()
                .min(Comparator.comparingDouble(index -> Math.abs(x(index) - event.getX())))
                .map(steps::get);
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        if (!plot().contains(event.getPoint())) return Text.of("review.graph");
        return stepAt(event)
                .map(step -> (step.place().numberedMove() + "  " + Text.values().verdict(step.forWhite())).strip())
                .orElse(null);
    }

    private Rectangle2D plot() {
        double left = UIScale.scale(LEFT);
        return new Rectangle2D.Double(left + 0.5, 0.5, getWidth() - left - 1, getHeight() - UIScale.scale(BELOW) - 1);
    }

    private double x(int index) {
        double margin = UIScale.scale(7f);
        return plot().getX() + margin + (plot().getWidth() - 2 * margin) * index / Math.max(1, steps.size() - 1);
    }

    private double y(int index) {
        return height(steps.get(index).forWhite().chance());
    }

    private double height(double chance) {
        double margin = UIScale.scale(7f);
        return plot().getMaxY() - margin - (plot().getHeight() - 2 * margin) * chance;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        if (steps.isEmpty()) return;
        Graphics2D g = (Graphics2D) graphics.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        Rectangle2D plot = plot();
        Shape frame = new RoundRectangle2D.Double(
                plot.getX(), plot.getY(), plot.getWidth(), plot.getHeight(), UIScale.scale(10f), UIScale.scale(10f));
        paintShares(g, frame);
        g.setColor(MIDDLE);
        g.setStroke(new BasicStroke(UIScale.scale(1f)));
        g.draw(frame);
        g.draw(new Line2D.Double(plot.getX(), height(0.5), plot.getMaxX(), height(0.5)));
        g.setFont(getFont().deriveFont(UIScale.scale(10f)));
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        paintEndOfPlacing(g);
        paintScales(g);
        g.setColor(CURVE);
        g.setStroke(new BasicStroke(UIScale.scale(1f)));
        g.draw(new Line2D.Double(x(cursor), 0, x(cursor), plot.getMaxY()));
        paintCurve(g);
        for (int i = 0; i < steps.size(); i++) {
            Optional<Lapse> lapse = steps.get(i).lapse();
            if (lapse.isPresent()) dot(g, i, lapse.get().isProved() ? PROVED_LAPSE : SUSPECTED_LAPSE);
            else if (i == cursor) dot(g, i, CURVE);
        }
        g.dispose();
    }

    private void paintScales(Graphics2D g) {
        FontMetrics type = g.getFontMetrics();
        g.setColor(Look.muted());
        for (int percent = 0; percent <= 100; percent += 50) {
            String label = percent + "%";
            g.drawString(
                    label,
                    UIScale.scale(LEFT - 4) - type.stringWidth(label),
                    (float) height(percent / 100.0) + type.getAscent() / 2f - 1);
        }
        int every = 1;
        for (int round = 5;
                every * 2 * (x(1) - x(0)) < UIScale.scale(LEAST_NUMBER_GAP) && every < steps.size();
                round *= 2) every = round;
        for (int i = 1; i < steps.size(); i++) {
            int number = steps.get(i).place().moveNumber();
            if (number % every != 0 || number == steps.get(i - 1).place().moveNumber()) continue;
            String label = Integer.toString(number);
            g.drawString(label, (float) x(i) - type.stringWidth(label) / 2f, getHeight() - type.getDescent());
        }
    }

    /** A dotted line, named on whichever half the curve leaves free. */
    private void paintEndOfPlacing(Graphics2D g) {
        for (int i = 1; i < steps.size(); i++) {
            if (!isPlacing(i - 1) || isPlacing(i)) continue;
            float[] dots = {UIScale.scale(2f), UIScale.scale(2f)};
            g.setStroke(new BasicStroke(UIScale.scale(1f), BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dots, 0));
            g.draw(new Line2D.Double(x(i), 0, x(i), plot().getMaxY()));
            String label = Text.of("review.endOfPlacing");
            float gap = UIScale.scale(4f);
            float width = g.getFontMetrics().stringWidth(label);
            double left = x(i) + gap + width < plot().getMaxX() ? x(i) + gap : x(i) - gap - width;
            g.drawString(label, (float) left, (float) height(y(i) < height(0.5) ? 0.08 : 0.8));
        }
    }

    private boolean isPlacing(int index) {
        return steps.get(index).place().position().phase() == Phase.PLACE;
    }

    private void paintShares(Graphics2D g, Shape frame) {
        Path2D below = new Path2D.Double();
        below.moveTo(0, getHeight());
        below.lineTo(0, y(0));
        for (int i = 0; i < steps.size(); i++) below.lineTo(x(i), y(i));
        below.lineTo(getWidth(), y(steps.size() - 1));
        below.lineTo(getWidth(), getHeight());
        Area whites = new Area(below);
        whites.intersect(new Area(frame));
        g.setColor(BLACKS);
        g.fill(frame);
        g.setColor(WHITES);
        g.fill(whites);
    }

    private void paintCurve(Graphics2D g) {
        Path2D solid = new Path2D.Double();
        Path2D dashed = new Path2D.Double();
        for (int i = 1; i < steps.size(); i++) {
            boolean proved = steps.get(i - 1).forWhite().proof().isPresent()
                    && steps.get(i).forWhite().proof().isPresent();
            Path2D path = proved ? solid : dashed;
            Point2D end = path.getCurrentPoint();
            if (end == null || end.getX() != x(i - 1)) path.moveTo(x(i - 1), y(i - 1));
            path.lineTo(x(i), y(i));
        }
        g.setColor(CURVE);
        g.setStroke(new BasicStroke(UIScale.scale(2.5f), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.draw(solid);
        float[] dash = {UIScale.scale(4f), UIScale.scale(4f)};
        g.setStroke(new BasicStroke(UIScale.scale(2f), BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dash, 0));
        g.draw(dashed);
    }

    private void dot(Graphics2D g, int index, Color colour) {
        double radius = UIScale.scale(index == cursor ? 5f : 3.5f);
        Shape dot = new Ellipse2D.Double(x(index) - radius, y(index) - radius, 2 * radius, 2 * radius);
        g.setColor(colour);
        g.fill(dot);
        g.setColor(Color.WHITE);
        g.setStroke(new BasicStroke(UIScale.scale(1f)));
        g.draw(dot);
    }
}
