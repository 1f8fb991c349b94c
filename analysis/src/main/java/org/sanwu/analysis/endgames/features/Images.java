package org.sanwu.analysis.endgames.features;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Material;

/** Chooses one among the positions that differ only by a symmetry. */
public final class Images {
    private static final Comparator<Setup> ANY_FIXED_ORDER = Comparator.comparingInt(Setup::white)
            .thenComparingInt(Setup::black)
            .thenComparingInt(Setup::grey)
            .thenComparing(setup -> setup.bans().toString());

    private Images() {}

    /** The position with White to slide whose text is alphabetically least among the images of these stones. */
    public static Position least(Rules rules, int own, int enemy) {
        int white = own;
        int black = enemy;
        for (Symmetry turn : rules.board().symmetries()) {
            int otherWhite = turn.points(own);
            int otherBlack = turn.points(enemy);
            // Bits are in reading order, and the letters sort as empty, black, white.
            int first = Integer.lowestOneBit((white ^ otherWhite) | (black ^ otherBlack));
            if ((white & first) != 0 || ((black & first) != 0 && (otherWhite & first) == 0)) {
                white = otherWhite;
                black = otherBlack;
            }
        }
        return Setup.endgame(rules, white, black).validate();
    }

    /** As {@link #least(Rules, int, int)}, for a position with White to slide that may have bans. */
    public static Position least(PackedPosition position) {
        if ((position.ownBans | position.enemyBans) == 0) return least(position.rules, position.own, position.enemy);
        return position.board.symmetries().stream()
                .map(position.toSetup().validate()::transform)
                .min(Comparator.comparing(Position::toString))
                .orElseThrow();
    }

    /** How many different images the position has, which is how many raw placements its class stands for. */
    public static int count(PackedPosition position) {
        List<Symmetry> turns = position.board.symmetries();
        int same = 1;
        for (int i = 1; i < turns.size(); i++) {
            Symmetry turn = turns.get(i);
            if (turn.points(position.own) == position.own
                    && turn.points(position.enemy) == position.enemy
                    && turn.patterns(position.ownBans) == position.ownBans
                    && turn.patterns(position.enemyBans) == position.enemyBans
                    && turn.patterns(position.ownLongBans) == position.ownLongBans
                    && turn.patterns(position.enemyLongBans) == position.enemyLongBans) same++;
        }
        return turns.size() / same;
    }

    /** Whether, under some symmetry, two positions of one material differ by the place of at most one stone a side. */
    public static boolean areNear(Position first, Position second) {
        if (!Material.of(first).equals(Material.of(second))
                || first.board().size() != second.board().size()) return false;
        int own = first.stones(first.turn());
        int enemy = first.stones(first.turn().other());
        int otherOwn = second.stones(second.turn());
        int otherEnemy = second.stones(second.turn().other());
        for (Symmetry turn : first.board().symmetries()) {
            if (Integer.bitCount(turn.points(own) ^ otherOwn) <= 2
                    && Integer.bitCount(turn.points(enemy) ^ otherEnemy) <= 2) return true;
        }
        return false;
    }

    /** A text that two positions share just if they are the same but for a symmetry and a swap of colours. */
    public static String key(Position position) {
        Setup setup = position.turn() == Side.WHITE
                ? position.setup()
                : position.setup().swapColours();
        // After placing, the options that only concern placing make no difference.
        Setup plain = position.phase() == Phase.PLACE ? setup : setup.withRules(TableStore.tableRules(setup.rules()));
        List<Setup> images =
                position.board().symmetries().stream().map(plain::transform).toList();
        return Collections.min(images, ANY_FIXED_ORDER).toString();
    }
}
