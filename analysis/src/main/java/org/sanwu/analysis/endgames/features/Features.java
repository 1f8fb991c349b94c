package org.sanwu.analysis.endgames.features;

import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Option;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.TableFault;
import org.sanwu.analysis.tablebase.Value;

/**
 * The value of every {@link Field} for one position after another. Each is worked out when it is first asked for, and
 * nothing is allocated. For one thread.
 */
public final class Features {
    private final Board board;
    private final Lookup codes;
    private final Lookup unbannedCodes;
    private final PackedPosition position;
    private final PackedPosition unbanned;
    private final Lookahead lookahead;
    private final Slides own = new Slides();
    private final Slides enemy = new Slides();
    private int code;
    private boolean ownSurveyed;
    private boolean enemySurveyed;
    private boolean rated;

    /** A win in 0 has no code. */
    private boolean wonAlready;

    private Features(Rules rules, TableStore tables, boolean strict) {
        board = rules.board();
        position = new PackedPosition(rules);
        unbanned = new PackedPosition(Field.UNBANNED.appliesTo(rules) ? withoutBans(rules) : rules);
        codes = new Lookup(rules, tables, strict);
        unbannedCodes = new Lookup(unbanned.rules, tables, strict);
        lookahead = new Lookahead(rules, codes);
    }

    /** Features that throw a {@link TableFault} when they need a table that is missing or damaged. */
    public static Features strict(Rules rules, TableStore tables) {
        return new Features(rules, tables, true);
    }

    /** Features that are {@link Field#ABSENT} when they need a table that is missing or damaged. */
    public static Features lenient(Rules rules, TableStore tables) {
        return new Features(rules, tables, false);
    }

    /** The {@link #lenient} features of one position. */
    public static Features of(Position position, TableStore tables) {
        Features features = lenient(position.rules(), tables);
        features.set(position);
        return features;
    }

    /** The rules that {@link Field#UNBANNED} speaks of. */
    public static Rules withoutBans(Rules rules) {
        return rules.with(Option.REFORM_BAN, "0");
    }

    /** Turns to a position under the same rules. */
    public void set(Position next) {
        position.set(PackedPosition.of(next));
        Value ending =
                next.result().map(result -> Value.of(result, next.turn())).orElse(null);
        boolean probed = ending == null && next.phase() != Phase.PLACE;
        set(position.own, position.enemy, probed ? codes.code(position) : ValueCode.UNKNOWN);
        if (ending == null) return;
        wonAlready = ending.outcome() == Outcome.WIN;
        if (!wonAlready) code = ValueCode.of(ending);
    }

    /** Moves the stones and changes nothing else; at first White is to slide, with no bans. */
    public void set(int ownStones, int enemyStones, int valueCode) {
        position.own = ownStones;
        position.enemy = enemyStones;
        code = valueCode;
        ownSurveyed = false;
        enemySurveyed = false;
        rated = false;
        wonAlready = false;
    }

    /** The field's value, or {@link Field#ABSENT}. */
    public int get(Field field) {
        return switch (field) {
            case TABLE ->
                position.phase == Phase.PLACE
                        ? Field.ABSENT
                        : Field.number(new Material(position.ownCount(), position.enemyCount()));
            case OWN_STONES -> position.ownCount();
            case ENEMY_STONES -> position.enemyCount();
            case OWN_AHEAD -> position.ownCount() > position.enemyCount() ? 1 : 0;
            case ENEMY_AHEAD -> position.enemyCount() > position.ownCount() ? 1 : 0;
            case RESULT -> wonAlready ? Field.number(Outcome.WIN) : result(code);
            case DEPTH -> wonAlready ? 0 : depth(code);
            case MOVES -> lookahead.countMoves(position);
            case WINNING -> code == ValueCode.UNKNOWN ? Field.ABSENT : rating().winning;
            case DRAWING -> code == ValueCode.UNKNOWN ? Field.ABSENT : rating().drawing;
            case KEY -> code == ValueCode.UNKNOWN ? Field.ABSENT : rating().keys;
            case ZUGZWANG -> zugzwang(false);
            case MUTUAL -> zugzwang(true);
            case UNBANNED -> unbanned();
            case OWN_PATTERNS -> Long.bitCount(board.formed(position.own));
            case ENEMY_PATTERNS -> Long.bitCount(board.formed(position.enemy));
            case OWN_FORMED -> kinds(board, position.own);
            case ENEMY_FORMED -> kinds(board, position.enemy);
            case OWN_THREATS -> Long.bitCount(own().threats);
            case ENEMY_THREATS -> Long.bitCount(enemy().threats);
            case OWN_OPEN -> Long.bitCount(own().open);
            case ENEMY_OPEN -> Long.bitCount(enemy().open);
            case OWN_SWING -> own().swing ? 1 : 0;
            case ENEMY_SWING -> enemy().swing ? 1 : 0;
            case OWN_MOBILITY -> own().mobility;
            case ENEMY_MOBILITY -> enemy().mobility;
            case OWN_BLOCKED -> own().blocked;
            case ENEMY_BLOCKED -> enemy().blocked;
        };
    }

    /** Whether {@link Field#KEY} holds any of this set, for which few moves need to be looked up. */
    boolean hasKey(int keys) {
        return code != ValueCode.UNKNOWN && code != ValueCode.DRAW && lookahead.hasKey(position, code, keys);
    }

    PackedPosition position() {
        return position;
    }

    static int result(int code) {
        if (code == ValueCode.UNKNOWN) return Field.UNKNOWN_RESULT;
        if (code == ValueCode.DRAW) return Field.number(Outcome.DRAW);
        return Field.number(ValueCode.isWin(code) ? Outcome.WIN : Outcome.LOSS);
    }

    static int depth(int code) {
        return code == ValueCode.UNKNOWN || code == ValueCode.DRAW ? Field.ABSENT : ValueCode.plies(code);
    }

    static int kinds(Board board, int stones) {
        int kinds = 0;
        for (long rest = board.formed(stones); rest != 0; rest &= rest - 1) {
            kinds |= 1
                    << Field.number(board.patterns()
                            .get(Long.numberOfTrailingZeros(rest))
                            .kind());
        }
        return kinds;
    }

    private Slides own() {
        if (!ownSurveyed) own.survey(position, position.own, position.ownBans);
        ownSurveyed = true;
        return own;
    }

    private Slides enemy() {
        if (!enemySurveyed) enemy.survey(position, position.enemy, position.enemyBans);
        enemySurveyed = true;
        return enemy;
    }

    private Lookahead rating() {
        if (!rated) lookahead.rate(position, code);
        rated = true;
        return lookahead;
    }

    private int zugzwang(boolean mutual) {
        if (code == ValueCode.UNKNOWN || position.phase != Phase.MOVE) return Field.ABSENT;
        if (code == ValueCode.DRAW) return mutual ? 0 : lookahead.otherFallsShort(position, Outcome.DRAW);
        return ValueCode.isWin(code) ? 0 : lookahead.otherFallsShort(position, mutual ? Outcome.DRAW : Outcome.WIN);
    }

    private int unbanned() {
        if (position.phase == Phase.PLACE || position.rules.game() != Game.WUFU) return Field.ABSENT;
        if (wonAlready) return Field.number(Outcome.WIN);
        unbanned.turn = position.turn;
        unbanned.phase = position.phase;
        unbanned.own = position.own;
        unbanned.enemy = position.enemy;
        int free = unbannedCodes.code(unbanned);
        return free == ValueCode.UNKNOWN ? Field.ABSENT : result(free);
    }
}
