package org.sanwu.app.window.puzzles;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.ColorFunctions;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.MouseEvent;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import javax.swing.JPanel;
import javax.swing.ToolTipManager;
import org.jspecify.annotations.Nullable;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.look.Look;
import org.sanwu.puzzles.training.Grade;
import org.sanwu.puzzles.training.Logbook;
import org.sanwu.puzzles.training.PuzzleAttempt;
import org.sanwu.puzzles.training.Rating;

/** The rating after each attempt, in a band as wide as its deviation, with the days along the foot. */
final class RatingChart extends JPanel {
    private static final int MOST_DOTS = 80;

    private List<PuzzleAttempt> attempts = List.of();

    RatingChart() {
        setOpaque(false);
        getAccessibleContext().setAccessibleName(Text.of("trainer.progress.overTime"));
        ToolTipManager.sharedInstance().registerComponent(this);
    }

    void show(Logbook history) {
        attempts = history.attempts();
        repaint();
    }

    private Rectangle2D plot() {
        int left = UIScale.scale(42);
        int top = UIScale.scale(8);
        return new Rectangle2D.Double(left, top, getWidth() - left - top, getHeight() - top - UIScale.scale(24));
    }

    /** Step n is after the nth attempt. The start has the first rating, as those of earlier releases began elsewhere. */
    private Rating rating(int step) {
        return attempts.get(Math.max(0, step - 1)).rating();
    }

    private double x(int step) {
        return plot().getX() + plot().getWidth() * step / attempts.size();
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        long step = Math.round((event.getX() - plot().getX()) / plot().getWidth() * attempts.size());
        if (step < 1 || step > attempts.size()) return null;
        PuzzleAttempt attempt = attempts.get((int) step - 1);
        return String.join(" · ", day(attempt), Text.describe(attempt.grade()), RatingWords.number(attempt.rating()));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        if (attempts.isEmpty()) return;
        Graphics2D g = (Graphics2D) graphics.create();
        FlatUIUtils.setRenderingHints(g);
        DoubleSummaryStatistics range = IntStream.rangeClosed(0, attempts.size())
                .mapToDouble(step -> rating(step).value())
                .summaryStatistics();
        int grid = range.getMax() - range.getMin() > 500 ? 200 : 100;
        int least = (int) Math.floor(range.getMin() / grid - 0.5) * grid;
        int most = (int) Math.ceil(range.getMax() / grid + 0.5) * grid;
        Rectangle2D plot = plot();
        DoubleUnaryOperator y = value -> plot.getMaxY() - plot.getHeight() * (value - least) / (most - least);
        for (int value = least; value <= most; value += grid) {
            double level = y.applyAsDouble(value);
            g.setColor(Look.line());
            g.draw(new Line2D.Double(plot.getX(), level, plot.getMaxX(), level));
            label(g, Integer.toString(value), 0, level + UIScale.scale(4));
        }
        paintDays(g);
        paintBand(g, y);
        paintLine(g, y);
        g.dispose();
    }

    private void paintDays(Graphics2D g) {
        double free = 0;
        String last = "";
        for (int i = 0; i < attempts.size(); i++) {
            String day = day(attempts.get(i));
            int width = g.getFontMetrics().stringWidth(day);
            double start = Math.min(x(i), getWidth() - width);
            if (!day.equals(last) && start >= free) {
                label(g, day, start, getHeight() - UIScale.scale(4));
                free = start + width + UIScale.scale(16);
            }
            last = day;
        }
    }

    private void paintBand(Graphics2D g, DoubleUnaryOperator y) {
        Path2D band = new Path2D.Double();
        band.moveTo(x(0), y.applyAsDouble(rating(0).value()));
        for (int step = 0; step <= attempts.size(); step++)
            band.lineTo(
                    x(step), y.applyAsDouble(rating(step).value() + rating(step).deviation()));
        for (int step = attempts.size(); step >= 0; step--)
            band.lineTo(
                    x(step), y.applyAsDouble(rating(step).value() - rating(step).deviation()));
        Graphics2D inside = (Graphics2D) g.create();
        inside.clip(plot());
        inside.setColor(ColorFunctions.fade(Look.colour(Tone.ACCENT), 0.1f));
        inside.fill(band);
        inside.dispose();
    }

    /** A solved puzzle is a full dot and any other a ring, so that colour is not the only sign. */
    private void paintLine(Graphics2D g, DoubleUnaryOperator y) {
        Path2D line = new Path2D.Double();
        line.moveTo(x(0), y.applyAsDouble(rating(0).value()));
        for (int step = 1; step <= attempts.size(); step++)
            line.lineTo(x(step), y.applyAsDouble(rating(step).value()));
        g.setStroke(new BasicStroke(UIScale.scale(2f), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.setColor(Look.colour(Tone.ACCENT));
        g.draw(line);
        if (attempts.size() > MOST_DOTS) return;
        double radius = UIScale.scale(3.5f);
        for (int step = 1; step <= attempts.size(); step++) {
            Grade grade = attempts.get(step - 1).grade();
            Ellipse2D dot = new Ellipse2D.Double(
                    x(step) - radius, y.applyAsDouble(rating(step).value()) - radius, 2 * radius, 2 * radius);
            Color colour = Look.colour(ProgressPane.tone(grade));
            g.setColor(grade == Grade.SOLVED ? colour : Look.card());
            g.fill(dot);
            g.setColor(colour);
            g.draw(dot);
        }
    }

    private void label(Graphics2D g, String text, double x, double y) {
        g.setColor(Look.muted());
        FlatUIUtils.drawString(this, g, text, (int) x, (int) y);
    }

    static String day(PuzzleAttempt attempt) {
        return DateTimeFormatter.ofPattern(
                        Text.of("trainer.progress.day"), Text.language().locale())
                .format(attempt.at().atZone(ZoneId.systemDefault()));
    }
}
