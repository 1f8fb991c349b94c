package org.sanwu.app.window.puzzles;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Lists;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.puzzle.Theme;
import org.sanwu.puzzles.sets.PuzzleSet;

/** A drop-down list of one theme or all. */
final class ThemeChoice extends JComboBox<Optional<Theme>> {
    ThemeChoice() {
        addItem(Optional.empty());
        setRenderer(Lists.labelled(theme -> theme.map(Text::describe).orElse(Text.of("trainer.anyTheme"))));
        getAccessibleContext().setAccessibleName(Text.of("trainer.theme"));
        setMaximumRowCount(Theme.values().length + 1);
    }

    Optional<Theme> theme() {
        return Widgets.chosen(this);
    }

    void offer(PuzzleSet set, Optional<Theme> wanted) {
        offer(set.puzzles().stream().flatMap(puzzle -> puzzle.themes().stream()), wanted);
    }

    /** Offers these themes, chooses the wanted one if it is among them and else all, and tells no listener. */
    void offer(Stream<Theme> themes, Optional<Theme> wanted) {
        Stream<Optional<Theme>> offered = themes.distinct().sorted().map(Optional::of);
        Widgets.refill(
                this, Stream.concat(Stream.of(Optional.<Theme>empty()), offered).toList(), wanted);
    }

    /** The set's puzzles that show the chosen theme. */
    List<Puzzle> filter(PuzzleSet set) {
        Optional<Theme> theme = theme();
        return set.puzzles().stream()
                .filter(puzzle -> theme.map(puzzle.themes()::contains).orElse(true))
                .toList();
    }
}
