package org.sanwu.analysis.rules.packed;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Pattern;
import org.sanwu.analysis.rules.Ban;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.Side;

/**
 * A mutable position seen from the side to move ({@code own}). A search keeps one for each ply and copies it down, so
 * nothing is allocated and nothing is undone.
 */
public final class PackedPosition {
    public final Rules rules;
    public final Board board;
    public Side turn = Side.WHITE;
    public Phase phase = Phase.MOVE;
    public int own;
    public int enemy;
    public int grey;
    public int ownHand;
    public int enemyHand;

    /** The patterns banned on the mover's next turn, which is this one. */
    public long ownBans;

    /** Those of {@link #ownBans} that also cover the turn after. */
    public long ownLongBans;

    public long enemyBans;
    public long enemyLongBans;

    public PackedPosition(Rules rules) {
        this.rules = rules;
        board = rules.board();
    }

    public static PackedPosition of(Position position) {
        PackedPosition packed = new PackedPosition(position.rules());
        Side mover = position.turn();
        packed.turn = mover;
        packed.phase = position.phase();
        packed.own = position.stones(mover);
        packed.enemy = position.stones(mover.other());
        packed.grey = position.setup().grey();
        packed.ownHand = position.hand(mover);
        packed.enemyHand = position.hand(mover.other());
        for (Ban ban : position.bans()) {
            long pattern = ban.pattern().bit();
            long lasting = ban.turns() == 2 ? pattern : 0;
            if (ban.side() == mover) {
                packed.ownBans |= pattern;
                packed.ownLongBans |= lasting;
            } else {
                packed.enemyBans |= pattern;
                packed.enemyLongBans |= lasting;
            }
        }
        return packed;
    }

    public Setup toSetup() {
        List<Ban> bans = new ArrayList<>();
        addBans(bans, turn, ownBans, ownLongBans);
        addBans(bans, turn.other(), enemyBans, enemyLongBans);
        return turn == Side.WHITE
                ? new Setup(rules, own, enemy, grey, turn, phase, ownHand, enemyHand, bans)
                : new Setup(rules, enemy, own, grey, turn, phase, enemyHand, ownHand, bans);
    }

    private void addBans(List<Ban> bans, Side side, long patterns, long lasting) {
        if (patterns == 0) return;
        for (Pattern pattern : board.patterns(patterns))
            bans.add(new Ban(side, pattern, (lasting & pattern.bit()) != 0 ? 2 : 1));
    }

    /** Becomes a copy of a position under the same rules. */
    public void set(PackedPosition other) {
        turn = other.turn;
        phase = other.phase;
        own = other.own;
        enemy = other.enemy;
        grey = other.grey;
        ownHand = other.ownHand;
        enemyHand = other.enemyHand;
        ownBans = other.ownBans;
        ownLongBans = other.ownLongBans;
        enemyBans = other.enemyBans;
        enemyLongBans = other.enemyLongBans;
    }

    public int vacant() {
        return board.all() & ~(own | enemy | grey);
    }

    public int ownCount() {
        return Integer.bitCount(own) + ownHand;
    }

    public int enemyCount() {
        return Integer.bitCount(enemy) + enemyHand;
    }

    /** While placing, whether the mover will have the first turn afterwards. */
    public boolean slidesFirst() {
        return (ownHand > enemyHand) == rules.lastPlacerSlidesFirst();
    }

    /** Whether the mover may go to any empty point. */
    boolean flies() {
        return rules.flying() && Integer.bitCount(own) == 3;
    }

    /** How the game has ended, or null while it goes on. */
    public @Nullable Result result() {
        if (ownCount() <= 2) return Result.winFor(turn.other());
        if (enemyCount() <= 2) return Result.winFor(turn);
        if (phase != Phase.MOVE || rules.hasTakePhases() || flies()) return null;
        int vacant = vacant();
        if (vacant == 0) return rules.fullBoardResult(turn);
        for (int rest = own; rest != 0; rest &= rest - 1) {
            if ((board.neighbours(Integer.numberOfTrailingZeros(rest)) & vacant) != 0) return null;
        }
        return Result.winFor(turn.other());
    }

    /** Plays a legal {@link PackedMove}. Compare {@link #turn} before and after: a side can move twice in a row. */
    public void play(long move) {
        int from = PackedMove.from(move);
        int to = PackedMove.to(move);
        int takes = PackedMove.takes(move);
        enemy &= ~takes;
        if (phase == Phase.PLACE) {
            place(to, takes);
            return;
        }
        ownBans = ownLongBans;
        ownLongBans = 0;
        if (from != PackedMove.NOWHERE) {
            if (rules.reformBan() > 0) {
                long left = board.formed(own) & board.patternsThrough(from);
                ownBans |= left;
                if (rules.reformBan() == 2) ownLongBans = left;
            }
            own ^= (1 << from) | (1 << to);
        } else {
            phase = phase == Phase.TAKE ? Phase.MOVE : Phase.TAKE;
        }
        handOver();
    }

    private void place(int to, int takes) {
        own |= 1 << to;
        ownHand--;
        if (rules.grey()) grey |= takes;
        if (enemyHand > 0) {
            handOver();
        } else if (ownHand == 0) {
            phase = rules.hasTakePhases() && grey == 0 ? Phase.TAKE2 : Phase.MOVE;
            grey = 0;
            if (!rules.lastPlacerSlidesFirst()) handOver();
        }
    }

    /** Gives the turn to the other side and changes nothing else. */
    public void handOver() {
        turn = turn.other();
        int stones = own;
        own = enemy;
        enemy = stones;
        int hand = ownHand;
        ownHand = enemyHand;
        enemyHand = hand;
        long bans = ownBans;
        ownBans = enemyBans;
        enemyBans = bans;
        bans = ownLongBans;
        ownLongBans = enemyLongBans;
        enemyLongBans = bans;
    }
}
