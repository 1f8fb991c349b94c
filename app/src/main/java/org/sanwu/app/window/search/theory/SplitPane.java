package org.sanwu.app.window.search.theory;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.endgames.features.FieldTerm;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.text.SearchWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.db.index.LibraryIndex;
import org.sanwu.db.search.query.Scope;
import org.sanwu.db.search.scan.Coverage;
import org.sanwu.db.search.scan.TableSearch;
import org.sanwu.db.search.theory.Grouping;

/** The count, split by a field of the user's choice. */
final class SplitPane extends Inquiry<SplitPane.Split> {
    private final Consumer<Condition> open;
    private Field chosen = Field.TABLE;
    private boolean shares;

    /** The note says what was counted. */
    record Split(Grouping grouping, String note) {}

    SplitPane(Workbench workbench, Consumer<Condition> open) {
        super(workbench);
        this.open = open;
    }

    @Override
    boolean coversLibrary() {
        return true;
    }

    @Override
    Function<Monitor, Split> work(Asked search) {
        Field field = chosen.appliesTo(search.query().rules()) ? chosen : Field.TABLE;
        return monitor -> {
            if (search.scope() != Scope.TABLES) {
                Grouping.Tally tally = new Grouping.Tally(field);
                LibraryIndex.of(workbench.folder()).visit(search.query(), search.scope(), tally, monitor);
                return new Split(tally.grouping(), Text.of("theory.knownOnly"));
            }
            TableSearch tables = prepare(search, monitor, field);
            return new Split(Grouping.of(tables, field, monitor), note(tables.coverage()));
        };
    }

    private static String note(Coverage coverage) {
        String covered = SearchWords.covered(coverage.covered());
        if (coverage.lackingLengths().isEmpty()) return covered;
        return Text.language()
                .sentences(covered, Text.of("search.needsLengths", SearchWords.tables(coverage.lackingLengths())));
    }

    @Override
    JComponent view(Asked search, Split split) {
        Rules rules = search.query().rules();
        Grouping grouping = split.grouping();
        SplitChart chart = new SplitChart(
                grouping,
                (group, outcome) -> open.accept(Condition.all(List.of(
                        grouping.condition(group, rules),
                        outcome.<Condition>map(FieldTerm::result).orElseGet(Condition::always)))));
        chart.showShares(shares);
        JCheckBox asShares = new JCheckBox(Text.of("theory.shares"), shares);
        asShares.addActionListener(event -> {
            shares = asShares.isSelected();
            chart.showShares(shares);
        });
        JPanel panel = Widgets.panel("insets 10 0 0 0, gap 8", "[][][grow][]", "[][grow, fill][]");
        Widgets.addRow(panel, Text.of("theory.splitBy"), fields(rules, grouping.field()), "");
        panel.add(asShares, "skip, wrap");
        panel.add(Widgets.scroll(chart), "span, growx, w 0:0:, h 0:0:");
        String advice = grouping.field().isSet() ? Text.of("theory.splitSets") : Text.of("theory.splitAdvice");
        panel.add(Widgets.note(split.note() + " " + advice), "span, growx, wmin 0");
        return panel;
    }

    private JComponent fields(Rules rules, Field shown) {
        JComboBox<Field> box = Widgets.choice(
                Stream.of(Field.values())
                        .filter(field -> field.appliesTo(rules))
                        .toList(),
                Text::describe);
        box.setName("splitBy");
        box.setMaximumRowCount(20);
        box.setSelectedItem(shown);
        box.addActionListener(event -> {
            chosen = Widgets.chosen(box);
            if (chosen != shown) askAgain();
        });
        return box;
    }
}
