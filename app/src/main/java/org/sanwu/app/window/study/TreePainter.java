package org.sanwu.app.window.study;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.ColorFunctions;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.values.Proof;
import org.sanwu.app.text.Tone;
import org.sanwu.app.text.ValueWords;
import org.sanwu.app.window.shell.look.Look;
import org.sanwu.app.window.study.TreeLayout.Piece;
import org.sanwu.app.window.study.TreeLayout.Row;

/** Draws the rows of a {@link TreeLayout} once, in the colours of the theme. */
final class TreePainter {
    private static final Color WHITE_STONE = new Color(0xF4F2EC);
    private static final Color BLACK_STONE = new Color(0x24272D);

    private final Graphics2D g;
    private final JComponent view;
    private final TreeType type;
    private final TreeLayout.Content content;
    private final MovePath selected;
    private final @Nullable Piece hovered;
    private final int pad = UIScale.scale(TreeLayout.PAD);
    private final int sign = UIScale.scale(TreeLayout.SIGN);
    private final Color muted = Look.muted();
    private final Color accent = Look.colour(Tone.ACCENT);

    TreePainter(
            Graphics2D g,
            JComponent view,
            TreeType type,
            TreeLayout.Content content,
            MovePath selected,
            @Nullable Piece hovered) {
        this.g = g;
        this.view = view;
        this.type = type;
        this.content = content;
        this.selected = selected;
        this.hovered = hovered;
        FlatUIUtils.setRenderingHints(g);
    }

    void paint(Row row, int top) {
        g.setColor(Look.line());
        boolean foldable = !row.pieces().isEmpty() && row.pieces().get(0).kind() == TreeLayout.Kind.FOLD;
        for (int level = 1; level <= row.depth(); level++) {
            int x = TreeLayout.indent(level);
            if (!foldable || x < TreeLayout.indent(row.depth()))
                g.fillRect(x - sign / 2 - 1, top, UIScale.scale(1), type.rowHeight());
        }
        for (Piece piece : row.pieces()) {
            Rectangle box = new Rectangle(piece.x(), top + 1, piece.width(), type.rowHeight() - 2);
            switch (piece.kind()) {
                case NUMBER -> write(piece.text(), type.of(Font.PLAIN), muted, box, pad);
                case MOVE -> move(piece, box);
                case VALUE ->
                    content.facts()
                            .worth(piece.place())
                            .ifPresent(worth -> value(
                                    worth, content.facts().spoilt(piece.place()).isPresent(), box));
                case BADGE, HIDDEN -> chip(piece.text(), box);
                case LINK -> link(box);
                case WORD -> write(piece.text(), type.of(piece.style()), commentColour(), box, 0);
                case FOLD -> triangle(box, content.folded().test(piece.place().path()));
            }
        }
    }

    /** Says what to do next, on a row of its own. */
    void advise(String advice, int top) {
        write(advice, type.of(Font.PLAIN), muted, new Rectangle(TreeLayout.indent(0), top, 0, type.rowHeight()), pad);
    }

    private Color commentColour() {
        return ColorFunctions.mix(view.getForeground(), accent, 0.45f);
    }

    private void move(Piece piece, Rectangle box) {
        boolean spoils = content.facts().spoilt(piece.place()).isPresent();
        Color ink = spoils ? Look.colour(Tone.LOSS) : view.getForeground();
        if (piece.place().path().equals(selected)) {
            fill(box, accent);
            ink = view.getBackground();
        } else if (piece.equals(hovered)) {
            fill(box, ColorFunctions.fade(accent, 0.15f));
        }
        write(piece.text(), type.of(piece.style()), ink, box, pad);
    }

    /** The moves to go on a patch of the winner's colour. A spoilt result gets an arrow before it. */
    private void value(Proof worth, boolean spoils, Rectangle box) {
        int left = spoils ? sign : 0;
        if (spoils) fall(new Rectangle(box.x, box.y, sign, box.height));
        int height = type.small().getHeight();
        Rectangle patch =
                new Rectangle(box.x + left + 1, box.y + (box.height - height) / 2, box.width - left - 2, height);
        Color ink = muted;
        if (worth.winner().isPresent()) {
            boolean white = worth.winner().get() == Side.WHITE;
            ink = white ? BLACK_STONE : WHITE_STONE;
            g.setColor(white ? WHITE_STONE : BLACK_STONE);
            g.fillRoundRect(patch.x, patch.y, patch.width, height, height, height);
            g.setColor(ColorFunctions.fade(muted, 0.6f));
            g.setStroke(new BasicStroke(UIScale.scale(1f)));
            g.drawRoundRect(patch.x, patch.y, patch.width - 1, height - 1, height, height);
        }
        write(
                ValueWords.figure(worth),
                type.small(),
                ink,
                patch,
                (patch.width - type.small().stringWidth(ValueWords.figure(worth))) / 2);
    }

    private void chip(String text, Rectangle box) {
        fill(
                new Rectangle(box.x + pad, box.y + 2, box.width - pad, box.height - 4),
                ColorFunctions.fade(accent, 0.14f));
        write(text, type.small(), accent, box, (box.width + pad - type.small().stringWidth(text)) / 2);
    }

    /** An arrow that points down. */
    private void fall(Rectangle box) {
        double unit = sign / 4.0;
        double tip = box.getCenterY() + 1.6 * unit;
        Path2D arrow = new Path2D.Double();
        arrow.moveTo(box.getCenterX(), tip - 3.2 * unit);
        arrow.lineTo(box.getCenterX(), tip);
        arrow.moveTo(box.getCenterX() - unit, tip - 1.2 * unit);
        arrow.lineTo(box.getCenterX(), tip);
        arrow.lineTo(box.getCenterX() + unit, tip - 1.2 * unit);
        stroke(arrow, Look.colour(Tone.LOSS));
    }

    private void stroke(Shape shape, Color colour) {
        g.setColor(colour);
        g.setStroke(new BasicStroke(UIScale.scale(1.3f), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.draw(shape);
    }

    /** Two half arrows that pass each other. */
    private void link(Rectangle box) {
        double unit = sign / 6.0;
        Path2D arrows = new Path2D.Double();
        for (int way : new int[] {1, -1}) {
            double y = box.getCenterY() - way * unit * 0.8;
            arrows.moveTo(box.getCenterX() - way * 2.4 * unit, y);
            arrows.lineTo(box.getCenterX() + way * 2.4 * unit, y);
            arrows.lineTo(box.getCenterX() + way * 0.9 * unit, y - way * 1.4 * unit);
        }
        stroke(arrows, accent);
    }

    private void triangle(Rectangle box, boolean pointsRight) {
        double unit = sign / 4.0;
        Path2D shape = new Path2D.Double();
        shape.moveTo(-1.1 * unit, -0.7 * unit);
        shape.lineTo(1.1 * unit, -0.7 * unit);
        shape.lineTo(0, unit);
        AffineTransform into = AffineTransform.getTranslateInstance(box.getCenterX(), box.getCenterY());
        if (pointsRight) into.quadrantRotate(-1);
        g.setColor(muted);
        g.fill(into.createTransformedShape(shape));
    }

    private void fill(Rectangle box, Color colour) {
        g.setColor(colour);
        g.fillRoundRect(box.x, box.y, box.width, box.height, 2 * pad, 2 * pad);
    }

    private void write(String text, FontMetrics metrics, Color colour, Rectangle box, int inset) {
        g.setFont(metrics.getFont());
        g.setColor(colour);
        int baseline = box.y + (box.height - metrics.getHeight()) / 2 + metrics.getAscent();
        FlatUIUtils.drawString(view, g, text, box.x + inset, baseline);
    }
}
