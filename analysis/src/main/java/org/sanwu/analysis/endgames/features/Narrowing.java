package org.sanwu.analysis.endgames.features;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Material;

/**
 * What is left of a condition once part of a position is known, with its cheap tests first. It is
 * {@link Condition#never()} only if no such position meets the condition, which lets a search skip tables and slices.
 */
public final class Narrowing {
    private static final Comparator<Condition> CHEAP_FIRST = Comparator.comparing(Condition::cost);

    /** Stands for a term that may or may not hold. */
    private static final Condition UNDECIDED = new Condition.Words("");

    private Narrowing() {}

    /** For the positions of one table. Shapes are spread into their images. */
    public static Condition byMaterial(Condition condition, Material material) {
        return replace(condition, leaf -> {
            if (leaf instanceof ShapeTerm shape) {
                int vacant = shape.board().size() - material.own() - material.enemy();
                boolean fits = Integer.bitCount(shape.own()) <= material.own()
                        && Integer.bitCount(shape.enemy()) <= material.enemy()
                        && Integer.bitCount(shape.empty()) <= vacant;
                return fits ? Condition.any(shape.images()) : Condition.never();
            }
            if (leaf instanceof Later later) return laterByMaterial(later, material);
            if (leaf instanceof Comparison) {
                Condition half = compared(leaf, Field.OWN_STONES, material.own());
                Condition rest = compared(half, Field.ENEMY_STONES, material.enemy());
                return rest instanceof FieldTerm ? byMaterial(rest, material) : rest;
            }
            if (!(leaf instanceof FieldTerm term)) return leaf;
            return switch (term.field()) {
                case TABLE -> settled(term, Field.number(material));
                case OWN_STONES -> settled(term, material.own());
                case ENEMY_STONES -> settled(term, material.enemy());
                case OWN_AHEAD -> settled(term, material.own() > material.enemy() ? 1 : 0);
                case ENEMY_AHEAD -> settled(term, material.enemy() > material.own() ? 1 : 0);
                default -> term;
            };
        });
    }

    /** After placing, a move takes one stone at most, and no stone comes back. */
    private static Condition laterByMaterial(Later later, Material material) {
        List<Material> reached = new ArrayList<>();
        if (later.kind() == Later.Kind.LINE) {
            for (int own = Material.LEAST - 1; own <= material.own(); own++) {
                for (int enemy = Material.LEAST; enemy <= material.enemy(); enemy++)
                    reached.add(new Material(own, enemy));
            }
        } else {
            reached.add(material.twin());
            reached.add(new Material(material.enemy() - 1, material.own()));
        }
        // Terms further in are not followed, as the ways to reach them multiply.
        Condition near = replace(later.inside(), leaf -> leaf instanceof Later ? UNDECIDED : leaf);
        if (reached.stream().allMatch(next -> byMaterial(near, next).isNever())) return Condition.never();
        return cheapFirst(later);
    }

    private static Condition cheapFirst(Condition condition) {
        return replace(
                condition,
                leaf -> leaf instanceof Later later ? new Later(later.kind(), cheapFirst(later.inside())) : leaf);
    }

    /** A comparison becomes a plain term once one of its fields has a value. */
    private static Condition compared(Condition leaf, Field field, int value) {
        if (!(leaf instanceof Comparison both)) return leaf;
        if (both.right() == field) return both.relation().to(both.left(), value);
        return both.left() == field ? both.relation().mirrored().to(both.right(), value) : leaf;
    }

    /** For positions that all have a ban in force, or all have none. */
    public static Condition byBans(Condition condition, boolean banned) {
        return replace(condition, leaf -> {
            if (!(leaf instanceof FieldTerm term) || term.field() != Field.BANS) return leaf;
            return !banned ? Condition.never() : term.accepts(BanEffect.ANY.bit()) ? Condition.always() : term;
        });
    }

    /** For the positions of a table that have this {@link ValueCode}. */
    public static Condition byValue(Condition condition, int code) {
        boolean draw = code == ValueCode.DRAW;
        boolean win = !draw && ValueCode.isWin(code);
        return replace(condition, asked -> {
            Condition leaf = compared(asked, Field.DEPTH, Features.depth(code));
            if (leaf instanceof Later later && later.kind() == Later.Kind.LINE && draw) return Condition.never();
            if (!(leaf instanceof FieldTerm term)) return leaf;
            return switch (term.field()) {
                case RESULT -> settled(term, Features.result(code));
                case DEPTH -> settled(term, Features.depth(code));
                case WINNING -> !win ? settled(term, 0) : term.most() < 1 ? Condition.never() : term;
                case DRAWING -> win || draw ? term : settled(term, 0);
                case KEY -> draw && !term.accepts(KeyMove.OFFERS.bit()) ? Condition.never() : term;
                case ZUGZWANG -> win ? settled(term, 0) : term;
                case MUTUAL -> win || draw ? settled(term, 0) : term;
                default -> term;
            };
        });
    }

    /** For the positions in which the mover has just these stones. */
    public static Condition byOwnStones(Condition condition, Rules rules, int stones) {
        Board board = rules.board();
        return replace(condition, leaf -> {
            if (leaf instanceof ShapeTerm shape && shape.fixed()) {
                boolean fits = (shape.own() & ~stones) == 0 && ((shape.enemy() | shape.empty()) & stones) == 0;
                return fits ? shape : Condition.never();
            }
            if (!(leaf instanceof FieldTerm term)) return leaf;
            return switch (term.field()) {
                case OWN_PATTERNS -> settled(term, Long.bitCount(board.formed(stones)));
                case OWN_FORMED -> settled(term, Features.kinds(board, stones));
                case OWN_SWING -> atMost(term, alone(rules, stones).swing ? 1 : 0);
                case OWN_THREATS ->
                    atMost(term, Long.bitCount(new Slides(board).threats(lone(rules, stones), stones, 0)));
                case OWN_OPEN -> atMost(term, Long.bitCount(alone(rules, stones).open));
                case KEY ->
                    term.least() == Field.number(KeyMove.OPENS) && board.formed(stones) == 0 ? Condition.never() : term;
                default -> term;
            };
        });
    }

    /** For the positions in which just these points hold stones. */
    public static Condition byOccupied(Condition condition, int points) {
        return replace(
                condition,
                leaf -> leaf instanceof ShapeTerm shape
                                && shape.fixed()
                                && !shape.standsAsDrawn(points, points, ~points)
                        ? Condition.never()
                        : leaf);
    }

    /** For positions among which no mutual zugzwang is deeper than this; -1 if there is none. */
    public static Condition byDeepestMutual(Condition condition, int depth) {
        Condition shallow = depth < 0 ? Condition.never() : new FieldTerm(Field.DEPTH, 0, depth);
        Condition mutual = Condition.all(List.of(shallow, FieldTerm.is(Field.MUTUAL, 1)));
        return replace(condition, leaf -> {
            if (!(leaf instanceof FieldTerm term) || term.field() != Field.MUTUAL) return leaf;
            return Condition.any(List.of(
                    Condition.all(List.of(settled(term, 1), mutual)),
                    Condition.all(List.of(settled(term, 0), mutual.negate()))));
        });
    }

    /** What the stones could do with no enemy in their way, which is the most that they can do. */
    private static Slides alone(Rules rules, int stones) {
        Slides slides = new Slides(rules.board());
        slides.survey(lone(rules, stones), stones, 0);
        return slides;
    }

    private static PackedPosition lone(Rules rules, int stones) {
        PackedPosition position = new PackedPosition(rules);
        position.own = stones;
        return position;
    }

    private static Condition atMost(FieldTerm term, int most) {
        if (most == 0) return settled(term, 0);
        return term.least() > most ? Condition.never() : term;
    }

    private static Condition settled(FieldTerm term, int value) {
        return term.accepts(value) ? Condition.always() : Condition.never();
    }

    private static Condition replace(Condition condition, UnaryOperator<Condition> leaves) {
        if (condition instanceof Condition.All all) return Condition.all(replace(all.parts(), leaves));
        if (condition instanceof Condition.Any any) return Condition.any(replace(any.parts(), leaves));
        if (condition instanceof Condition.Not not)
            return replace(not.part(), leaves).negate();
        return leaves.apply(condition);
    }

    private static List<Condition> replace(List<Condition> parts, UnaryOperator<Condition> leaves) {
        List<Condition> replaced = new ArrayList<>(parts.size());
        for (Condition part : parts) replaced.add(replace(part, leaves));
        replaced.sort(CHEAP_FIRST);
        return replaced;
    }
}
