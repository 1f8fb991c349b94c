package org.sanwu.app.window.puzzles;

import java.util.List;
import javax.swing.Action;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.sanwu.app.text.PuzzleWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.training.Logbook;
import org.sanwu.puzzles.training.Pupil;
import org.sanwu.puzzles.training.Rating;

/** Who is training, with that pupil's rating and the way to the list of pupils. */
final class PupilBar extends JPanel {
    private final JComboBox<Pupil> pupils = Widgets.choice(List.of(), PuzzleWords::name);
    private final JLabel rating = Widgets.styled(Widgets.label(""), "bold");
    private final JLabel change = Widgets.label("");
    private boolean filling;

    PupilBar(TrainingModel model, Action manage) {
        super(new MigLayout("insets 3 0 3 12, align right center, gapx 6"));
        setOpaque(false);
        pupils.getAccessibleContext().setAccessibleName(Text.of("trainer.pupil"));
        pupils.addActionListener(event -> {
            if (!filling && pupils.getSelectedItem() instanceof Pupil chosen)
                model.changePupils(all -> all.choose(chosen));
        });
        add(rating);
        add(change, "gapright 14");
        add(new JLabel(Icons.USER.icon()));
        add(pupils, "w 150!");
        add(Widgets.toolButton(manage));
        model.addListener(this::fill);
    }

    /** A rating as it is shown, with a question mark while it is uncertain. */
    static String number(Rating rating) {
        return (rating.provisional() ? "≈" : "") + rating.rounded();
    }

    private void fill(TrainingModel.Roll roll) {
        filling = true;
        pupils.setModel(new DefaultComboBoxModel<>(roll.pupils().toArray(Pupil[]::new)));
        pupils.setSelectedItem(roll.pupil());
        filling = false;
        Logbook history = roll.history();
        rating.setText(Text.of("trainer.rating", number(history.rating())));
        rating.setToolTipText(history.rating().provisional() ? Text.of("trainer.provisional") : null);
        int gain = history.attempts().isEmpty()
                ? 0
                : history.gain(history.attempts().size() - 1);
        change.setText(signed(gain));
        Widgets.tint(change, gain > 0 ? Tone.WIN : Tone.LOSS);
    }

    static String signed(int gain) {
        return gain == 0 ? "" : (gain > 0 ? "+" : "−") + Math.abs(gain);
    }
}
