package org.sanwu.app.window.puzzles;

import java.awt.Component;
import java.util.List;
import java.util.Optional;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JTextField;
import org.sanwu.app.text.PuzzleWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.sets.PuzzleSet;

/** Asks which of the user's sets is to take some puzzles. */
final class SetPicker {
    private SetPicker() {}

    /** One of the sets, or a new one that is not stored yet; nothing if the user cancels. */
    static Optional<PuzzleSet> ask(Component parent, List<PuzzleSet> sets) {
        List<PuzzleSet> own = sets.stream().filter(set -> !set.builtIn()).toList();
        JComboBox<Optional<PuzzleSet>> box = Widgets.choice(
                own.stream().map(Optional::of).toList(),
                set -> set.map(PuzzleWords::name).orElse(Text.of("trainer.sets.new")));
        box.addItem(Optional.empty());
        box.getAccessibleContext().setAccessibleName(Text.of("trainer.set"));
        JTextField title = Widgets.prompt(new JTextField(), Text.of("trainer.sets.title"));
        title.getAccessibleContext().setAccessibleName(Text.of("trainer.sets.title"));
        title.setEnabled(own.isEmpty());
        box.addActionListener(event -> title.setEnabled(Widgets.chosen(box).isEmpty()));
        JPanel form = Widgets.panel("insets 0, wrap, gapy 8", "[320!, fill]", "");
        form.add(box);
        form.add(title);
        if (!Dialogs.form(parent, Text.of("trainer.sets.collectTitle"), form, Text.of("trainer.add")))
            return Optional.empty();
        return Widgets.chosen(box).or(() -> Optional.of(PuzzleSet.of(title.getText(), List.of())));
    }
}
