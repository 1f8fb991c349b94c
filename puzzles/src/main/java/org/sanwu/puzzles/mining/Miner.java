package org.sanwu.puzzles.mining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.sanwu.analysis.endgames.features.Images;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.puzzles.puzzle.Puzzle;

/** Gathers good puzzles from one source after another, no two of them twins. */
final class Miner {
    /** The most puzzles that are kept from one pool. */
    private static final int BATCH = 200;

    private final MiningPlan plan;
    private final Monitor monitor;
    private final Set<String> seen = new HashSet<>();
    private final Variety variety = new Variety();
    private final List<Puzzle> kept = new ArrayList<>();

    private final Map<String, List<Move>> games = new HashMap<>();

    Miner(MiningPlan plan, Monitor monitor) {
        this.plan = plan;
        this.monitor = monitor;
    }

    /** The easiest first. */
    Harvest harvest() {
        List<Puzzle> rising =
                kept.stream().sorted(Comparator.comparingInt(Puzzle::rating)).toList();
        return new Harvest(games.isEmpty() ? rising : Ladder.order(rising), games);
    }

    int lacking() {
        return plan.count() - kept.size();
    }

    /** Keeps a puzzle, with the game that reaches it if that is not empty; false for a twin. */
    boolean keep(Puzzle puzzle, List<Move> game) {
        if (!isNew(puzzle)) return false;
        kept.add(puzzle);
        if (!game.isEmpty()) games.put(puzzle.id(), game);
        monitor.progress((double) kept.size() / plan.count());
        return true;
    }

    /** Takes an equal share of what is lacking from each source. What one cannot give is asked of those after it. */
    void share(List<PositionSource> sources) {
        for (int i = 0; i < sources.size(); i++) {
            PuzzleFilter filter = new PuzzleFilter(sources.get(i), monitor);
            for (int left = lacking() / (sources.size() - i); left > 0; left -= BATCH) {
                int wanted = Math.min(left, BATCH);
                List<Puzzle> pool = gather(sources.get(i), filter, wanted);
                boolean spent = pool.size() < wanted;
                for (int picks = 0; picks < wanted && !pool.isEmpty(); picks++) kept.add(variety.pick(pool));
                if (spent) break;
            }
        }
    }

    private List<Puzzle> gather(PositionSource source, PuzzleFilter filter, int wanted) {
        // A theme narrows the choice enough.
        int choice = plan.effort() * (plan.theme() == null ? source.kind().choice : 1);
        List<Puzzle> pool = new ArrayList<>();
        int barren = 0;
        while (pool.size() < wanted * choice
                && barren++ < source.kind().patience
                && source.groups().hasNext()) {
            monitor.throwIfCancelled();
            for (Position position : source.groups().next()) {
                Optional<Puzzle> found = filter.of(position).filter(plan::wants);
                if (found.isEmpty() || !isNew(found.get())) continue;
                pool.add(found.get());
                barren = 0;
                monitor.progress((kept.size() + (double) pool.size() / choice) / plan.count());
                break;
            }
        }
        return pool;
    }

    /** Two puzzles whose keys lead to the same position are as good as twins. */
    private boolean isNew(Puzzle puzzle) {
        Position after = puzzle.position().playUnchecked(puzzle.solution().get(0));
        List<String> keys = List.of(Images.key(puzzle.position()), "after " + Images.key(after));
        return keys.stream().noneMatch(seen::contains) && seen.addAll(keys);
    }
}
