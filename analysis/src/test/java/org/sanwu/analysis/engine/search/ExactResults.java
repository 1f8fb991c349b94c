package org.sanwu.analysis.engine.search;

import java.nio.file.Path;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.engine.proving.Endings;
import org.sanwu.analysis.engine.proving.PlacingProver;
import org.sanwu.analysis.engine.proving.Proofs;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.work.ByteSize;
import org.sanwu.analysis.work.Monitor;

/** The true results of the 24-point games, from the outcome tables in a data folder's {@code tables}. For one thread. */
public final class ExactResults {
    private final TableStore store;
    private final PlacingProver prover;

    public ExactResults(Path tables) {
        store = TableStore.open(tables);

        prover = new PlacingProver(Endings.of(store), Proofs.NONE, 1, new ByteSize(1 << 26));
    }

    public boolean covers(Rules rules) {
        return rules.equals(rules.game().rules()) && store.outcomes().isWhole(rules);
    }

    public Outcome of(Position position) {
        return prover.outcome(position, Monitor.NONE).orElseThrow();
    }

    public Outcome of(Position position, Move move) {
        Position after = position.playUnchecked(move);
        return Proof.of(after, prover.outcome(after, Monitor.NONE).orElseThrow())
                .outcomeFor(position.turn());
    }

    /** As an expected result. */
    public double chance(Position position) {
        return Proof.of(position, of(position)).chance();
    }
}
