package org.sanwu.app.window.puzzles;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import net.miginfocom.swing.MigLayout;
import org.sanwu.analysis.rules.Game;
import org.sanwu.app.text.PuzzleWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.puzzle.Theme;
import org.sanwu.puzzles.sets.PuzzleLibrary;
import org.sanwu.puzzles.training.Coach;
import org.sanwu.puzzles.training.Grade;
import org.sanwu.puzzles.training.Logbook;
import org.sanwu.puzzles.training.PuzzleAttempt;

/** One pupil's rating over time, success by theme, and latest attempts, in one game at a time. */
final class ProgressPane extends JPanel {
    private static final int LATEST = 30;

    private final TrainerPane trainer;
    private final RatingChart chart = new RatingChart();
    private Map<String, PuzzleLibrary.Entry> places = Map.of();
    private Logbook history = Logbook.EMPTY;

    ProgressPane(TrainingModel model, TrainerPane trainer) {
        super(new MigLayout("insets 16, gap 12 12, fill", "[grow, fill][380!, fill]", ""));
        this.trainer = trainer;
        model.with(roll -> {
            fill(roll);
            model.addListener(this::fill);
        });
    }

    static Tone tone(Grade grade) {
        return switch (grade) {
            case SOLVED -> Tone.WIN;
            case HINTED -> Tone.ACCENT;
            case CORRECTED, MISSED -> Tone.LOSS;
        };
    }

    /** Shows the game that was tried last. */
    private void fill(TrainingModel.Roll roll) {
        List<PuzzleAttempt> all = roll.history().attempts();
        fill(roll, all.isEmpty() ? Game.CHENGSAN : all.get(all.size() - 1).game());
    }

    private void fill(TrainingModel.Roll roll, Game game) {
        removeAll();
        places = roll.places();
        history = roll.history().in(game);
        if (history.attempts().isEmpty()) {
            Action start = Actions.of(
                    Text.of("trainer.progress.start"), () -> trainer.train(Optional.empty(), Optional.empty()));
            add(
                    Widgets.emptyPane(
                            Icons.PUZZLES, Text.of("trainer.progress.none"), Text.of("trainer.progress.advice"), start),
                    "span, grow");
        } else {
            chart.show(history);
            JComboBox<Game> games = Widgets.choice(roll.history().games(), Text::describe);
            games.getAccessibleContext().setAccessibleName(Text.of("trainer.mine.game"));
            games.setSelectedItem(game);
            games.addActionListener(event -> fill(roll, Widgets.chosen(games)));
            add(games, "span, w 200!, wrap");
            add(figures(roll.showsRatings()), "wmin 0");
            add(
                    section(Text.of("trainer.progress.byTheme"), Widgets.scrollDown(themes())),
                    "spany, growy, h 0:0, wrap");
            if (roll.showsRatings())
                add(section(Text.of("trainer.progress.overTime"), chart), "grow, pushy 130, h 0:0, wrap");
            add(
                    section(Text.of("trainer.progress.latest"), Widgets.scrollDown(latest(roll.showsRatings()))),
                    "grow, pushy 100, h 0:0, wmin 0");
        }
        revalidate();
        repaint();
    }

    private static JPanel section(String title, JComponent content) {
        JPanel card = Widgets.card("insets 12 14 10 14, wrap, fill, gapy 6", "[fill]", "[][grow, fill]");
        card.add(Widgets.heading(title));
        card.add(content, "w 0:0, h 0:0");
        return card;
    }

    private JPanel figures(boolean rated) {
        Logbook.Tally total = history.total();
        List<Puzzle> all =
                places.values().stream().map(PuzzleLibrary.Entry::puzzle).toList();
        JPanel row = Widgets.panel("insets 0, gapx 12", "[grow, fill, sg]", "");
        if (rated) row.add(figure(RatingWords.number(history.rating()), Text.of("trainer.progress.rating")));
        row.add(figure(Integer.toString(total.attempts()), Text.of("trainer.progress.attempts")));
        row.add(figure(100 * total.solved() / total.attempts() + "%", Text.of("trainer.progress.unaided")));
        row.add(figure(
                Integer.toString(Coach.due(all, history, Instant.now()).size()), Text.of("trainer.progress.due")));
        return row;
    }

    private static JPanel figure(String number, String meaning) {
        JPanel card = Widgets.card("insets 10 14 10 14, wrap, gapy 0", "", "");
        card.add(Widgets.title(number));
        card.add(Widgets.muted(meaning), "wmin 0");
        return card;
    }

    /** The weakest theme first. */
    private JPanel themes() {
        JPanel bars = Widgets.panel("insets 0 0 0 4, wrap 3, gap 8 2", "[][grow, fill][right]", "");
        history.byTheme().entrySet().stream()
                .sorted(Comparator.comparingDouble(entry -> entry.getValue().share()))
                .forEach(entry -> {
                    Logbook.Tally tally = entry.getValue();
                    JProgressBar bar = new JProgressBar(0, tally.attempts());
                    bar.setValue(tally.solved());
                    bar.getAccessibleContext().setAccessibleName(Text.describe(entry.getKey()));
                    bars.add(link(
                            Text.describe(entry.getKey()),
                            Text.of("trainer.progress.trainTheme"),
                            () -> train(entry.getKey())));
                    bars.add(bar, "wmin 40, h 10!");
                    bars.add(Widgets.muted(tally.solved() + " / " + tally.attempts()));
                });
        return bars;
    }

    /** In the set where the pupil last met the theme. */
    private void train(Theme theme) {
        Optional<String> set = history.attempts().stream()
                .filter(attempt -> attempt.themes().contains(theme))
                .reduce((earlier, later) -> later)
                .flatMap(this::find)
                .map(entry -> entry.set().id());
        trainer.train(set, Optional.of(theme));
    }

    private JPanel latest(boolean rated) {
        JPanel rows = Widgets.panel("insets 0 0 0 8, wrap 4, gap 14 1", "[][grow][][36!, right]", "");
        for (int i = history.attempts().size() - 1;
                i >= Math.max(0, history.attempts().size() - LATEST);
                i--) {
            PuzzleAttempt attempt = history.attempts().get(i);
            rows.add(Widgets.muted(RatingChart.day(attempt)));
            JComponent puzzle = find(attempt)
                    .<JComponent>map(entry -> link(
                            PuzzleWords.place(entry),
                            Text.of("trainer.progress.again"),
                            () -> trainer.open(entry.set(), entry.puzzle())))
                    .orElseGet(() -> Widgets.muted(Text.of("trainer.progress.gone")));
            rows.add(puzzle, "wmin 0");
            rows.add(Widgets.badge(Text.describe(attempt.grade()), tone(attempt.grade())));
            rows.add(Widgets.label(rated ? RatingWords.signed(history.gain(i)) : ""));
        }
        return rows;
    }

    private Optional<PuzzleLibrary.Entry> find(PuzzleAttempt attempt) {
        return Optional.ofNullable(places.get(attempt.puzzle()));
    }

    private static JButton link(String text, String tip, Runnable action) {
        JButton link = Widgets.flat(Widgets.plain(new JButton()));
        link.setText(text);
        link.setToolTipText(tip);
        link.addActionListener(event -> action.run());
        return link;
    }
}
