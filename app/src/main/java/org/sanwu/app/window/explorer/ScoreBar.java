package org.sanwu.app.window.explorer;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.UIManager;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Look;
import org.sanwu.db.games.Score;

/** The shares of finished games that White won, that were drawn and that Black won. */
final class ScoreBar extends JComponent {
    /** The stones' colours, whatever the theme. */
    private static final List<Color> FILLS = List.of(new Color(0xf6f4ee), new Color(0xa9aeb6), new Color(0x121317));

    private Score score = new Score(0, 0, 0, 0);

    static String words(Score score) {
        return Text.of("games.score", score.white(), score.drawn(), score.black(), score.unfinished());
    }

    void show(Score shown) {
        score = shown;
        setToolTipText(words(shown));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        g.setColor(getBackground());
        g.fillRect(0, 0, getWidth(), getHeight());
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setFont(UIManager.getFont("mini.font"));
        int margin = UIScale.scale(4);
        Rectangle bar = new Rectangle(margin, margin + 1, getWidth() - 2 * margin, getHeight() - 2 * margin - 2);
        int finished = score.games() - score.unfinished();
        if (finished == 0) {
            write(g, Text.of("games.noResult"), bar, Look.muted());
        } else {
            int[] parts = {score.white(), score.drawn(), score.black()};
            double left = bar.x;
            for (int i = 0; i < parts.length; i++) {
                double share = (double) parts[i] / finished;
                Rectangle2D part = new Rectangle2D.Double(left, bar.y, share * bar.width, bar.height);
                g.setColor(FILLS.get(i));
                g.fill(part);
                write(g, Math.round(100 * share) + "%", part, FILLS.get(i == 2 ? 0 : 2));
                left = part.getMaxX();
            }
            g.setColor(FILLS.get(1));
            g.draw(bar);
        }
        g.dispose();
    }

    private static void write(Graphics2D g, String text, Rectangle2D room, Color ink) {
        FontMetrics metrics = g.getFontMetrics();
        int width = metrics.stringWidth(text);
        if (width + 2 > room.getWidth()) return;
        g.setColor(ink);
        g.drawString(text, (float) (room.getCenterX() - width / 2.0), (float)
                (room.getCenterY() + (metrics.getAscent() - metrics.getDescent()) / 2.0));
    }
}
