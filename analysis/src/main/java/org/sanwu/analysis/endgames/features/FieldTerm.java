package org.sanwu.analysis.endgames.features;

import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;

/** A field's value lies from {@code least} to {@code most}; if the field is a set, it holds {@code least}. */
public record FieldTerm(Field field, int least, int most) implements Condition {
    /** The upper end of a range that has none. */
    public static final int OPEN = Integer.MAX_VALUE;

    public static FieldTerm is(Field field, int value) {
        return new FieldTerm(field, value, value);
    }

    public static FieldTerm table(Material material) {
        return is(Field.TABLE, Field.number(material));
    }

    public static FieldTerm result(Outcome outcome) {
        return is(Field.RESULT, Field.number(outcome));
    }

    boolean accepts(int value) {
        if (value == Field.ABSENT) return false;
        return field.isSet() ? (value & (1 << least)) != 0 : least <= value && value <= most;
    }

    @Override
    public boolean test(Features position) {
        if (field == Field.BANS && least == Field.number(BanEffect.ANY)) return position.hasBans();
        return field == Field.KEY ? position.hasKey(1 << least) : accepts(position.get(field));
    }

    @Override
    public Field.Source cost() {
        return field.source();
    }

    @Override
    public String toString() {
        if (least == most) return field + ":" + field.write(least);
        String from = least == 0 && field == Field.TABLE ? "*" : field.write(least);
        return field + ":[" + from + " TO " + (most == OPEN ? "*" : field.write(most)) + "]";
    }
}
