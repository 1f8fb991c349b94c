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
    private static final Comparator<Condition> CHEAP_FIRST = Comparator.comparing(Narrowing::cost);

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

    /** For the positions of a table that have this {@link ValueCode}. */
    public static Condition byValue(Condition condition, int code) {
        boolean draw = code == ValueCode.DRAW;
        boolean win = !draw && ValueCode.isWin(code);
        return replace(condition, leaf -> {
            if (!(leaf instanceof FieldTerm term)) return leaf;
            return switch (term.field()) {
                case RESULT -> settled(term, Features.result(code));
                case DEPTH -> settled(term, Features.depth(code));
                case WINNING -> !win ? settled(term, 0) : term.most() < 1 ? Condition.never() : term;
                case DRAWING -> win || draw ? term : settled(term, 0);
                case KEY -> draw ? Condition.never() : term;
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
                case OWN_THREATS -> atMost(term, Long.bitCount(alone(rules, stones).threats));
                case OWN_OPEN -> atMost(term, Long.bitCount(alone(rules, stones).open));
                case KEY ->
                    term.least() == Field.number(KeyMove.OPENS) && board.formed(stones) == 0 ? Condition.never() : term;
                default -> term;
            };
        });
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
        PackedPosition position = new PackedPosition(rules);
        position.own = stones;
        Slides slides = new Slides();
        slides.survey(position, stones, 0);
        return slides;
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

    private static Field.Source cost(Condition condition) {
        if (condition instanceof Condition.All all) return cost(all.parts());
        if (condition instanceof Condition.Any any) return cost(any.parts());
        if (condition instanceof Condition.Not not) return cost(not.part());
        return condition instanceof FieldTerm term ? term.field().source() : Field.Source.ONE_SIDE;
    }

    private static Field.Source cost(List<Condition> parts) {
        Field.Source dearest = Field.Source.MATERIAL;
        for (Condition part : parts) {
            Field.Source cost = cost(part);
            if (cost.compareTo(dearest) > 0) dearest = cost;
        }
        return dearest;
    }
}
