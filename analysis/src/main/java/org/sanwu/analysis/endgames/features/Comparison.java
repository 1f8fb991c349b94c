package org.sanwu.analysis.endgames.features;

/** Two numbers of one position, compared. It does not hold if either is {@link Field#ABSENT}. */
public record Comparison(Field left, Relation relation, Field right) implements Condition {
    /** How the left number stands to the right one. */
    public enum Relation {
        LESS("<"),
        AT_MOST("<="),
        EQUAL("="),
        AT_LEAST(">="),
        MORE(">");

        private final String sign;

        Relation(String sign) {
            this.sign = sign;
        }

        boolean holds(int left, int right) {
            return switch (this) {
                case LESS -> left < right;
                case AT_MOST -> left <= right;
                case EQUAL -> left == right;
                case AT_LEAST -> left >= right;
                case MORE -> left > right;
            };
        }

        /** The same relation, read from right to left. */
        Relation mirrored() {
            return switch (this) {
                case LESS -> MORE;
                case AT_MOST -> AT_LEAST;
                case EQUAL -> EQUAL;
                case AT_LEAST -> AT_MOST;
                case MORE -> LESS;
            };
        }

        /** Asks that a field stand in this relation to a value. */
        Condition to(Field field, int value) {
            if (value == Field.ABSENT || (this == LESS && value == 0)) return Condition.never();
            return switch (this) {
                case LESS -> new FieldTerm(field, 0, value - 1);
                case AT_MOST -> new FieldTerm(field, 0, value);
                case EQUAL -> FieldTerm.is(field, value);
                case AT_LEAST -> new FieldTerm(field, value, FieldTerm.OPEN);
                case MORE -> new FieldTerm(field, value + 1, FieldTerm.OPEN);
            };
        }

        @Override
        public String toString() {
            return sign;
        }
    }

    @Override
    public boolean test(Features position) {
        int first = position.get(left);
        if (first == Field.ABSENT) return false;
        int second = position.get(right);
        return second != Field.ABSENT && relation.holds(first, second);
    }

    @Override
    public Field.Source cost() {
        return left.source().or(right.source());
    }

    @Override
    public String toString() {
        return left + ":" + relation + right;
    }
}
