package org.sanwu.app.window.search.form;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import org.sanwu.analysis.endgames.features.Comparison;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Widgets;

/** Two numeric fields and how the first stands to the second. */
final class ComparisonControl extends TermControl {
    private static final List<Field> NUMBERS = Stream.of(Field.values())
            .filter(field -> field.type() == Field.Type.NUMBER)
            .toList();

    private final JComboBox<Field> left = Widgets.choice(NUMBERS, Text::describe);
    private final JComboBox<Comparison.Relation> relation =
            Widgets.choice(List.of(Comparison.Relation.values()), Text::describe);
    private final JComboBox<Field> right = Widgets.choice(NUMBERS, Text::describe);

    ComparisonControl(Runnable changed) {
        super("insets 0, gap 4", "[][grow, fill]", "");
        Map.of("comparison.left", left, "comparison.relation", relation, "comparison.right", right)
                .forEach((name, box) -> {
                    Widgets.named(box, name, Text.of("search.comparison"));
                    box.setMaximumRowCount(box.getItemCount());
                    box.addActionListener(event -> changed.run());
                });
        add(left, "span, growx, wmin 0");
        add(relation, "w 56!");
        add(right, "wmin 0");
    }

    @Override
    Condition condition() {
        return new Comparison(Widgets.chosen(left), Widgets.chosen(relation), Widgets.chosen(right));
    }

    @Override
    boolean show(Condition condition) {
        if (!(condition instanceof Comparison both)) return false;
        left.setSelectedItem(both.left());
        relation.setSelectedItem(both.relation());
        right.setSelectedItem(both.right());
        return true;
    }
}
