package org.sanwu.app.window.search;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.app.diagram.Hints;
import org.sanwu.app.text.Tone;

/**
 * What a position would be worth to the side to move with one stone on another point.
 *
 * @param values for every empty point, and for the one where the stone stands
 * @param missing the table for want of which they are unknown
 */
record WhatIfMap(Position position, Point stone, Map<Point, Optional<Proof>> values, Optional<Material> missing) {
    WhatIfMap {
        values = Collections.unmodifiableSortedMap(new TreeMap<>(values));
    }

    static WhatIfMap of(Position position, Point stone, Values service) {
        Map<Point, Optional<Proof>> values = new HashMap<>();
        for (Point target : position.board().points(position.setup().vacant() | stone.bit()))
            values.put(target, service.lookUp(moved(position, stone, target)));
        return new WhatIfMap(
                position,
                stone,
                values,
                service.lookUp(position).isEmpty() ? service.missingTable(position) : Optional.empty());
    }

    /** A pattern that the stone completes there cannot be under a ban, so that ban is dropped. */
    static Position moved(Position position, Point stone, Point target) {
        Setup setup = position.setup().with(stone, Stone.NONE).with(target, position.at(stone));
        return setup.withBans(setup.bans().stream()
                        .filter(ban -> (ban.pattern().mask() & ~setup.stones(ban.side())) != 0)
                        .toList())
                .validate();
    }

    Hints hints() {
        Hints hints = Hints.NONE.light(stone, Tone.ACCENT);
        for (Map.Entry<Point, Optional<Proof>> entry : values.entrySet())
            hints = hints.value(entry.getKey(), entry.getValue());
        return hints;
    }

    /** On how many other points the side to move would have this outcome. */
    long count(Outcome outcome) {
        return values.entrySet().stream()
                .filter(entry -> !entry.getKey().equals(stone))
                .filter(entry -> entry.getValue()
                        .filter(value -> value.outcome() == outcome)
                        .isPresent())
                .count();
    }
}
