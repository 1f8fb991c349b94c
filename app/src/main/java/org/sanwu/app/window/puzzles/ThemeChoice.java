package org.sanwu.app.window.puzzles;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JComboBox;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.puzzle.Theme;
import org.sanwu.puzzles.sets.PuzzleSet;

/** A drop-down list of one theme or all. */
final class ThemeChoice {
    private final JComboBox<Optional<Theme>> box = Widgets.choice(
            List.of(Optional.empty()), theme -> theme.map(Text::describe).orElseGet(() -> Text.of("trainer.anyTheme")));

    ThemeChoice() {
        box.getAccessibleContext().setAccessibleName(Text.of("trainer.theme"));
        box.setMaximumRowCount(Theme.values().length + 1);
    }

    JComboBox<Optional<Theme>> box() {
        return box;
    }

    Optional<Theme> theme() {
        return Widgets.chosen(box);
    }

    /** Chooses the theme if it is on offer, and else all. */
    void choose(Optional<Theme> theme) {
        box.setSelectedIndex(0);
        box.setSelectedItem(theme);
    }

    void offer(PuzzleSet set) {
        offer(set.puzzles().stream().flatMap(puzzle -> puzzle.themes().stream()));
    }

    /** Offers these themes, and keeps the choice if it is among them. */
    void offer(Stream<Theme> themes) {
        DefaultComboBoxModel<Optional<Theme>> model = new DefaultComboBoxModel<>();
        model.addElement(Optional.empty());
        themes.distinct().sorted().forEach(theme -> model.addElement(Optional.of(theme)));
        if (model.getIndexOf(theme()) >= 0) model.setSelectedItem(theme());
        box.setModel(model);
    }

    /** The set's puzzles that show the chosen theme. */
    List<Puzzle> filter(PuzzleSet set) {
        Optional<Theme> theme = theme();
        return set.puzzles().stream()
                .filter(puzzle -> theme.map(puzzle.themes()::contains).orElse(true))
                .toList();
    }
}
