package org.sanwu.app.window.puzzles;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JLabel;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.look.Look;
import org.sanwu.app.window.shell.look.Pane;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.training.Logbook;
import org.sanwu.puzzles.training.Round;

/** How far a round has come, as "4 of 6" and a row of marks, and the pupil's rating in the puzzle's game. */
final class RoundBar extends Pane {
    /** After fewer attempts a rating says little, and one miss halves it. */
    private static final int FIRST_RATED = 6;

    private final JLabel count = Widgets.bold("");
    private final JLabel rating = Widgets.muted("");
    private final JLabel change = Widgets.label("");
    private Round round = Round.of(List.of());

    RoundBar() {
        super("insets 0 4 0 4, gapx 6", "[][grow, fill][][]", "");
        add(count, "gapright 4");
        add(new Marks(), "w 0:0, h 14!");
        add(rating);
        add(change);
    }

    /** The round must have begun. */
    void show(Round shown, TrainingModel.Roll roll) {
        round = shown;
        count.setText(Text.of("trainer.round.count", round.steps().size(), round.size()));
        Round.Step present = round.steps().get(round.steps().size() - 1);
        Logbook history = roll.history().in(present.puzzle().position().rules().game());
        int last = history.attempts().size() - 1;
        boolean rated = roll.showsRatings() && last + 1 >= FIRST_RATED;
        rating.setText(rated ? Text.of("trainer.rating", RatingWords.number(history.rating())) : "");
        rating.setToolTipText(history.rating().provisional() ? Text.of("trainer.provisional") : null);
        boolean justRated = rated
                && present.grade().isPresent()
                && history.attempts().get(last).puzzle().equals(present.puzzle().id());
        int gain = justRated ? history.gain(last) : 0;
        change.setText(RatingWords.signed(gain));
        Widgets.tint(change, gain > 0 ? Tone.WIN : null);
        repaint();
    }

    /** A solved puzzle is a full dot and any other a ring, so that colour is not the only sign. */
    private final class Marks extends JComponent {
        @Override
        protected void paintComponent(Graphics graphics) {
            Graphics2D g = (Graphics2D) graphics.create();
            FlatUIUtils.setRenderingHints(g);
            double pitch = Math.min(UIScale.scale(16f), (getWidth() - 2.0) / Math.max(1, round.size()));
            double width = 0.62 * pitch;
            g.setStroke(new BasicStroke((float) pitch / 9));
            for (int i = 0; i < round.size(); i++) {
                Ellipse2D dot = new Ellipse2D.Double(1 + i * pitch, (getHeight() - width) / 2, width, width);
                g.setColor(colour(i));
                if (i >= round.steps().size() || round.steps().get(i).isSolved()) g.fill(dot);
                g.draw(dot);
            }
            g.dispose();
        }

        private Color colour(int index) {
            if (index >= round.steps().size()) return Look.line();
            return round.steps()
                    .get(index)
                    .grade()
                    .map(grade -> Look.colour(ProgressPane.tone(grade)))
                    .orElseGet(() -> index == round.steps().size() - 1 ? Look.colour(Tone.ACCENT) : Look.muted());
        }
    }
}
