package org.sanwu.analysis.endgames.numbering;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.rules.Rules;

/** Counts a side's formations without keeping them, so also for sizes that could not be numbered. */
public final class FormationCounts {
    private FormationCounts() {}

    /** So many formed patterns, and turns left on the longest ban. */
    public record Kind(long patterns, int turns) {}

    public static Map<Kind, Long> of(Rules rules, int stones) {
        Board board = rules.board();
        Map<Kind, Long> counts = new HashMap<>();
        for (int set : Ranking.sets(board.size(), stones)) {
            if (board.symmetries().stream().anyMatch(symmetry -> symmetry.points(set) < set)) continue;
            long images = board.symmetries().stream()
                    .mapToInt(symmetry -> symmetry.points(set))
                    .distinct()
                    .count();
            long patterns = Long.bitCount(board.formed(set));
            counts.merge(new Kind(patterns, 0), images, Long::sum);
            for (BanStates.State state : BanStates.reachable(rules, set))
                counts.merge(new Kind(patterns, state.longBans() == 0 ? 1 : 2), images, Long::sum);
        }
        return counts;
    }

    public static long total(Map<Kind, Long> counts, Predicate<Kind> chosen) {
        return counts.keySet().stream().filter(chosen).mapToLong(counts::get).sum();
    }
}
