package org.sanwu.app.window.puzzles;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComboBox;
import org.sanwu.app.text.PuzzleWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Settings;
import org.sanwu.app.window.shell.look.Pane;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.puzzle.Level;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.puzzle.Theme;
import org.sanwu.puzzles.sets.PuzzleSet;

/** The set, the level and the theme from which the next puzzle comes. */
final class PoolChooser extends Pane {
    private final String key;
    private final Settings settings;
    private final JComboBox<PuzzleSet> sets = Widgets.choice(List.of(), PuzzleWords::name);
    private final ThemeChoice themes = new ThemeChoice();
    private final JComboBox<Optional<Level>> level = levels();
    private List<PuzzleSet> all = List.of();

    /** The set is remembered under the key. The listener gets the puzzles of each choice that the user makes. */
    PoolChooser(Settings settings, String key, Consumer<List<Puzzle>> listener) {
        super("insets 0, gap 8 6", "[grow, fill, sg][grow, fill, sg]", "");
        this.settings = settings;
        this.key = key;
        sets.getAccessibleContext().setAccessibleName(Text.of("trainer.set"));
        for (JComboBox<?> box : List.of(sets, themes, level))
            box.addActionListener(event -> {
                offerThemes(themes.theme());
                listener.accept(puzzles());
            });
        add(sets, "w 0:140, span, wrap");
        add(level, "w 0:140");
        add(themes, "w 0:140");
    }

    /** A drop-down list of one level or all. */
    static JComboBox<Optional<Level>> levels() {
        JComboBox<Optional<Level>> box = Widgets.choiceOrNone(List.of(Level.values()), Text.of("trainer.anyLevel"));
        box.getAccessibleContext().setAccessibleName(Text.of("trainer.level"));
        return box;
    }

    void fill(List<PuzzleSet> stored) {
        all = stored;
        select(settings.get(key, ""), themes.theme());
    }

    /** Chooses as far as the set and the theme exist, at any level, and tells no listener. */
    void choose(String setId, Optional<Theme> theme) {
        // Unlike a new selection, a new model fires no event.
        level.setModel(levels().getModel());
        select(setId, theme);
    }

    private void select(String setId, Optional<Theme> theme) {
        Widgets.refill(
                sets,
                all,
                all.stream().filter(set -> set.id().equals(setId)).findFirst().orElse(null));
        offerThemes(theme);
    }

    PuzzleSet set() {
        return Widgets.chosen(sets);
    }

    List<Puzzle> puzzles() {
        Optional<Level> chosen = Widgets.chosen(level);
        return themes.filter(set()).stream()
                .filter(puzzle -> chosen.map(puzzle.level()::equals).orElse(true))
                .toList();
    }

    private void offerThemes(Optional<Theme> wanted) {
        settings.put(key, set().id());
        themes.offer(set(), wanted);
    }
}
