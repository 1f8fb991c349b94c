package org.sanwu.app.window.puzzles;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import javax.swing.SpinnerNumberModel;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.board.RulesChooser;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Pane;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.db.home.DataFolder;
import org.sanwu.puzzles.mining.MiningPlan;
import org.sanwu.puzzles.mining.Origin;
import org.sanwu.puzzles.puzzle.Level;
import org.sanwu.puzzles.puzzle.Theme;
import org.sanwu.puzzles.sets.PuzzleLibrary;
import org.sanwu.puzzles.sets.PuzzleSet;

/** Asks what to mine, and makes a set of what is found. */
final class MineForm extends Pane {
    private static final int MOST_PUZZLES = 1000;
    private static final int MOST_SEED = 999_999;

    private final RulesChooser rules;
    private final JComboBox<Origin> origin =
            Widgets.choice(List.of(Origin.REAL_GAMES, Origin.TABLES, Origin.SELF_PLAY, Origin.GAMES), Text::describe);
    private final JTextField query = Widgets.prompt(new JTextField(), Text.of("trainer.mine.queryAdvice"));
    private final ThemeChoice theme = new ThemeChoice();
    private final JComboBox<Optional<Level>> level = PoolChooser.levels();
    private final SpinnerNumberModel count = new SpinnerNumberModel(20, 1, MOST_PUZZLES, 5);
    private final SpinnerNumberModel seed = new SpinnerNumberModel(new Random().nextInt(1000), 0, MOST_SEED, 1);
    private final JTextField title = Widgets.prompt(new JTextField(), Text.of("trainer.mine.optional"));

    MineForm() {
        super("insets 0, wrap 2, gap 12 8", "[right][320!, fill]", "");
        rules = new RulesChooser(Game.CHENGSAN.rules(), this::offerThemes);
        offerThemes(rules.rules());
        origin.addActionListener(event -> query.setEnabled(origin.getSelectedItem() == Origin.TABLES));
        query.setEnabled(false);
        row(Text.of("trainer.mine.game"), rules);
        row(Text.of("trainer.mine.from"), origin);
        row(Text.of("trainer.mine.query"), query);
        row(Text.of("trainer.level"), level);
        row(Text.of("trainer.theme"), theme);
        row(Text.of("trainer.puzzles"), new JSpinner(count));
        row(Text.of("trainer.mine.seed"), new JSpinner(seed));
        row(Text.of("trainer.sets.title"), title);
    }

    private void row(String name, JComponent field) {
        field.setName(name);
        Widgets.addRow(this, name, field, "");
    }

    private void offerThemes(Rules chosen) {
        theme.offer(Arrays.stream(Theme.values()).filter(each -> each.occursIn(chosen)), theme.theme());
    }

    /** Shows the form, which keeps its entries from one time to the next, and starts the work. */
    void ask(Workbench workbench, Consumer<PuzzleSet> arrived) {
        if (!Dialogs.form(workbench.window(), Text.of("trainer.mine.title"), this, Text.of("trainer.mine.verb")))
            return;
        MiningPlan plan = plan();
        String name = title.getText().isBlank() ? usualTitle(plan) : title.getText();
        DataFolder folder = workbench.folder();
        workbench
                .jobs()
                .start(
                        Text.of("trainer.mine.working"),
                        monitor -> Optional.of(plan.mine(folder, monitor).puzzles())
                                .filter(puzzles -> !puzzles.isEmpty())
                                .map(puzzles -> PuzzleLibrary.of(folder).add(PuzzleSet.of(name, puzzles))))
                .onDone(set -> {
                    set.ifPresent(arrived);
                    int found = set.map(mined -> mined.puzzles().size()).orElse(0);
                    if (found < plan.count())
                        Dialogs.tell(
                                workbench.window(),
                                Icons.INFO,
                                Text.of("trainer.mine.title"),
                                Text.of("puzzles.mine.short", found, plan.count()));
                });
    }

    private MiningPlan plan() {
        Origin from = Widgets.chosen(origin);
        return new MiningPlan(
                rules.rules(),
                from == Origin.TABLES ? Set.of() : Set.of(from),
                from == Origin.TABLES ? query.getText() : "",
                theme.theme().orElse(null),
                Widgets.chosen(level).orElse(null),
                count.getNumber().intValue(),
                seed.getNumber().longValue(),
                1);
    }

    private String usualTitle(MiningPlan plan) {
        Object subject = plan.theme() == null ? Widgets.chosen(origin) : plan.theme();
        return Text.of("trainer.mine.usualTitle", plan.rules().game(), subject, Long.toString(plan.seed()));
    }
}
