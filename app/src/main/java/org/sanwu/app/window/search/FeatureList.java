package org.sanwu.app.window.search;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.endgames.features.FieldTerm;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;

/** The form's further conditions, a row each. One that no control can show, such as an OR, stands as its text. */
final class FeatureList {
    private static final Set<Field> OFFERED_ELSEWHERE = Set.of(Field.TABLE, Field.RESULT, Field.DEPTH);

    private final Rules rules;
    private final Runnable changed;
    private final JPanel panel = Widgets.panel("insets 0, gap 6", "[grow, fill][112!, fill][]", "");
    private final JButton add = new JButton(Text.of("search.addFeature"), Icons.ADD.icon());
    private final List<Row> rows = new ArrayList<>();

    private record Row(JLabel name, @Nullable TermControl control, Condition initial) {
        Condition condition() {
            return control == null ? initial : control.condition();
        }
    }

    FeatureList(Rules rules, Runnable changed) {
        this.rules = rules;
        this.changed = changed;
        add.setName("addFeature");
        add.addActionListener(event -> menu().show(add, 0, add.getHeight()));
        layOut();
    }

    JComponent component() {
        return panel;
    }

    List<Condition> conditions() {
        return rows.stream().map(Row::condition).toList();
    }

    void show(List<Condition> conditions) {
        rows.clear();
        conditions.forEach(condition -> rows.add(row(condition)));
        layOut();
    }

    private Row row(Condition condition) {
        Condition plain = condition instanceof Condition.Not not ? not.part() : condition;
        if (plain instanceof FieldTerm term && term.field() != Field.TABLE) {
            Field field = term.field();
            TermControl control = field.type() == Field.Type.NUMBER
                    ? new RangeControl(field, changed)
                    : ChoiceControl.named(field, rules, changed);
            JLabel name = Widgets.label(Text.describe(field));
            name.setToolTipText(meaning(field));
            if (control.show(condition)) return new Row(name, control, condition);
        }
        return new Row(Widgets.muted(condition.toString()), null, condition);
    }

    private void layOut() {
        panel.removeAll();
        for (Row row : rows) {
            TermControl control = row.control();
            panel.add(row.name(), control == null ? "wmin 0, span 2" : "wmin 0");
            if (control != null) panel.add(control.component(), "wmin 0");
            panel.add(
                    Widgets.toolButton(Actions.of(
                            Text.of("search.removeFeature", row.name().getText()), Icons.CLOSE, () -> remove(row))),
                    "wrap");
        }
        panel.add(add, "span, growx 0, left");
        panel.revalidate();
        panel.repaint();
    }

    private void remove(Row row) {
        rows.remove(row);
        add.requestFocusInWindow();
        layOut();
        changed.run();
    }

    private JPopupMenu menu() {
        JPopupMenu menu = new JPopupMenu();
        JMenu own = new JMenu(Text.of("search.ownSide"));
        JMenu enemy = new JMenu(Text.of("search.enemySide"));
        for (Field field : Field.values()) {
            if (OFFERED_ELSEWHERE.contains(field) || !field.appliesTo(rules)) continue;
            JMenuItem item = new JMenuItem(Actions.of(Text.describe(field), () -> add(field)));
            item.setToolTipText(meaning(field));
            String name = field.toString();
            (name.startsWith("own.") ? own : name.startsWith("enemy.") ? enemy : menu).add(item);
        }
        menu.addSeparator();
        menu.add(own);
        menu.add(enemy);
        return menu;
    }

    private void add(Field field) {
        List<Integer> choices = field.choices(rules);
        rows.add(
                row(choices.isEmpty() ? new FieldTerm(field, 1, FieldTerm.OPEN) : FieldTerm.is(field, choices.get(0))));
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
