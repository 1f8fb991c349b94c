package org.sanwu.db.search.query;

import java.util.stream.Stream;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.fault.Reason;

/** What can be wrong with a query. The details begin with the column and the {@link QuerySpan}, if there is a place. */
public enum QueryFault implements Reason {
    /** No place. */
    EMPTY,
    /** No place; the most characters allowed. */
    TOO_LONG,
    /** The deepest nesting allowed. */
    TOO_DEEP,
    /** The most terms allowed. */
    TOO_MANY_TERMS,
    /** No place. */
    TOO_INVOLVED,
    TERM_EXPECTED,
    /** The character. */
    UNEXPECTED,
    /** The character that would close it. */
    UNCLOSED,
    BAD_RANGE,
    /** The word, the nearest term. */
    FIELD_MISSING,
    /** The name, the nearest one. */
    UNKNOWN_FIELD,
    /** The field. */
    ONLY_WUFU,
    /** The field. */
    VALUE_MISSING,
    /** The field, the value, the nearest value, all values. */
    UNKNOWN_VALUE,
    /** The field, the value. */
    NOT_A_NUMBER,
    /** The field. */
    NO_RANGES,
    /** The value, the nearest table, the most stones of a side. */
    UNKNOWN_TABLE,
    /** The word, the nearest point or group. */
    SHAPE_WORD,
    /** The point. */
    SHAPE_CLASH,
    SHAPE_FORM;

    FaultException at(QuerySpan span, Object... details) {
        return exception(Stream.concat(Stream.of(span.column(), span), Stream.of(details))
                .toArray());
    }
}
