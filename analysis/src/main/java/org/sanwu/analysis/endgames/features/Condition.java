package org.sanwu.analysis.endgames.features;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a query asks of a position, as a tree. Its text is the query. */
public sealed interface Condition
        permits Condition.All, Condition.Any, Condition.Not, Condition.Words, FieldTerm, Comparison, ShapeTerm, Later {
    boolean test(Features position);

    /** The dearest thing that a test may have to look at. */
    Field.Source cost();

    static Condition always() {
        return new All(List.of());
    }

    static Condition never() {
        return new Any(List.of());
    }

    default boolean isAlways() {
        return this instanceof All all && all.parts().isEmpty();
    }

    default boolean isNever() {
        return this instanceof Any any && any.parts().isEmpty();
    }

    /** Every part holds. Brackets that change nothing and parts that are settled are dropped. */
    static Condition all(List<? extends Condition> parts) {
        List<Condition> flat = new ArrayList<>();
        for (Condition part : parts) {
            if (part.isNever()) return part;
            flat.addAll(part.conjuncts());
        }
        return flat.size() == 1 ? flat.get(0) : new All(flat);
    }

    /** Some part holds; tidied like {@link #all}. */
    static Condition any(List<? extends Condition> parts) {
        List<Condition> flat = new ArrayList<>();
        for (Condition part : parts) {
            if (part.isAlways()) return part;
            flat.addAll(part instanceof Any any ? any.parts() : List.of(part));
        }
        return flat.size() == 1 ? flat.get(0) : new Any(flat);
    }

    default Condition negate() {
        if (this instanceof Not not) return not.part();
        if (isAlways()) return never();
        return isNever() ? always() : new Not(this);
    }

    /** The conditions that must all hold for this one to. */
    default List<Condition> conjuncts() {
        return this instanceof All all ? all.parts() : List.of(this);
    }

    /** The terms, shapes and words, from left to right. A {@link Later} is one term. */
    default Stream<Condition> leaves() {
        if (this instanceof All all) return all.parts().stream().flatMap(Condition::leaves);
        if (this instanceof Any any) return any.parts().stream().flatMap(Condition::leaves);
        return this instanceof Not not ? not.part().leaves() : Stream.of(this);
    }

    /** The leaves, and those inside each {@link Later}. */
    default Stream<Condition> nestedLeaves() {
        return leaves().flatMap(leaf -> leaf instanceof Later later
                ? Stream.concat(Stream.of(leaf), later.inside().nestedLeaves())
                : Stream.of(leaf));
    }

    /** Whether any term, wanted or not, is about this field of the position itself. */
    default boolean asks(Field field) {
        return leaves().anyMatch(leaf -> (leaf instanceof FieldTerm term && term.field() == field)
                || (leaf instanceof Comparison both && (both.left() == field || both.right() == field)));
    }

    /** Whether any term is about this field, of the position itself or of a later one. */
    default boolean reads(Field field) {
        return nestedLeaves().anyMatch(leaf -> leaf.asks(field));
    }

    /** Whether it speaks of depths or of best moves, which results alone cannot tell. */
    default boolean needsLengths() {
        return reads(Field.DEPTH)
                || reads(Field.KEY)
                || nestedLeaves()
                        .anyMatch(leaf -> (leaf instanceof Later later && later.kind() != Later.Kind.NEXT)
                                || (leaf instanceof ShapeTerm shape && shape.key() != null));
    }

    private static Field.Source dearest(List<Condition> parts) {
        Field.Source dearest = Field.Source.MATERIAL;
        for (int i = 0; i < parts.size(); i++) dearest = dearest.or(parts.get(i).cost());
        return dearest;
    }

    private static String bracketed(Condition part) {
        return part instanceof Any any && !any.parts().isEmpty() ? "(" + part + ")" : part.toString();
    }

    /** Made by {@link #all}. */
    record All(List<Condition> parts) implements Condition {
        public All {
            parts = List.copyOf(parts);
        }

        @Override
        public boolean test(Features position) {
            for (int i = 0; i < parts.size(); i++) {
                if (!parts.get(i).test(position)) return false;
            }
            return true;
        }

        @Override
        public Field.Source cost() {
            return dearest(parts);
        }

        @Override
        public String toString() {
            return parts.isEmpty()
                    ? "*"
                    : parts.stream().map(Condition::bracketed).collect(Collectors.joining(" "));
        }
    }

    /** Made by {@link #any}. */
    record Any(List<Condition> parts) implements Condition {
        public Any {
            parts = List.copyOf(parts);
        }

        @Override
        public boolean test(Features position) {
            for (int i = 0; i < parts.size(); i++) {
                if (parts.get(i).test(position)) return true;
            }
            return false;
        }

        @Override
        public Field.Source cost() {
            return dearest(parts);
        }

        @Override
        public String toString() {
            if (parts.isEmpty()) return "NOT *";
            return parts.stream()
                    .map(part -> part instanceof All ? "(" + part + ")" : part.toString())
                    .collect(Collectors.joining(" OR "));
        }
    }

    /** Made by {@link #negate}. */
    record Not(Condition part) implements Condition {
        @Override
        public boolean test(Features position) {
            return !part.test(position);
        }

        @Override
        public Field.Source cost() {
            return part.cost();
        }

        @Override
        public String toString() {
            return part instanceof All || part instanceof Any ? "NOT (" + part + ")" : "NOT " + part;
        }
    }

    /** A word or phrase in what was written about a position. A bare position has no words. */
    record Words(String text) implements Condition {
        @Override
        public boolean test(Features position) {
            return false;
        }

        @Override
        public Field.Source cost() {
            return Field.Source.MATERIAL;
        }

        @Override
        public String toString() {
            return '"' + text.replaceAll("[\\\\\"“”＂]", "\\\\$0") + '"';
        }
    }
}
