package org.sanwu.app.window.search;

import java.util.ArrayList;
import java.util.List;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.Features;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.endgames.features.FieldTerm;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.app.window.search.form.QueryForm;
import org.sanwu.db.search.query.Scope;

/** What makes other positions like a given one, and where to look for them. */
record Likeness(Condition condition, Scope scope) {
    private static final int ONE_MOVE = 2;
    private static final List<Field> TRAITS =
            List.of(Field.OWN_PATTERNS, Field.ENEMY_PATTERNS, Field.OWN_THREATS, Field.ENEMY_THREATS);

    /** The same table, result, patterns and threats, at about the same depth. Beyond the tables, in the library. */
    static Likeness of(Position position, TableStore tables, Values values) {
        Material material = Material.of(position);
        boolean inTable = position.phase() != Phase.PLACE
                && Material.all(position.rules()).contains(material);
        List<Condition> parts =
                new ArrayList<>(List.of(inTable ? FieldTerm.table(material) : QueryForm.bySide(material)));
        values.inTables(position).ifPresent(value -> {
            parts.add(FieldTerm.result(value.outcome()));
            if (value.outcome() != Outcome.DRAW) parts.add(aboutAsDeep(value.plies()));
        });
        Features features = Features.of(position, tables);
        TRAITS.forEach(trait -> parts.add(FieldTerm.is(trait, features.get(trait))));
        return new Likeness(Condition.all(parts), inTable ? Scope.TABLES : Scope.LIBRARY);
    }

    /** Hits come deepest first, so without this a short win would be answered by the table's longest. */
    private static FieldTerm aboutAsDeep(int plies) {
        return new FieldTerm(Field.DEPTH, Math.max(0, plies - ONE_MOVE), plies + ONE_MOVE);
    }
}
