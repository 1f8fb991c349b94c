package org.sanwu.db.search.query;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.features.Comparison;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.endgames.features.FieldTerm;
import org.sanwu.analysis.endgames.features.KeyMove;
import org.sanwu.analysis.endgames.features.Later;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Material;

/** Knows the fields and their values under one set of rules, and suggests one that is near to any other. */
final class TermReader {
    private static final String SHAPE = "shape";
    private static final String COMMENT = "comment";
    private static final BigInteger LARGEST = BigInteger.valueOf(1_000_000_000);

    private final Rules rules;
    private final boolean withWords;
    private final boolean withUnknown;
    private final Map<String, Field> fields = new LinkedHashMap<>();

    /** One end of a range, which may be {@code *}. */
    record Bound(QuerySpan value, boolean inclusive) {}

    TermReader(Rules rules, boolean withWords, boolean withUnknown) {
        this.rules = rules;
        this.withUnknown = withUnknown;
        this.withWords = withWords;
        for (Field field : Field.values()) {
            if (field.appliesTo(rules)) fields.put(field.toString(), field);
        }
    }

    /** Checks a field's name and returns it in plain form. */
    String field(QuerySpan word) {
        List<String> names = new ArrayList<>(fields.keySet());
        names.add(SHAPE);
        for (Later.Kind kind : Later.Kind.values()) names.add(kind.toString());
        if (withWords) names.add(COMMENT);
        String name = word.value();
        if (names.contains(name)) return name;
        if (Stream.of(Field.values()).anyMatch(field -> field.toString().equals(name)))
            throw QueryFault.ONLY_WUFU.at(word, name);
        Optional<String> nearest = nearestField(names, name);
        if (nearest.isPresent()) throw QueryFault.UNKNOWN_FIELD.at(word, word.excerpt(), Nearest.advice(nearest));
        throw QueryFault.NO_SUCH_FIELD.at(word, word.excerpt(), withoutTwins(names));
    }

    /** The field by which a count is to be split. */
    Field grouping(String typed) {
        String name = Typing.fold(typed);
        Field field = fields.get(name);
        if (field != null) return field;
        throw QueryFault.UNKNOWN_GROUPING.exception(
                Typing.excerpt(typed),
                Nearest.advice(nearestField(fields.keySet(), name)),
                withoutTwins(fields.keySet()));
    }

    private static Optional<String> nearestField(Collection<String> names, String name) {
        return Nearest.among(names, name).or(() -> Nearest.among(names, "own." + name));
    }

    private static List<String> withoutTwins(Collection<String> names) {
        return names.stream().filter(name -> !name.startsWith("enemy.")).toList();
    }

    /** A word or quotation with no field before it. */
    Condition bare(QuerySpan word) {
        if (word.text().equals("*")) return Condition.always();
        if (withWords) return new Condition.Words(word.unescaped());
        Map<String, String> meant = new LinkedHashMap<>();
        for (Field field : fields.values()) {
            Map<String, Integer> values = values(field);
            values.keySet().forEach(value -> meant.putIfAbsent(value, field + ":" + value));
            meant.put(
                    field.toString(),
                    field + ":" + values.keySet().stream().findFirst().orElse("1"));
        }
        throw QueryFault.FIELD_MISSING.at(
                word,
                word.excerpt(),
                Nearest.advice(Nearest.among(meant.keySet(), word.value()).map(meant::get)));
    }

    Condition exact(String name, QuerySpan value) {
        Field field = fields.get(name);
        if (field == null) {
            return name.equals(SHAPE) ? ShapeReader.read(rules, value) : new Condition.Words(value.unescaped());
        }
        String text = value.value();
        if (text.equals("*")) {
            if (isOrdered(field)) return new FieldTerm(field, 0, FieldTerm.OPEN);
            return Condition.any(values(field).values().stream()
                    .map(choice -> FieldTerm.is(field, choice))
                    // The other kinds of key leave out the draws, and so does any key.
                    .filter(term -> !term.equals(FieldTerm.is(Field.KEY, Field.number(KeyMove.OFFERS))))
                    .toList());
        }
        if (field == Field.TABLE && text.matches("\\d\\d?v\\*"))
            return FieldTerm.is(Field.OWN_STONES, Integer.parseInt(text.substring(0, text.length() - 2)));
        if (field == Field.TABLE && text.matches("\\*v\\d\\d?"))
            return FieldTerm.is(Field.ENEMY_STONES, Integer.parseInt(text.substring(2)));
        if (namesField(field, value)) return comparison(field, Comparison.Relation.EQUAL, value);
        int number = number(field, value);
        if (number < 0) throw QueryFault.NOT_A_NUMBER.at(value, name, value.excerpt());
        return FieldTerm.is(field, number);
    }

    Condition range(String name, QuerySpan start, @Nullable Bound from, @Nullable Bound to) {
        Field field = fields.get(name);
        if (field == null || !isOrdered(field)) throw QueryFault.NO_RANGES.at(start, name);
        if (from != null && namesField(field, from.value())) {
            Condition lower = comparison(
                    field, from.inclusive() ? Comparison.Relation.AT_LEAST : Comparison.Relation.MORE, from.value());
            return to == null ? lower : Condition.all(List.of(lower, range(name, start, null, to)));
        }
        if (to != null && namesField(field, to.value())) {
            Condition upper = comparison(
                    field, to.inclusive() ? Comparison.Relation.AT_MOST : Comparison.Relation.LESS, to.value());
            return from == null ? upper : Condition.all(List.of(range(name, start, from, null), upper));
        }
        int least = Math.max(0, end(field, from, 0, 1));
        int most = end(field, to, FieldTerm.OPEN, -1);
        return least > most ? Condition.never() : new FieldTerm(field, least, most);
    }

    private boolean namesField(Field field, QuerySpan value) {
        return field.type() == Field.Type.NUMBER && fields.containsKey(value.value());
    }

    private Comparison comparison(Field field, Comparison.Relation relation, QuerySpan value) {
        Field other = Objects.requireNonNull(fields.get(value.value()));
        if (other.type() != Field.Type.NUMBER) throw QueryFault.NOT_COMPARABLE.at(value, other.toString());
        return new Comparison(field, relation, other);
    }

    private int end(Field field, @Nullable Bound bound, int open, int inwards) {
        if (bound == null || bound.value().value().equals("*")) return open;
        int number = number(field, bound.value());
        if (bound.inclusive()) return number;
        if (field != Field.TABLE) return number + inwards;
        // The neighbour must be a table too, or the term could not be written as text again.
        NavigableSet<Integer> tables = new TreeSet<>(values(field).values());
        return inwards > 0
                ? Objects.requireNonNullElse(tables.higher(number), FieldTerm.OPEN)
                : Objects.requireNonNullElse(tables.lower(number), Field.ABSENT);
    }

    private static boolean isOrdered(Field field) {
        return field.type() == Field.Type.NUMBER || field == Field.TABLE;
    }

    private int number(Field field, QuerySpan value) {
        String text = value.value();
        if (field.type() == Field.Type.NUMBER) {
            if (!text.matches("-?[0-9]+")) {
                Optional<String> near = nearestField(fields.keySet(), text)
                        .filter(name -> text.contains(".") || text.equals(name.replace("own.", "")));
                if (near.isPresent()) throw QueryFault.UNKNOWN_FIELD.at(value, value.excerpt(), Nearest.advice(near));
                throw QueryFault.NOT_A_NUMBER.at(value, field.toString(), value.excerpt());
            }
            return new BigInteger(text).min(LARGEST).max(LARGEST.negate()).intValue();
        }
        Map<String, Integer> values = values(field);
        Integer number = values.get(text);
        if (number != null) return number;
        Object nearest = Nearest.advice(Nearest.among(values.keySet(), text));
        if (field == Field.TABLE)
            throw QueryFault.UNKNOWN_TABLE.at(value, value.excerpt(), nearest, rules.stones(Side.WHITE));
        throw QueryFault.UNKNOWN_VALUE.at(
                value, field.toString(), value.excerpt(), nearest, List.copyOf(values.keySet()));
    }

    private Map<String, Integer> values(Field field) {
        List<Integer> numbers = new ArrayList<>(field.choices(rules));
        if (field == Field.TABLE) Material.all(rules).forEach(table -> numbers.add(Field.number(table)));
        if (field == Field.RESULT && withUnknown) numbers.add(Field.UNKNOWN_RESULT);
        Map<String, Integer> values = new LinkedHashMap<>();
        numbers.forEach(number -> values.put(field.write(number), number));
        return values;
    }
}
