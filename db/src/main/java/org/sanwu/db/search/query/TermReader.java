package org.sanwu.db.search.query;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.endgames.features.FieldTerm;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Material;

/** Knows the fields and their values under one set of rules, and suggests the nearest for any other. */
final class TermReader {
    private static final String SHAPE = "shape";
    private static final String COMMENT = "comment";
    private static final BigInteger LARGEST = BigInteger.valueOf(1_000_000_000);

    private final Rules rules;
    private final boolean withWords;
    private final Map<String, Field> fields = new LinkedHashMap<>();

    /** One end of a range, which may be {@code *}. */
    record Bound(QuerySpan value, boolean inclusive) {}

    TermReader(Rules rules, boolean withWords) {
        this.rules = rules;
        this.withWords = withWords;
        for (Field field : Field.values()) {
            if (field.appliesTo(rules)) fields.put(field.toString(), field);
        }
    }

    /** Checks a field's name and returns it in plain form. */
    String field(QuerySpan word) {
        List<String> names = new ArrayList<>(fields.keySet());
        names.add(SHAPE);
        if (withWords) names.add(COMMENT);
        String name = word.value();
        if (names.contains(name)) return name;
        if (name.equals(Field.UNBANNED.toString())) throw QueryFault.ONLY_WUFU.at(word, name);
        String nearest = names.contains("own." + name) ? "own." + name : Nearest.among(names, name);
        throw QueryFault.UNKNOWN_FIELD.at(word, word.excerpt(), nearest);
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
                word, word.excerpt(), Objects.requireNonNull(meant.get(Nearest.among(meant.keySet(), word.value()))));
    }

    Condition exact(String name, QuerySpan value) {
        Field field = fields.get(name);
        if (field == null) {
            return name.equals(SHAPE) ? ShapeReader.read(rules.board(), value) : new Condition.Words(value.unescaped());
        }
        String text = value.value();
        if (text.equals("*")) {
            if (isOrdered(field)) return new FieldTerm(field, 0, FieldTerm.OPEN);
            return Condition.any(values(field).values().stream()
                    .map(choice -> FieldTerm.is(field, choice))
                    .toList());
        }
        if (field == Field.TABLE && text.matches("\\d\\d?v\\*"))
            return FieldTerm.is(Field.OWN_STONES, Integer.parseInt(text.substring(0, text.length() - 2)));
        if (field == Field.TABLE && text.matches("\\*v\\d\\d?"))
            return FieldTerm.is(Field.ENEMY_STONES, Integer.parseInt(text.substring(2)));
        int number = number(field, value);
        if (number < 0) throw QueryFault.NOT_A_NUMBER.at(value, name, value.excerpt());
        return FieldTerm.is(field, number);
    }

    Condition range(String name, QuerySpan start, @Nullable Bound from, @Nullable Bound to) {
        Field field = fields.get(name);
        if (field == null || !isOrdered(field)) throw QueryFault.NO_RANGES.at(start, name);
        int least = Math.max(0, end(field, from, 0, 1));
        int most = end(field, to, FieldTerm.OPEN, -1);
        return least > most ? Condition.never() : new FieldTerm(field, least, most);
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
            if (!text.matches("-?[0-9]+")) throw QueryFault.NOT_A_NUMBER.at(value, field.toString(), value.excerpt());
            return new BigInteger(text).min(LARGEST).max(LARGEST.negate()).intValue();
        }
        Map<String, Integer> values = values(field);
        Integer number = values.get(text);
        if (number != null) return number;
        String nearest = Nearest.among(values.keySet(), text);
        if (field == Field.TABLE)
            throw QueryFault.UNKNOWN_TABLE.at(value, value.excerpt(), nearest, rules.stones(Side.WHITE));
        throw QueryFault.UNKNOWN_VALUE.at(
                value, field.toString(), value.excerpt(), nearest, List.copyOf(values.keySet()));
    }

    private Map<String, Integer> values(Field field) {
        List<Integer> numbers = new ArrayList<>(field.choices(rules));
        if (field == Field.TABLE) Material.all(rules).forEach(table -> numbers.add(Field.number(table)));
        if (field == Field.RESULT && withWords) numbers.add(Field.UNKNOWN_RESULT);
        Map<String, Integer> values = new LinkedHashMap<>();
        numbers.forEach(number -> values.put(field.write(number), number));
        return values;
    }
}
