package org.sanwu.db.search.theory;

import java.util.List;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.FieldTerm;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.db.search.scan.Counts;

/**
 * A few conditions under which the side to move tends to win, or tends not to.
 *
 * @param hits the exact count of the searched positions that meet them all
 */
public record RuleOfThumb(List<FieldTerm> terms, boolean wins, Counts.Split hits) {
    public RuleOfThumb {
        terms = List.copyOf(terms);
    }

    public Condition condition() {
        return Condition.all(terms);
    }

    /** What it says of the result. */
    public Condition prediction() {
        Condition win = FieldTerm.result(Outcome.WIN);
        return wins ? win : win.negate();
    }

    /** Asks for the positions that it is right about. */
    public Condition examples() {
        return Condition.all(List.of(condition(), prediction()));
    }

    /** Asks for the positions that it is wrong about. */
    public Condition exceptions() {
        return Condition.all(List.of(condition(), prediction().negate()));
    }

    public long right() {
        return wins ? hits.wins() : hits.total() - hits.wins();
    }

    public long wrong() {
        return hits.total() - right();
    }
}
