package org.sanwu.app.window.tables;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Cursor;
import java.awt.Insets;
import java.text.NumberFormat;
import java.util.List;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.analysis.values.Proof;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.diagram.Thumbnail;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Pane;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.db.catalogue.Catalogue;
import org.sanwu.db.catalogue.DepthCount;
import org.sanwu.db.catalogue.Notable;
import org.sanwu.db.catalogue.TableRow;

/** What a solved table holds. Every number and bar opens the search that finds its positions. */
final class TableView extends Pane {
    private static final int EXAMPLES = 4;

    /** All that the view shows, read from the catalogue. */
    record Contents(Rules rules, TableRow row, List<DepthCount> histogram, List<Notable> notable) {
        static Contents read(Catalogue catalogue, Rules rules, TableRow row) {
            return new Contents(
                    rules, row, catalogue.histogram(rules, row.material()), catalogue.notable(rules, row.material()));
        }

        long classes(Outcome outcome) {
            return histogram.stream()
                    .filter(bar -> bar.value().outcome() == outcome)
                    .mapToLong(DepthCount::classes)
                    .sum();
        }
    }

    private final Workbench workbench;
    private final Contents contents;

    TableView(Workbench workbench, Contents contents) {
        super("insets 0 0 8 8, wrap, gapy 10", "[grow, fill]", "");
        this.workbench = workbench;
        this.contents = contents;
        add(figures(), "wmin 0");
        add(new DepthChart(contents.histogram(), value -> search(query(value))), "h 190!, wmin 0");
        for (Notable.Kind kind : Notable.Kind.values()) {
            List<Notable> examples = contents.notable().stream()
                    .filter(one -> one.kind() == kind)
                    .limit(EXAMPLES)
                    .toList();
            if (!examples.isEmpty()) add(examples(kind, examples), "wmin 0");
        }
    }

    /** The query for a table, narrowed by further terms. */
    static String query(Material material, String terms) {
        return ("table:" + material + " " + terms).strip();
    }

    private static String query(Value value) {
        return "result:" + value.outcome() + " depth:" + value.plies();
    }

    private void search(String terms) {
        workbench.search().openSearch(contents.rules(), query(contents.row().material(), terms));
    }

    private JPanel figures() {
        TableRow row = contents.row();
        JPanel figures = Widgets.panel("insets 0, wrap 4, gap 4 2", "[grow, fill, sg]", "");
        figures.add(figure("all", Text.of("tables.positions"), row.classes(), ""), "wmin 0");
        figures.add(result(Outcome.WIN, Text.of("tables.won", percent(Outcome.WIN))), "wmin 0");
        figures.add(result(Outcome.DRAW, Text.of("tables.drawn", percent(Outcome.DRAW))), "wmin 0");
        figures.add(result(Outcome.LOSS, Text.of("tables.lost", percent(Outcome.LOSS))), "wmin 0");
        figures.add(figure("mutual", Text.of("tables.mutual"), row.mutualZugzwangs(), "mutual:true"), "wmin 0");
        figures.add(longest(Outcome.WIN, Text.of("tables.longestWin"), row.longestWin()), "wmin 0");
        figures.add(longest(Outcome.LOSS, Text.of("tables.longestLoss"), row.longestLoss()), "skip, wmin 0");
        return figures;
    }

    private String percent(Outcome outcome) {
        return TableInventory.percent(TableInventory.share(TableInventory.counts(contents.row()), outcome));
    }

    private JButton result(Outcome outcome, String title) {
        return figure(outcome.toString(), title, contents.classes(outcome), "result:" + outcome);
    }

    private JButton longest(Outcome outcome, String title, int plies) {
        JButton figure = figure(
                "longest." + outcome,
                title,
                plies < 0 ? "–" : Text.of("tables.plies", plies),
                query(new Value(outcome, Math.max(0, plies))));
        figure.setEnabled(plies >= 0);
        return figure;
    }

    private JButton figure(String name, String title, long count, String terms) {
        JButton figure = figure(
                name, title, NumberFormat.getInstance(Text.language().locale()).format(count), terms);
        figure.setEnabled(count > 0);
        return figure;
    }

    /** A flat button that holds a small title over a number. */
    private JButton figure(String name, String title, String number, String terms) {
        JButton button = flat(Actions.of("", () -> search(terms)));
        Widgets.named(button, "figure." + name, title + " " + number);
        button.setToolTipText(query(contents.row().material(), terms));
        button.setLayout(new MigLayout("insets 0, wrap, gap 0"));
        JLabel value = Widgets.tint(Widgets.heading(number), Tone.ACCENT);
        button.add(Widgets.caption(title), "wmin 0");
        button.add(value, "wmin 0");
        button.addPropertyChangeListener("enabled", event -> value.setEnabled(button.isEnabled()));
        return button;
    }

    private JPanel examples(Notable.Kind kind, List<Notable> examples) {
        String title = switch (kind) {
            case DEEPEST_WIN -> Text.of("tables.examples.wins");
            case DEEPEST_LOSS -> Text.of("tables.examples.losses");
            case MUTUAL_ZUGZWANG -> Text.of("tables.examples.mutual");
            case ONLY_WINNING_MOVE -> Text.of("tables.examples.only");
        };
        String terms = switch (kind) {
            case DEEPEST_WIN -> "result:win";
            case DEEPEST_LOSS -> "result:loss";
            case MUTUAL_ZUGZWANG -> "mutual:true";
            case ONLY_WINNING_MOVE -> "result:win winning:1";
        };
        JPanel section = Widgets.panel("insets 0, wrap " + EXAMPLES + ", gap 4 2", "[grow, center, sg]", "");
        JButton more = Widgets.tint(flat(Actions.of(Text.of("tables.examples.all"), () -> search(terms))), Tone.ACCENT);
        more.setName("all." + kind);
        section.add(Widgets.bold(title), "span, split 2, growx, wmin 0");
        section.add(more);
        for (Notable example : examples) section.add(example(example));
        // Empty cells keep a short row's diagrams in their columns.
        for (int i = examples.size(); i < EXAMPLES; i++) section.add(new JLabel());
        return section;
    }

    private JButton example(Notable example) {
        Position position = example.position();
        Value value = example.value();
        String words = value.outcome() == Outcome.WIN
                ? Text.of("tables.example.win", value.plies())
                : Text.of("tables.example.loss", value.plies());
        JButton button = flat(Actions.of(words, () -> workbench.studies().openPosition(position)));
        button.setName("example." + example.kind());
        button.setIcon(new Thumbnail(Diagram.of(position), 124));
        button.setHorizontalTextPosition(SwingConstants.CENTER);
        button.setVerticalTextPosition(SwingConstants.BOTTOM);
        button.setToolTipText(Text.describe(Proof.of(position, value)));
        return button;
    }

    private static JButton flat(Action action) {
        JButton button = new JButton(action);
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_BORDERLESS);
        button.setMargin(new Insets(4, 4, 4, 4));
        button.setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        return button;
    }
}
