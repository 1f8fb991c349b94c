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
    /** How many of next, best and line may stand inside one another. */
    TOO_FAR_AHEAD,
    /** The name of next, best or line. */
    QUERY_EXPECTED,
    /** The most terms allowed. */
    TOO_MANY_TERMS,
    /** No place. */
    TOO_INVOLVED,
    /** No place. */
    TOO_VARIED,
    TERM_EXPECTED,
    /** The character. */
    UNEXPECTED,
    /** The character that would close it. */
    UNCLOSED,
    BAD_RANGE,
    /** The word, the advice. */
    FIELD_MISSING,
    /** The name, the advice. */
    UNKNOWN_FIELD,
    /** The name, the fields. */
    NO_SUCH_FIELD,
    /** No place; a name. It is the advice among the details of other faults, which is empty if no name is near. */
    DID_YOU_MEAN,
    /** The field. */
    NOT_COMPARABLE,
    /** No place; the name, the advice, the fields. */
    UNKNOWN_GROUPING,
    /** The field. */
    ONLY_WUFU,
    /** The field. */
    VALUE_MISSING,
    /** The field, the value, the advice, all values. */
    UNKNOWN_VALUE,
    /** The field, the value. */
    NOT_A_NUMBER,
    /** The field. */
    NO_RANGES,
    /** The value, the advice, the most stones of a side. */
    UNKNOWN_TABLE,
    /** The word, the advice. */
    SHAPE_WORD,
    /** The point. */
    SHAPE_CLASH,
    SHAPE_FORM,
    SHAPE_KEY;

    FaultException at(QuerySpan span, Object... details) {
        return exception(Stream.concat(Stream.of(span.column(), span), Stream.of(details))
                .toArray());
    }
}
