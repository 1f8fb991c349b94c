package org.sanwu.db.search.scan;

import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.features.Condition;

/** A Lucene query that tests positions on a condition. Two of one class are equal if their conditions are. */
public abstract class ConditionQuery extends Query {
    protected final Condition condition;

    protected ConditionQuery(Condition condition) {
        this.condition = condition;
    }

    @Override
    public final void visit(QueryVisitor visitor) {
        visitor.visitLeaf(this);
    }

    @Override
    public final String toString(String field) {
        return condition.toString();
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof ConditionQuery query && sameClassAs(query) && condition.equals(query.condition);
    }

    @Override
    public final int hashCode() {
        return condition.hashCode();
    }
}
