package org.sanwu.app.window.search.form;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.SwingUtilities;
import org.sanwu.analysis.endgames.features.Comparison;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.endgames.features.FieldTerm;
import org.sanwu.analysis.endgames.features.Later;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Pane;
import org.sanwu.app.window.shell.look.Widgets;

/** The form's further conditions, a row each. One that no control can show, such as an OR, stands as its text. */
final class FeatureList extends Pane {

    private final Rules rules;
    private final Set<Field> offeredElsewhere;
    private final Runnable changed;
    private final JButton add = new JButton(Text.of("search.addFeature"), Icons.ADD.icon());
    private final List<Row> rows = new ArrayList<>();

    /** A row adds its own components to the list. */
    private record Row(Supplier<Condition> condition, JComponent remover, Runnable layOut) {}

    FeatureList(Rules rules, Set<Field> offeredElsewhere, String buttonName, Runnable changed) {
        super("insets 0, gap 6", "[grow, fill][80:112:112, fill][]", "");
        this.rules = rules;
        this.offeredElsewhere = offeredElsewhere;
        this.changed = changed;
        add.setName(buttonName);
        add.addActionListener(event -> menu().show(add, 0, add.getHeight()));
        layOut();
    }

    List<Condition> conditions() {
        return rows.stream().map(row -> row.condition().get()).toList();
    }

    void show(List<Condition> conditions) {
        rows.clear();
        conditions.forEach(condition -> rows.add(row(condition)));
        layOut();
    }

    private Row row(Condition condition) {
        Condition plain = condition instanceof Condition.Not not ? not.part() : condition;
        if (plain instanceof Later later) {
            JComponent remove = remover(Text.describe(later.kind()));
            TermControl control = new LaterControl(rules, remove, changed);
            control.show(condition);
            return new Row(control::condition, remove, () -> add(control, "span, growx, wmin 0"));
        }
        if (condition instanceof Comparison) {
            TermControl control = new ComparisonControl(changed);
            control.show(condition);
            return row(control::condition, Text.of("search.comparison"), control);
        }
        if (plain instanceof FieldTerm term && term.field() != Field.TABLE) {
            Field field = term.field();
            TermControl control = field.type() == Field.Type.NUMBER
                    ? new RangeControl(field, changed)
                    : ChoiceControl.named(field, rules, changed);
            JLabel name = Widgets.label(Text.describe(field));
            name.setToolTipText(meaning(field));
            if (control.show(condition)) return row(control::condition, name.getText(), name, control);
        }
        return row(() -> condition, condition.toString(), Widgets.muted(condition.toString()));
    }

    private Row row(Supplier<Condition> condition, String name, JComponent... cells) {
        JComponent remove = remover(name);
        return new Row(condition, remove, () -> {
            for (JComponent cell : cells) add(cell, cells.length == 1 ? "wmin 0, span 2" : "wmin 0");
            add(remove, "aligny top, wrap");
        });
    }

    private JComponent remover(String name) {
        AbstractButton button =
                Widgets.toolButton(Actions.of(Text.of("search.removeFeature", name), Icons.CLOSE, () -> {}));
        button.addActionListener(event -> {
            rows.removeIf(row -> row.remover().equals(button));
            add.requestFocusInWindow();
            layOut();
            changed.run();
        });
        return button;
    }

    private void layOut() {
        removeAll();
        rows.forEach(row -> row.layOut().run());
        add(add, "span, growx 0, left");
        revalidate();
        repaint();
    }

    private JPopupMenu menu() {
        JPopupMenu menu = new JPopupMenu();
        JMenu own = new JMenu(Text.of("search.ownSide"));
        JMenu enemy = new JMenu(Text.of("search.enemySide"));
        for (Field field : Field.values()) {
            if (offeredElsewhere.contains(field) || !field.appliesTo(rules)) continue;
            JMenuItem item = new JMenuItem(Actions.of(Text.describe(field), () -> append(firstTerm(field))));
            item.setToolTipText(meaning(field));
            (field.toString().startsWith("own.") ? own : field.isEnemys() ? enemy : menu).add(item);
        }
        menu.addSeparator();
        menu.add(own);
        menu.add(enemy);
        menu.add(Actions.of(
                Text.of("search.comparison"),
                () -> append(new Comparison(Field.OWN_MOBILITY, Comparison.Relation.MORE, Field.ENEMY_MOBILITY))));
        menu.addSeparator();
        for (Later.Kind kind : Later.Kind.values())
            menu.add(Actions.of(Text.describe(kind), () -> append(new Later(kind, Condition.always()))));
        return menu;
    }

    private Condition firstTerm(Field field) {
        List<Integer> choices = field.choices(rules);
        return choices.isEmpty() ? new FieldTerm(field, 1, FieldTerm.OPEN) : FieldTerm.is(field, choices.get(0));
    }

    private void append(Condition condition) {
        rows.add(row(condition));
        layOut();
        SwingUtilities.invokeLater(() -> add.scrollRectToVisible(new Rectangle(add.getSize())));
        changed.run();
    }

    /** The field's name in a query, and what it counts. */
    private static String meaning(Field field) {
        return field + ": "
                + switch (field) {
                    case TABLE, OWN_STONES, ENEMY_STONES -> Text.of("search.means.stones");
                    case OWN_AHEAD, ENEMY_AHEAD -> Text.of("search.means.ahead");
                    case RESULT -> Text.of("search.means.result");
                    case DEPTH -> Text.of("search.means.depth");
                    case MOVES, WINNING, DRAWING -> Text.of("search.means.moves");
                    case KEY -> Text.of("search.means.key");
                    case ZUGZWANG -> Text.of("search.means.zugzwang");
                    case MUTUAL -> Text.of("search.means.mutual");
                    case UNBANNED -> Text.of("search.means.unbanned");
                    case BANS -> Text.of("search.means.bans");
                    case OWN_PATTERNS, ENEMY_PATTERNS -> Text.of("search.means.patterns");
                    case OWN_FORMED, ENEMY_FORMED -> Text.of("search.means.formed");
                    case OWN_THREATS, ENEMY_THREATS -> Text.of("search.means.threats");
                    case OWN_OPEN, ENEMY_OPEN -> Text.of("search.means.open");
                    case OWN_SWING, ENEMY_SWING -> Text.of("search.means.swing");
                    case OWN_MOBILITY, ENEMY_MOBILITY -> Text.of("search.means.mobility");
                    case OWN_BLOCKED, ENEMY_BLOCKED -> Text.of("search.means.blocked");
                };
    }
}
