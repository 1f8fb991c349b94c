package org.sanwu.app.window.search;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.text.NumberFormat;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JProgressBar;
import javax.swing.JScrollPane;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.jobs.Job;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.db.search.scan.Counts;
import org.sanwu.db.search.scan.Coverage;
import org.sanwu.db.search.scan.SearchStage;

/** The count with its split by result and table, or how far the search has come. */
final class TotalsBar {
    private final JPanel panel = Widgets.panel("insets 0, gap 6, hidemode 3, aligny center", "", "");
    private final JLabel headline = Widgets.heading("");
    private final JProgressBar progress = new JProgressBar(0, 1000);
    private final JLabel wins = Widgets.badge("", Tone.WIN);
    private final JLabel draws = Widgets.badge("", Tone.DRAW);
    private final JLabel losses = Widgets.badge("", Tone.LOSS);
    private final JLabel unknown = Widgets.badge("", Tone.UNKNOWN);
    private final JButton stop;
    private final AbstractButton byTable;
    private final Consumer<Material> narrow;
    private Counts counts = new Counts(new TreeMap<>());

    /** Choosing a table in the split narrows the search to it. */
    TotalsBar(Action stopping, Consumer<Material> narrow) {
        this.narrow = narrow;
        stop = new JButton(stopping);
        byTable = Widgets.toolButton(Actions.of(Text.of("search.byTable"), this::showSplit));
        byTable.setToolTipText(null);
        headline.setName("count");
        panel.add(headline, "gapright 4");
        panel.add(progress, "w 140!");
        for (JComponent part : List.of(stop, wins, draws, losses, unknown, byTable)) panel.add(part);
    }

    JComponent component() {
        return panel;
    }

    void show(SearchRun run) {
        Optional<Request.Totals> totals = run.totals();
        counts = totals.map(Request.Totals::known).orElseGet(() -> new Counts(new TreeMap<>()));
        boolean waiting = run.isBusy();
        headline.setText(totals.map(all -> headline(all.all(), run)).orElseGet(() -> pending(run)));
        progress.setVisible(waiting);
        stop.setVisible(waiting);
        OptionalDouble share = run.job().map(Job::share).orElse(OptionalDouble.empty());
        progress.setValue((int) (1000 * share.orElse(0)));
        Counts.Split split = waiting ? new Counts.Split(0, 0, 0) : counts.byResult();
        badge(wins, split.wins(), Text.of("search.won", split.wins()));
        badge(draws, split.draws(), Text.of("search.drawn", split.draws()));
        badge(losses, split.losses(), Text.of("search.lost", split.losses()));
        long unvalued = waiting ? 0 : totals.map(Request.Totals::unknown).orElse(0L);
        badge(unknown, unvalued, Text.of("search.unvalued", unvalued));
        byTable.setVisible(split.total() > 0);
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

    private void showSplit() {
        JPopupMenu popup = new JPopupMenu();
        JPanel rows = Widgets.panel("insets 8 12 8 12, wrap 5, gap 18 0", "[left][right][right][right][right]", "");
        for (String heading : Text.of("search.splitHeadings").split(",", -1)) rows.add(Widgets.muted(heading));
        NumberFormat numbers = NumberFormat.getInstance(Text.language().locale());
        counts.byTable().forEach((table, hits) -> {
            if (hits.total() == 0) return;
            AbstractButton name = Widgets.toolButton(Actions.of(table.toString(), () -> {
                popup.setVisible(false);
                narrow.accept(table);
            }));
            name.setToolTipText(Text.of("search.onlyTable", table));
            rows.add(Widgets.tint(name, Tone.ACCENT));
            LongStream.of(hits.wins(), hits.draws(), hits.losses(), hits.total())
                    .forEach(count -> rows.add(Widgets.label(numbers.format(count))));
        });
        JScrollPane scroll = Widgets.scrollDown(rows);
        Dimension size = rows.getPreferredSize();
        scroll.setPreferredSize(
                new Dimension(size.width + UIScale.scale(12), Math.min(size.height + 2, UIScale.scale(480))));
        popup.add(scroll);
        popup.show(byTable, 0, byTable.getHeight());
    }
}
