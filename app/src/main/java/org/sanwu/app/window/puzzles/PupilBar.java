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
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.training.Logbook;
import org.sanwu.puzzles.training.Pupil;
import org.sanwu.puzzles.training.Rating;

/** Who is training, with that pupil's rating and the commands on profiles. */
final class PupilBar extends JPanel {
    private final TrainingModel model;
    private final JComboBox<Pupil> pupils = Widgets.choice(List.of(), PuzzleWords::name);
    private final JLabel rating = Widgets.styled(Widgets.label(""), "bold");
    private final JLabel change = Widgets.label("");
    private final List<Action> actions = List.of(
            Actions.of(Text.of("trainer.pupil.add"), Icons.ADD, this::addPupil),
            Actions.of(Text.of("trainer.pupil.rename"), Icons.EDIT, this::rename),
            Actions.of(Text.of("trainer.pupil.delete"), Icons.DELETE, this::delete));
    private boolean filling;

    PupilBar(TrainingModel model) {
        super(new MigLayout("insets 3 0 3 12, align right center, gapx 6"));
        this.model = model;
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
        add(Widgets.toolbar(actions.toArray(Action[]::new)));
        model.addListener(this::fill);
    }

    List<Action> actions() {
        return actions;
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

    private void addPupil() {
        Dialogs.ask(this, Text.of("trainer.pupil.name"), "", Text.of("trainer.add"))
                .ifPresent(name -> model.changePupils(all -> all.add(name)));
    }

    private void rename() {
        model.with(roll -> Dialogs.ask(
                        this, Text.of("trainer.pupil.name"), roll.pupil().name(), Text.of("trainer.rename"))
                .ifPresent(name -> model.changePupils(all -> all.rename(roll.pupil(), name))));
    }

    private void delete() {
        model.with(roll -> {
            String title = Text.of("trainer.pupil.deleteTitle", PuzzleWords.name(roll.pupil()));
            String warning = Text.of(
                    "trainer.pupil.deleteWarning", roll.history().attempts().size());
            if (Dialogs.confirm(this, title, warning, Text.of("trainer.delete")))
                model.changePupils(all -> all.delete(roll.pupil()));
        });
    }
}
