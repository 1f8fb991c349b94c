package org.sanwu.db.search.saved;

import static org.sanwu.db.schema.Tables.NAMED_QUERY;

import java.util.List;
import org.jooq.impl.DSL;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.db.home.Database;
import org.sanwu.db.schema.tables.records.NamedQueryRecord;
import org.sanwu.db.search.query.Scope;

/** The user's saved queries in the database. */
public record SavedQueries(Database database) {

    /** By name. */
    public List<SavedQuery> all() {
        return database.read(sql -> sql.selectFrom(NAMED_QUERY)
                .orderBy(DSL.lower(NAMED_QUERY.NAME), NAMED_QUERY.RULES, NAMED_QUERY.SCOPE, NAMED_QUERY.QUERY_TEXT)
                .fetch(row -> new SavedQuery(
                        row.getName(),
                        Notation.rules(row.getRules()),
                        Scope.valueOf(row.getScope()),
                        row.getQueryText())));
    }

    /** Adds the query unless it is there. One of the same name with another text stays beside it. */
    public void add(SavedQuery query) {
        database.write(sql -> sql.insertInto(NAMED_QUERY)
                .set(row(query))
                .onDuplicateKeyIgnore()
                .execute());
    }

    public void delete(SavedQuery query) {
        database.write(sql -> sql.executeDelete(row(query)));
    }

    private static NamedQueryRecord row(SavedQuery query) {
        return new NamedQueryRecord(
                query.name(), query.rules().toString(), query.scope().name(), query.text());
    }
}
