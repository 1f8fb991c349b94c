package org.sanwu.db.search.query;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.Later;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Rules;

/**
 * Reads Lucene's classic syntax with the precedence of logic: NOT, then AND, then OR. Lucene's own parser has no
 * precedence, so it misreads {@code a b OR c} and {@code a OR NOT b}, and it cannot say where a value is wrong.
 */
final class ConditionParser {
    private static final int MOST_CHARACTERS = 10_000;
    private static final int MOST_TERMS = 500;
    private static final int MOST_LEVELS = 50;

    /** Each step ahead multiplies the work by the number of moves. Five are enough to ask for a win in three. */
    private static final int MOST_STEPS_AHEAD = 5;

    private final QueryScanner in;
    private final TermReader ownTerms;

    /** Nothing is written about a later position. */
    private final TermReader laterTerms;

    private final boolean withWords;
    private int stepsAhead;
    private int termCount;
    private int level;

    private ConditionParser(Rules rules, String text, boolean withWords) {
        in = new QueryScanner(text);
        ownTerms = new TermReader(rules, withWords, withWords);
        laterTerms = new TermReader(rules, false, withWords);
        this.withWords = withWords;
    }

    /** With {@code withWords}, a word without a field is looked for in comments; else it is a fault. */
    static Condition parse(Rules rules, String text, boolean withWords) {
        if (text.length() > MOST_CHARACTERS) throw QueryFault.TOO_LONG.exception(MOST_CHARACTERS);
        ConditionParser parser = new ConditionParser(rules, text, withWords);
        if (parser.in.atEnd()) throw QueryFault.EMPTY.exception();
        Condition condition = parser.alternatives(null);
        if (!parser.in.atEnd()) throw parser.unexpected();
        return condition;
    }

    /** The field is the one that stood before the brackets, as in {@code result:(win OR draw)}. */
    private Condition alternatives(@Nullable String field) {
        List<Condition> parts = new ArrayList<>();
        do {
            parts.add(conjunction(field));
        } while (takeOperator("OR") || in.take("||"));
        return Condition.any(parts);
    }

    private Condition conjunction(@Nullable String field) {
        List<Condition> parts = new ArrayList<>();
        do {
            parts.add(signed(field));
        } while (takeOperator("AND") || in.take("&&") || termFollows());
        return Condition.all(parts);
    }

    private boolean termFollows() {
        return !in.atEnd() && in.peek() != ')' && in.peek() != '|' && !isOperator("OR");
    }

    private Condition signed(@Nullable String field) {
        if (level > MOST_LEVELS) throw QueryFault.TOO_DEEP.at(in.here(), MOST_LEVELS);
        level++;
        Condition condition;
        if (takeOperator("NOT") || in.take("-") || in.take("!"))
            condition = signed(field).negate();
        else if (in.take("+")) condition = signed(field);
        else condition = in.peek() == '(' ? bracketed(field) : term(field);
        level--;
        return condition;
    }

    private Condition bracketed(@Nullable String field) {
        QuerySpan opening = in.here();
        in.take("(");
        Condition inside = alternatives(field);
        if (in.take(")")) return inside;
        throw in.atEnd() ? QueryFault.UNCLOSED.at(opening, ")") : unexpected();
    }

    private Condition term(@Nullable String outerField) {
        if (++termCount > MOST_TERMS) throw QueryFault.TOO_MANY_TERMS.at(in.here(), MOST_TERMS);
        if (!termFollows() || isOperator("AND")) throw QueryFault.TERM_EXPECTED.at(in.here());
        if (outerField != null && "[{<>=".indexOf(in.peek()) >= 0) return value(outerField);
        if (in.peek() != '"' && in.nextWord().text().isEmpty()) throw unexpected();
        QuerySpan word = in.value();
        if (!in.take(":")) return outerField == null ? terms().bare(word) : terms().exact(outerField, word);
        if (word.value().equals("*") && in.take("*")) return Condition.always();
        String field = terms().field(word);
        for (Later.Kind kind : Later.Kind.values()) {
            if (field.equals(kind.toString())) return later(kind, word);
        }
        return in.peek() == '(' ? bracketed(field) : value(field);
    }

    private Condition later(Later.Kind kind, QuerySpan name) {
        if (++stepsAhead > MOST_STEPS_AHEAD) throw QueryFault.TOO_FAR_AHEAD.at(name, MOST_STEPS_AHEAD);
        Condition inside = in.peek() == '(' ? bracketed(null) : in.take("*") ? Condition.always() : null;
        if (inside == null) throw QueryFault.QUERY_EXPECTED.at(in.here(), kind.toString());
        stepsAhead--;
        return new Later(kind, inside);
    }

    private TermReader terms() {
        return stepsAhead == 0 ? ownTerms : laterTerms;
    }

    private Condition value(String field) {
        QuerySpan start = in.here();
        if (in.take("[")) return range(field, start, true);
        if (in.take("{")) return range(field, start, false);
        if (in.take(">=")) return terms().range(field, start, bound(field, true), null);
        if (in.take("<=")) return terms().range(field, start, null, bound(field, true));
        if (in.take(">")) return terms().range(field, start, bound(field, false), null);
        if (in.take("<")) return terms().range(field, start, null, bound(field, false));
        in.take("=");
        return terms().exact(field, required(field));
    }

    private Condition range(String field, QuerySpan opening, boolean holdsStart) {
        QuerySpan from = in.value();
        if (from.text().isEmpty() || !in.word().value().equals("to")) throw QueryFault.BAD_RANGE.at(opening);
        QuerySpan to = in.value();
        if (to.text().isEmpty()) throw QueryFault.BAD_RANGE.at(opening);
        boolean holdsEnd = in.take("]");
        if (!holdsEnd && !in.take("}")) throw QueryFault.UNCLOSED.at(opening, holdsStart ? "]" : "}");
        return terms().range(
                        field, opening, new TermReader.Bound(from, holdsStart), new TermReader.Bound(to, holdsEnd));
    }

    private TermReader.Bound bound(String field, boolean inclusive) {
        return new TermReader.Bound(required(field), inclusive);
    }

    private QuerySpan required(String field) {
        QuerySpan value = in.value();
        if (value.text().isBlank()) throw QueryFault.VALUE_MISSING.at(value, field);
        return value;
    }

    /** Where words are searched for, only capitals make an operator. */
    private boolean isOperator(String name) {
        QuerySpan word = in.nextWord();
        return withWords ? word.text().equals(name) : word.value().equalsIgnoreCase(name);
    }

    private boolean takeOperator(String name) {
        if (!isOperator(name)) return false;
        in.word();
        return true;
    }

    private FaultException unexpected() {
        return QueryFault.UNEXPECTED.at(in.here(), in.here().text());
    }
}
