package org.sanwu.analysis.endgames.features;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.Side;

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

    /** The image in which the shapes that a condition asks for stand as drawn; the first shape has the first say. */
    public static Position asDrawn(Position position, Condition condition) {
        List<Symmetry> turns = position.board().symmetries();
        int own = position.stones(position.turn());
        int enemy = position.stones(position.turn().other());
        int vacant = position.setup().vacant();
        for (ShapeTerm shape : wanted(condition, true).toList()) {
            List<Symmetry> fitting = turns.stream()
                    .filter(turn -> shape.standsAsDrawn(turn.points(own), turn.points(enemy), turn.points(vacant)))
                    .toList();
            if (!fitting.isEmpty()) turns = fitting;
        }
        return position.transform(turns.get(0));
    }

    private static Stream<ShapeTerm> wanted(Condition condition, boolean positive) {
        if (condition instanceof Condition.All all) return all.parts().stream().flatMap(part -> wanted(part, positive));
        if (condition instanceof Condition.Any any) return any.parts().stream().flatMap(part -> wanted(part, positive));
        if (condition instanceof Condition.Not not) return wanted(not.part(), !positive);
        return positive && condition instanceof ShapeTerm shape ? Stream.of(shape) : Stream.empty();
    }
}
