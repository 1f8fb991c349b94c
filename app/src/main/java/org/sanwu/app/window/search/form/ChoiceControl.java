package org.sanwu.app.window.search.form;

import java.util.ArrayList;
import java.util.List;
import javax.swing.JComboBox;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.endgames.features.FieldTerm;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.app.text.SearchWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Widgets;

/** A drop-down list of what can be asked of one field. */
final class ChoiceControl extends TermControl {
    private final List<Condition> choices;
    private final JComboBox<Condition> box;

    private ChoiceControl(Field field, List<Condition> choices, Runnable changed) {
        super("insets 0", "[grow, fill]", "");
        this.choices = choices;
        box = Widgets.choice(choices, ChoiceControl::words);
        add(Widgets.named(box, field.toString(), Text.describe(field)), "wmin 0");
        box.setMaximumRowCount(choices.size());
        box.addActionListener(event -> changed.run());
    }

    /** Any value, each named one, and unless the field is a flag, all but each named one. */
    static ChoiceControl named(Field field, Rules rules, Runnable changed) {
        List<Condition> choices = new ArrayList<>(List.of(Condition.always()));
        field.choices(rules).forEach(value -> choices.add(FieldTerm.is(field, value)));
        if (field.type() != Field.Type.FLAG)
            field.choices(rules)
                    .forEach(value -> choices.add(FieldTerm.is(field, value).negate()));
        return new ChoiceControl(field, choices, changed);
    }

    /** Any number of stones, or one that a table can have. */
    static ChoiceControl stones(Field field, Rules rules, Runnable changed) {
        List<Condition> choices = new ArrayList<>(List.of(Condition.always()));
        for (int stones = Material.LEAST; stones <= rules.stones(Side.WHITE); stones++)
            choices.add(FieldTerm.is(field, stones));
        return new ChoiceControl(field, choices, changed);
    }

    private static String words(Condition choice) {
        if (choice instanceof Condition.Not not) return Text.of("search.not", words(not.part()));
        if (!(choice instanceof FieldTerm term)) return Text.of("search.any");
        return SearchWords.value(term.field(), term.least());
    }

    @Override
    Condition condition() {
        return choices.get(box.getSelectedIndex());
    }

    @Override
    boolean show(Condition condition) {
        if (!choices.contains(condition)) return false;
        box.setSelectedItem(condition);
        return true;
    }
}
