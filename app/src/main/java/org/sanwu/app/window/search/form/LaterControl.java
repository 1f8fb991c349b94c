package org.sanwu.app.window.search.form;

import java.util.Set;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.endgames.features.Later;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Widgets;

/** Which later positions are meant, and below it a list of features of its own for them. */
final class LaterControl extends TermControl {
    private record Reach(Later.Kind kind, boolean some) {
        String words() {
            if (some) return Text.describe(kind);
            return switch (kind) {
                case NEXT -> Text.of("search.noNext");
                case BEST -> Text.of("search.noBest");
                case LINE -> Text.of("search.noLine");
            };
        }
    }

    private final JComboBox<Reach> reach = Widgets.choice(
            Stream.of(Later.Kind.values())
                    .flatMap(kind -> Stream.of(new Reach(kind, true), new Reach(kind, false)))
                    .toList(),
            Reach::words);
    private final FeatureList inside;

    /** The button that removes it stands in its first row, so that the list below has the whole width. */
    LaterControl(Rules rules, JComponent remove, Runnable changed) {
        super("insets 0, wrap, gapy 6", "[grow, fill]", "");
        inside = new FeatureList(rules, Set.of(Field.TABLE), "addLaterFeature", changed);
        Widgets.named(reach, "later", Text.of("search.later"));
        reach.setToolTipText(Text.of("search.means.later"));
        reach.addActionListener(event -> changed.run());
        JPanel indented = Widgets.panel("insets 0 8 0 0", "[grow, fill]", "");
        indented.setBorder(Widgets.rule(0, 1, 0, 0));
        indented.add(inside, "wmin 0");
        add(reach, "split 2, wmin 0, gapright 6");
        add(remove, "growx 0, gapleft 0");
        add(indented, "wmin 0, gapleft 2");
    }

    @Override
    Condition condition() {
        Reach chosen = Widgets.chosen(reach);
        Later later = new Later(chosen.kind(), Condition.all(inside.conditions()));
        return chosen.some() ? later : later.negate();
    }

    @Override
    boolean show(Condition condition) {
        boolean some = condition instanceof Later;
        if (!((some ? condition : condition.negate()) instanceof Later later)) return false;
        reach.setSelectedItem(new Reach(later.kind(), some));
        inside.show(later.inside().conjuncts());
        return true;
    }
}
