package org.sanwu.app.window.search.form;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.endgames.features.FieldTerm;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Pane;
import org.sanwu.app.window.shell.look.Widgets;

/** Any query under one set of rules, as a drawing and plain controls. Each control holds one of its ANDed parts. */
public final class QueryForm extends Pane {
    private final Rules rules;
    private final TermControl own;
    private final TermControl enemy;
    private final TermControl result;
    private final TermControl depth;
    private final TermControl shape;
    private final FeatureList features;
    private boolean showing;

    /** The listener hears of what the user does, not of {@link #show}. */
    public QueryForm(Rules rules, Runnable listener) {
        super("insets 0, wrap 2, gap 8 6", "[][grow, fill]", "");
        this.rules = rules;
        Runnable changed = () -> {
            if (!showing) listener.run();
        };
        own = ChoiceControl.stones(Field.OWN_STONES, rules, changed);
        enemy = ChoiceControl.stones(Field.ENEMY_STONES, rules, changed);
        result = ChoiceControl.named(Field.RESULT, rules, changed);
        depth = new RangeControl(Field.DEPTH, changed);
        shape = new ShapeControl(rules, changed);
        features = new FeatureList(rules, Set.of(Field.TABLE, Field.RESULT, Field.DEPTH), "addFeature", changed);
        add(shape, "span, growx, wmin 0, gapbottom 4");
        add(Widgets.label(Text.of("search.stones")));
        add(own, "split 3, wmin 0, sg stones");
        add(Widgets.muted(Text.of("search.against")), "growx 0");
        add(enemy, "wmin 0, sg stones");
        add(Widgets.label(Text.describe(Field.RESULT)));
        add(result, "wmin 0");
        add(Widgets.label(Text.describe(Field.DEPTH)));
        add(depth, "wmin 0");
        add(features, "span, growx, wmin 0, gaptop 4");
    }

    public Condition condition() {
        List<Condition> parts = new ArrayList<>(List.of(material(), result.condition(), depth.condition()));
        parts.addAll(features.conditions());
        parts.add(shape.condition());
        return Condition.all(parts);
    }

    private Condition material() {
        if (own.condition() instanceof FieldTerm mover && enemy.condition() instanceof FieldTerm other)
            return material(rules, new Material(mover.least(), other.least()));
        return Condition.all(List.of(own.condition(), enemy.condition()));
    }

    /** Asks for so many stones: by the table's name, if the rules have such a table. */
    public static Condition material(Rules rules, Material stones) {
        return Material.all(rules).contains(stones) ? FieldTerm.table(stones) : bySide(stones);
    }

    public static Condition bySide(Material stones) {
        return Condition.all(List.of(
                FieldTerm.is(Field.OWN_STONES, stones.own()), FieldTerm.is(Field.ENEMY_STONES, stones.enemy())));
    }

    public void show(Condition condition) {
        List<Condition> rest = condition.conjuncts().stream()
                .flatMap(QueryForm::forControls)
                .collect(Collectors.toCollection(ArrayList::new));
        showing = true;
        for (TermControl control : List.of(own, enemy, result, depth, shape)) {
            control.show(Condition.always());
            for (Condition part : rest) {
                if (!control.show(part)) continue;
                rest.remove(part);
                break;
            }
        }
        features.show(rest);
        showing = false;
    }

    private static Stream<Condition> forControls(Condition part) {
        if (!(part instanceof FieldTerm term) || term.field() != Field.TABLE || term.least() != term.most())
            return Stream.of(part);
        return bySide(Field.material(term.least())).conjuncts().stream();
    }
}
