package org.sanwu.db.search.theory;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.Features;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.endgames.features.FieldTerm;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.search.scan.Counts;
import org.sanwu.db.search.scan.TableSearch;

/**
 * A count split by the values of one field. A position counts under each member of a set, and under
 * {@link Field#ABSENT} if it has no value.
 *
 * @param groups in the order of their values, with the absent one last; none is empty
 */
public record Grouping(Field field, List<Group> groups) {
    public Grouping {
        groups = List.copyOf(groups);
    }

    /** The hits with one value. */
    public record Group(int value, Counts.Split hits) {}

    /** The search must have been prepared to read the field. */
    public static Grouping of(TableSearch search, Field field, Monitor monitor) {
        if (field == Field.TABLE) return byTable(search.count(monitor));
        Tally tally = new Tally(field);
        search.visit(() -> new Tally(field), monitor).forEach(tally::add);
        return tally.grouping();
    }

    private static Grouping byTable(Counts counts) {
        return new Grouping(
                Field.TABLE,
                counts.byTable().entrySet().stream()
                        .filter(table -> table.getValue().total() > 0)
                        .map(table -> new Group(Field.number(table.getKey()), table.getValue()))
                        .toList());
    }

    /** What the positions of a group have in common. */
    public Condition condition(Group group, Rules rules) {
        if (group.value() != Field.ABSENT) return FieldTerm.is(field, group.value());
        List<Integer> named = field.choices(rules);
        if (named.isEmpty()) return new FieldTerm(field, 0, FieldTerm.OPEN).negate();
        return Condition.all(
                named.stream().map(value -> FieldTerm.is(field, value).negate()).toList());
    }

    /** Counts positions whose result is known, on one thread. */
    public static final class Tally implements Consumer<Features> {
        private final Field field;

        /** By value + 1, then by result. */
        private long[] counts = new long[0];

        public Tally(Field field) {
            this.field = field;
        }

        @Override
        public void accept(Features hit) {
            int result = hit.get(Field.RESULT);
            if (result == Field.UNKNOWN_RESULT) return;
            int value = hit.get(field);
            if (!field.isSet()) add(3 * (value + 1) + result, 1);
            else if (value <= 0) add(result, 1);
            for (int rest = field.isSet() ? Math.max(0, value) : 0; rest != 0; rest &= rest - 1)
                add(3 * (Integer.numberOfTrailingZeros(rest) + 1) + result, 1);
        }

        private void add(Tally other) {
            for (int i = 0; i < other.counts.length; i++) add(i, other.counts[i]);
        }

        private void add(int place, long count) {
            if (place >= counts.length) counts = Arrays.copyOf(counts, 3 * (place / 3 + 1));
            counts[place] += count;
        }

        public Grouping grouping() {
            int values = counts.length / 3;
            return new Grouping(
                    field,
                    IntStream.rangeClosed(1, values)
                            .map(row -> row % values)
                            .mapToObj(row -> new Group(row - 1, Counts.Split.read(counts, 3 * row)))
                            .filter(group -> group.hits().total() > 0)
                            .toList());
        }
    }
}
