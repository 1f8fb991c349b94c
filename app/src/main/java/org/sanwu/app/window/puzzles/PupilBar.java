package org.sanwu.app.window.puzzles;

import java.util.List;
import javax.swing.Action;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import org.sanwu.app.text.PuzzleWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Pane;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.training.Pupil;

/** Who is training, with the way to the list of pupils. */
final class PupilBar extends Pane {
    private final JComboBox<Pupil> pupils = Widgets.choice(List.of(), PuzzleWords::name);

    PupilBar(TrainingModel model, Action manage) {
        super("insets 3 0 3 12, align right center, gapx 6", "", "");
        pupils.getAccessibleContext().setAccessibleName(Text.of("trainer.pupil"));
        pupils.addActionListener(event -> {
            if (pupils.getSelectedItem() instanceof Pupil chosen) model.changePupils(all -> all.choose(chosen));
        });

        add(new JLabel(Icons.USER.icon()));
        add(pupils, "w 150!");
        add(Widgets.toolButton(manage));
        model.addListener(roll -> Widgets.refill(pupils, roll.pupils(), roll.pupil()));
    }
}
