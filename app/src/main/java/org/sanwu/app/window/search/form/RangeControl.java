package org.sanwu.app.window.search.form;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.OptionalInt;
import javax.swing.JTextField;
import javax.swing.SwingConstants;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.endgames.features.FieldTerm;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Widgets;

/** The least and the greatest value of a number, either of which may be left empty. */
final class RangeControl extends TermControl {
    private final Field field;
    private final JTextField least;
    private final JTextField most;

    RangeControl(Field field, Runnable changed) {
        super("insets 0, gap 4", "[grow, fill, sg end][][grow, fill, sg end]", "");
        this.field = field;
        least = end(Text.of("search.least"), ".least", changed);
        most = end(Text.of("search.most"), ".most", changed);
        add(least, "w 30:40:");
        add(Widgets.muted("–"));
        add(most, "w 30:40:");
    }

    private JTextField end(String role, String suffix, Runnable changed) {
        JTextField end = Widgets.prompt(new JTextField(), role);
        end.putClientProperty(FlatClientProperties.MINIMUM_WIDTH, 0);
        Widgets.named(end, field + suffix, Text.describe(field) + ", " + role);
        end.setHorizontalAlignment(SwingConstants.CENTER);
        Widgets.onEdit(end, () -> {
            boolean sound = end.getText().isBlank() || number(end).isPresent();
            end.putClientProperty(FlatClientProperties.OUTLINE, sound ? null : FlatClientProperties.OUTLINE_ERROR);
            changed.run();
        });
        return end;
    }

    private static OptionalInt number(JTextField end) {
        String text = Typing.fold(end.getText());
        return text.matches("[0-9]{1,9}") ? OptionalInt.of(Integer.parseInt(text)) : OptionalInt.empty();
    }

    @Override
    Condition condition() {
        if (number(least).isEmpty() && number(most).isEmpty()) return Condition.always();
        return new FieldTerm(field, number(least).orElse(0), number(most).orElse(FieldTerm.OPEN));
    }

    @Override
    boolean show(Condition condition) {
        if (condition.isAlways()) return show("", "");
        return condition instanceof FieldTerm term
                && term.field() == field
                && show(
                        Integer.toString(term.least()),
                        term.most() == FieldTerm.OPEN ? "" : Integer.toString(term.most()));
    }

    private boolean show(String from, String to) {
        least.setText(from);
        most.setText(to);
        return true;
    }
}
