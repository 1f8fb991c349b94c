package org.sanwu.analysis.endgames.features;

import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Option;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.TableFault;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.analysis.work.Monitor;

/**
 * The value of every {@link Field} for one position after another. Each is worked out when it is first asked for, and
 * nothing is allocated. For one thread.
 */
public final class Features {
    /** In place of a {@link ValueCode} that is to be looked up if it is needed. */
    static final int UNREAD = -2;

    private static final int ALL_KEYS = (1 << KeyMove.values().length) - 1;

    private final Board board;
    private final Lookup codes;
    private final Lookup unbannedCodes;
    private final Monitor monitor;
    private final PackedPosition position;
    private final PackedPosition bansLifted;
    private final PackedPosition unbanned;
    private final Lookahead lookahead;
    private final Slides own;
    private final Slides enemy;
    private @Nullable LaterPositions later;
    private int code;
    private boolean ownSurveyed;
    private boolean enemySurveyed;
    private boolean rated;

    /** If so, the best line is that of its least image, which is the one that a search lists. */
    private boolean standsForClass;

    private Features(Lookup codes, Lookup unbannedCodes, Monitor monitor) {
        this.codes = codes;
        this.unbannedCodes = unbannedCodes;
        this.monitor = monitor;
        board = codes.rules.board();
        position = new PackedPosition(codes.rules);
        bansLifted = new PackedPosition(codes.rules);
        unbanned = new PackedPosition(unbannedCodes.rules);
        lookahead = new Lookahead(codes);
        own = new Slides(board);
        enemy = new Slides(board);
    }

    private static Features of(Rules rules, TableStore tables, boolean strict, Monitor monitor) {
        Rules free = Field.UNBANNED.appliesTo(rules) ? withoutBans(rules) : rules;
        return new Features(new Lookup(rules, tables, strict), new Lookup(free, tables, strict), monitor);
    }

    /** Features that throw a {@link TableFault} when they need a table that is missing or damaged. */
    public static Features strict(Rules rules, TableStore tables, Monitor monitor) {
        return of(rules, tables, true, monitor);
    }

    /** Features that are {@link Field#ABSENT} when they need a table that is missing or damaged. */
    public static Features lenient(Rules rules, TableStore tables, Monitor monitor) {
        return of(rules, tables, false, monitor);
    }

    /** The {@link #lenient} features of one position. */
    public static Features of(Position position, TableStore tables) {
        Features features = lenient(position.rules(), tables, Monitor.NONE);
        features.set(position);
        return features;
    }

    /** The rules that {@link Field#UNBANNED} speaks of. */
    public static Rules withoutBans(Rules rules) {
        return rules.with(Option.REFORM_BAN, "0");
    }

    /** The code that {@link #setClass} takes for a result whose length is not known. */
    public static int codeWithoutLength(Outcome outcome) {
        return Lookup.withoutLength(outcome);
    }

    /** Turns to a position under the same rules. */
    public void set(Position next) {
        position.set(PackedPosition.of(next));
        changed(UNREAD);
    }

    /** The position itself, into which a scan writes the next one. At first White is to slide, with no bans. */
    public PackedPosition position() {
        return position;
    }

    /** Turns to the symmetry class that was written into {@link #position()}. */
    public void setClass(int valueCode) {
        changed(valueCode);
        standsForClass = true;
    }

    void changed(int valueCode) {
        code = valueCode;
        ownSurveyed = false;
        enemySurveyed = false;
        rated = false;
        standsForClass = false;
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
            case RESULT -> wonAlready() ? Field.number(Outcome.WIN) : result(code());
            case DEPTH -> wonAlready() ? 0 : depth(code());
            case MOVES -> lookahead.countMoves(position);
            case WINNING -> code() == ValueCode.UNKNOWN ? Field.ABSENT : rating().winning;
            case DRAWING -> code() == ValueCode.UNKNOWN ? Field.ABSENT : rating().drawing;
            case KEY -> knowsBestMoves() ? lookahead.keys(position, code, ALL_KEYS) : Field.ABSENT;
            case BANS -> bans();
            case ZUGZWANG -> zugzwang(false);
            case MUTUAL -> zugzwang(true);
            case UNBANNED -> unbanned();
            case OWN_PATTERNS -> Long.bitCount(board.formed(position.own));
            case ENEMY_PATTERNS -> Long.bitCount(board.formed(position.enemy));
            case OWN_FORMED -> kinds(board, position.own);
            case ENEMY_FORMED -> kinds(board, position.enemy);
            case OWN_THREATS -> Long.bitCount(own.threats(position, position.own, position.ownBans));
            case ENEMY_THREATS -> Long.bitCount(enemy.threats(position, position.enemy, position.enemyBans));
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

    /** Whether {@link Field#KEY} holds any of this set. */
    boolean hasKey(int keys) {
        return knowsBestMoves() && lookahead.keys(position, code, keys) != 0;
    }

    /** Whether a legal move makes any of this set of {@link KeyMove}s. */
    boolean does(long move, int keys) {
        return lookahead.keysOf(position, move, keys) != 0;
    }

    /** Whether the slide, with any take unless it names one, is legal and best. */
    boolean isBest(long slide) {
        return knowsBestMoves() && lookahead.hasBest(position, slide, code);
    }

    /** Whether a legal move keeps all that is known of the position's value. */
    boolean keepsValue(long move) {
        return code() != ValueCode.UNKNOWN && lookahead.isBest(position, move, code);
    }

    boolean hasBans() {
        return (position.ownBans | position.enemyBans) != 0;
    }

    boolean leadsTo(long move, Condition wanted) {
        return later().after(position, move, wanted);
    }

    boolean leadsTo(Later term) {
        boolean turned = standsForClass && term.cost() == Field.Source.LINE;
        PackedPosition start = turned ? PackedPosition.of(Images.least(position)) : position;
        return switch (term.kind()) {
            case NEXT -> later().afterAnyMove(start, term.inside());
            case BEST -> knowsBestMoves() && later().afterBestMove(start, code, term.inside());
            case LINE -> Lookup.hasLength(code()) && later().alongBestLine(start, code, term.inside());
        };
    }

    private LaterPositions later() {
        if (later == null)
            later = new LaterPositions(new Features(codes, unbannedCodes, monitor), new Lookahead(codes), monitor);
        return later;
    }

    private int code() {
        if (code != UNREAD) return code;
        Result ending = position.result();
        if (ending == null) code = position.phase == Phase.PLACE ? ValueCode.UNKNOWN : codes.code(position);
        else code = wonAlready() ? ValueCode.UNKNOWN : ValueCode.of(Value.of(ending, position.turn));
        return code;
    }

    /** A win in 0 has no code. */
    private boolean wonAlready() {
        return code < 0 && position.result() == Result.winFor(position.turn);
    }

    private boolean knowsBestMoves() {
        return code() == ValueCode.DRAW || Lookup.hasLength(code);
    }

    static int result(int code) {
        if (code == ValueCode.UNKNOWN) return Field.UNKNOWN_RESULT;
        if (code == ValueCode.DRAW) return Field.number(Outcome.DRAW);
        return Field.number(ValueCode.isWin(code) ? Outcome.WIN : Outcome.LOSS);
    }

    static int depth(int code) {
        return Lookup.hasLength(code) ? ValueCode.plies(code) : Field.ABSENT;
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
        if (!rated) lookahead.rate(position);
        rated = true;
        return lookahead;
    }

    private int zugzwang(boolean mutual) {
        if (code() == ValueCode.UNKNOWN || position.phase != Phase.MOVE) return Field.ABSENT;
        if (code == ValueCode.DRAW) return mutual ? 0 : lookahead.otherFallsShort(position, Outcome.DRAW);
        return ValueCode.isWin(code) ? 0 : lookahead.otherFallsShort(position, mutual ? Outcome.DRAW : Outcome.WIN);
    }

    private int bans() {
        if (!hasBans()) return 0;
        if (code() == ValueCode.UNKNOWN) return BanEffect.ANY.bit();
        copyStones(bansLifted);
        int free = codes.code(bansLifted);
        boolean decisive = free != ValueCode.UNKNOWN && result(free) != result(code);
        return BanEffect.ANY.bit() | (decisive ? BanEffect.DECISIVE.bit() : 0);
    }

    private int unbanned() {
        if (position.phase == Phase.PLACE || position.rules.game() != Game.WUFU) return Field.ABSENT;
        if (wonAlready()) return Field.number(Outcome.WIN);
        copyStones(unbanned);
        int free = unbannedCodes.code(unbanned);
        return free == ValueCode.UNKNOWN ? Field.ABSENT : result(free);
    }

    private void copyStones(PackedPosition target) {
        target.turn = position.turn;
        target.phase = position.phase;
        target.own = position.own;
        target.enemy = position.enemy;
    }
}
