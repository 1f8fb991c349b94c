package org.sanwu.app.window.search;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JProgressBar;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.jobs.Job;
import org.sanwu.app.window.shell.look.Pane;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.db.search.scan.Counts;
import org.sanwu.db.search.scan.Coverage;
import org.sanwu.db.search.scan.SearchStage;

/** The count with its split by result, or how far the search has come. */
final class TotalsBar extends Pane {
    private final JLabel headline = Widgets.heading("");
    private final JProgressBar progress = new JProgressBar(0, 1000);
    private final JLabel wins = Widgets.badge("", Tone.WIN);
    private final JLabel draws = Widgets.badge("", Tone.DRAW);
    private final JLabel losses = Widgets.badge("", Tone.LOSS);
    private final JLabel unknown = Widgets.badge("", Tone.UNKNOWN);
    private final JButton stop;

    TotalsBar(Action stopping) {
        super("insets 0, gap 6, hidemode 3, aligny center", "", "");
        stop = new JButton(stopping);

        headline.setName("count");
        add(headline, "gapright 4");
        add(progress, "w 140!");
        for (JComponent part : List.of(stop, wins, draws, losses, unknown)) add(part);
    }

    void show(SearchRun run) {
        Optional<Request.Totals> totals = run.totals();

        boolean waiting = run.isBusy();
        headline.setText(totals.map(all -> headline(all.all(), run)).orElseGet(() -> pending(run)));
        progress.setVisible(waiting);
        stop.setVisible(waiting);
        OptionalDouble share = run.job().map(Job::share).orElse(OptionalDouble.empty());
        progress.setValue((int) (1000 * share.orElse(0)));
        Counts.Split split = totals.filter(all -> !waiting)
                .map(all -> all.known().byResult())
                .orElse(Counts.Split.NONE);
        badge(wins, split.wins(), Text.of("search.won", split.wins()));
        badge(draws, split.draws(), Text.of("search.drawn", split.draws()));
        badge(losses, split.losses(), Text.of("search.lost", split.losses()));
        long unvalued = waiting ? 0 : totals.map(Request.Totals::unknown).orElse(0L);
        badge(unknown, unvalued, Text.of("search.unvalued", unvalued));
    }

    /** A count that leaves out a table which the query names is no answer to it. */
    private static String headline(long count, SearchRun run) {
        if (run.coverage().flatMap(Coverage::blocker).isEmpty()) return Text.of("search.positions", count);
        return count == 0 ? Text.of("search.countUnknown") : Text.of("search.atLeast", count);
    }

    private static String pending(SearchRun run) {
        if (!run.isBusy())
            return run.request().isEmpty() || run.fault().isPresent()
                    ? ""
                    : Text.of("search.stopped", run.cards().size());
        Object stage = run.job().flatMap(Job::stage).orElse(SearchStage.SEARCHING);
        return stage instanceof Material table ? Text.of("search.solvingFirst", table) : Text.describe(stage) + "…";
    }

    private static void badge(JLabel badge, long count, String words) {
        badge.setVisible(count > 0);
        badge.setText(words);
    }
}
