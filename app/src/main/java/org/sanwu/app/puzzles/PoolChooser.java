package org.sanwu.app.puzzles;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.sanwu.app.shell.Settings;
import org.sanwu.app.shell.look.Widgets;
import org.sanwu.app.text.Text;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.puzzle.Theme;
import org.sanwu.puzzles.sets.PuzzleSet;

/** The set and the theme from which the next puzzle comes. */
final class PoolChooser extends JPanel {
    private final String key;
    private final Settings settings;
    private final Consumer<List<Puzzle>> listener;
    private final JComboBox<PuzzleSet> sets = Widgets.choice(List.of(), PuzzleWords::name);
    private final JComboBox<Optional<Theme>> themes = themeChoice();
    private boolean filling;

    /** The set is remembered under the key. The listener gets the puzzles of each choice that the user makes. */
    PoolChooser(Settings settings, String key, Consumer<List<Puzzle>> listener) {
        super(new MigLayout("insets 0, gapx 8", "[grow, fill, sg][grow, fill, sg]"));
        this.settings = settings;
        this.key = key;
        this.listener = listener;
        setOpaque(false);
        sets.getAccessibleContext().setAccessibleName(Text.of("trainer.set"));
        sets.addActionListener(event -> chosen());
        themes.addActionListener(event -> chosen());
        add(sets, "w 0:140");
        add(themes, "w 0:140");
    }

    /** An empty list for themes, in which nothing stands for any theme. */
    static JComboBox<Optional<Theme>> themeChoice() {
        JComboBox<Optional<Theme>> box = Widgets.choice(
                List.of(), theme -> theme.map(Text::describe).orElseGet(() -> Text.of("trainer.anyTheme")));
        box.getAccessibleContext().setAccessibleName(Text.of("trainer.theme"));
        box.setMaximumRowCount(Theme.values().length + 1);
        return box;
    }

    /** Offers these themes, and keeps the choice if it is among them. */
    static void offer(JComboBox<Optional<Theme>> box, Stream<Theme> offered) {
        DefaultComboBoxModel<Optional<Theme>> model = new DefaultComboBoxModel<>();
        model.addElement(Optional.empty());
        offered.distinct().sorted().forEach(theme -> model.addElement(Optional.of(theme)));
        if (model.getIndexOf(box.getSelectedItem()) >= 0) model.setSelectedItem(box.getSelectedItem());
        box.setModel(model);
    }

    void fill(List<PuzzleSet> all) {
        filling = true;
        sets.setModel(new DefaultComboBoxModel<>(all.toArray(PuzzleSet[]::new)));
        choose(settings.get(key, ""), theme());
    }

    /** Chooses as far as the set and the theme exist, and tells no listener. */
    void choose(String setId, Optional<Theme> theme) {
        filling = true;
        for (int i = 0; i < sets.getItemCount(); i++) {
            if (sets.getItemAt(i).id().equals(setId)) sets.setSelectedIndex(i);
        }
        offerThemes();
        themes.setSelectedIndex(0);
        themes.setSelectedItem(theme);
        filling = false;
    }

    PuzzleSet set() {
        return sets.getItemAt(sets.getSelectedIndex());
    }

    List<Puzzle> puzzles() {
        Optional<Theme> theme = theme();
        return set().puzzles().stream()
                .filter(puzzle -> theme.map(puzzle.themes()::contains).orElse(true))
                .toList();
    }

    private Optional<Theme> theme() {
        return themes.getItemCount() == 0 ? Optional.empty() : themes.getItemAt(themes.getSelectedIndex());
    }

    private void offerThemes() {
        settings.put(key, set().id());
        offer(themes, set().puzzles().stream().flatMap(puzzle -> puzzle.themes().stream()));
    }

    private void chosen() {
        if (filling) return;
        offerThemes();
        listener.accept(puzzles());
    }
}
