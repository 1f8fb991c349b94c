package org.sanwu.analysis.endgames.features;

import java.util.List;
import java.util.Locale;
import org.sanwu.analysis.board.Pattern;
import org.sanwu.analysis.rules.Option;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;

/** Something that a position has a value for. Every value is a small number; see {@link Type}. */
public enum Field {
    TABLE(Type.TABLE, Source.MATERIAL),
    OWN_STONES(Type.NUMBER, Source.MATERIAL),
    ENEMY_STONES(Type.NUMBER, Source.MATERIAL),
    OWN_AHEAD(Type.FLAG, Source.MATERIAL),
    ENEMY_AHEAD(Type.FLAG, Source.MATERIAL),
    RESULT(Type.OUTCOME, Source.VALUE),
    DEPTH(Type.NUMBER, Source.VALUE),
    MOVES(Type.NUMBER, Source.BOARD),
    WINNING(Type.NUMBER, Source.MOVES),
    DRAWING(Type.NUMBER, Source.MOVES),
    KEY(Type.KEYS, Source.SOME_MOVES),
    ZUGZWANG(Type.FLAG, Source.REPLIES),
    MUTUAL(Type.FLAG, Source.REPLIES),
    UNBANNED(Type.OUTCOME, Source.OTHER_RULES),
    BANS(Type.EFFECTS, Source.WITHOUT_BANS),
    OWN_PATTERNS(Type.NUMBER, Source.ONE_SIDE),
    OWN_FORMED(Type.KINDS, Source.ONE_SIDE),
    OWN_THREATS(Type.NUMBER, Source.BOARD),
    OWN_OPEN(Type.NUMBER, Source.BOARD),
    OWN_SWING(Type.FLAG, Source.BOARD),
    OWN_MOBILITY(Type.NUMBER, Source.BOARD),
    OWN_BLOCKED(Type.NUMBER, Source.BOARD),
    ENEMY_PATTERNS(Type.NUMBER, Source.ONE_SIDE),
    ENEMY_FORMED(Type.KINDS, Source.ONE_SIDE),
    ENEMY_THREATS(Type.NUMBER, Source.BOARD),
    ENEMY_OPEN(Type.NUMBER, Source.BOARD),
    ENEMY_SWING(Type.FLAG, Source.BOARD),
    ENEMY_MOBILITY(Type.NUMBER, Source.BOARD),
    ENEMY_BLOCKED(Type.NUMBER, Source.BOARD);

    /** The value of a field that does not apply or is not known, such as the depth of a draw. It meets no term. */
    public static final int ABSENT = -1;

    /** The value of {@link #RESULT} where no table answers. */
    public static final int UNKNOWN_RESULT = 3;

    private static final int TABLES_PER_ROW = 16;
    private static final List<Outcome> OUTCOMES = List.of(Outcome.values());
    private static final List<Pattern.Kind> PATTERN_KINDS = List.of(Pattern.Kind.values());
    private static final List<KeyMove> KEY_MOVES = List.of(KeyMove.values());

    private static final List<BanEffect> BAN_EFFECTS = List.of(BanEffect.values());

    /** How a field's number is to be read. */
    public enum Type {
        /** See {@link Field#number(Material)}. */
        TABLE,
        NUMBER,
        /** 1 for true and 0 for false. */
        FLAG,
        /** See {@link Field#number(Outcome)}. */
        OUTCOME,
        /** A set of {@link Pattern.Kind}s, one bit for each one's number. */
        KINDS,
        /** A set of {@link KeyMove}s, one bit for each one's number. */
        KEYS,
        /** A set of {@link BanEffect}s, one bit for each one's number. */
        EFFECTS
    }

    /** What has to be looked at to find the value, from the cheapest to the dearest. */
    public enum Source {
        MATERIAL,
        VALUE,
        ONE_SIDE,
        BOARD,
        OTHER_RULES,
        REPLIES,
        WITHOUT_BANS,
        SOME_MOVES,
        MOVES,
        LINE;

        /** The dearer of the two. */
        Source or(Source other) {
            return compareTo(other) >= 0 ? this : other;
        }
    }

    private final Type type;
    private final Source source;

    Field(Type type, Source source) {
        this.type = type;
        this.source = source;
    }

    /** A table as a value of {@link #TABLE}. The numbers sort as the tables do. */
    public static int number(Material material) {
        return material.own() * TABLES_PER_ROW + material.enemy();
    }

    public static int number(Outcome outcome) {
        return OUTCOMES.indexOf(outcome);
    }

    public static int number(Pattern.Kind kind) {
        return PATTERN_KINDS.indexOf(kind);
    }

    public static int number(KeyMove key) {
        return KEY_MOVES.indexOf(key);
    }

    public static int number(BanEffect effect) {
        return BAN_EFFECTS.indexOf(effect);
    }

    public static Material material(int number) {
        return new Material(number / TABLES_PER_ROW, number % TABLES_PER_ROW);
    }

    public Type type() {
        return type;
    }

    public Source source() {
        return source;
    }

    /** Whether it speaks of the side that is not to move. */
    public boolean isEnemys() {
        return name().startsWith("ENEMY_");
    }

    public boolean isSet() {
        return type == Type.KINDS || type == Type.KEYS || type == Type.EFFECTS;
    }

    public boolean appliesTo(Rules rules) {
        return (this != UNBANNED && this != BANS) || rules.options().containsKey(Option.REFORM_BAN);
    }

    /** The values that have names, in the order in which a form offers them. Empty for a number or a table. */
    public List<Integer> choices(Rules rules) {
        return switch (type) {
            case TABLE, NUMBER -> List.of();
            case FLAG -> List.of(1, 0);
            case OUTCOME -> List.of(number(Outcome.WIN), number(Outcome.LOSS), number(Outcome.DRAW));
            case KINDS ->
                rules.board().patterns().stream()
                        .map(pattern -> number(pattern.kind()))
                        .distinct()
                        .toList();
            case KEYS -> KEY_MOVES.stream().map(Field::number).toList();
            case EFFECTS -> BAN_EFFECTS.stream().map(Field::number).toList();
        };
    }

    /** The outcome, or the member of a set, that a number stands for. */
    public Enum<?> constant(int value) {
        return switch (type) {
            case KINDS -> PATTERN_KINDS.get(value);
            case KEYS -> KEY_MOVES.get(value);
            case EFFECTS -> BAN_EFFECTS.get(value);
            default -> OUTCOMES.get(value);
        };
    }

    /** A value as a query writes it; of a set, one member. */
    public String write(int value) {
        return switch (type) {
            case TABLE -> material(value).toString();
            case NUMBER -> Integer.toString(value);
            case FLAG -> Boolean.toString(value == 1);
            case OUTCOME, KINDS, KEYS, EFFECTS ->
                type == Type.OUTCOME && value == UNKNOWN_RESULT
                        ? "unknown"
                        : constant(value).name().toLowerCase(Locale.ROOT).replace('_', '-');
        };
    }

    /** The name in a query, such as {@code own.threats}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '.');
    }
}
