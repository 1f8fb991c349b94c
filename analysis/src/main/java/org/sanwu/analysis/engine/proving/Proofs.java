package org.sanwu.analysis.engine.proving;

import java.util.Optional;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.tablebase.Outcome;

/** Results of placing positions that outlive a search. Any thread may call, and symmetric positions count as one. */
@FunctionalInterface
public interface Proofs {
    Proofs NONE = position -> Optional.empty();

    /** For the side to move. */
    Optional<Outcome> outcome(Position position);

    /** Offers a result that was costly to prove. */
    default void remember(Position position, Outcome outcome) {}

    /** Asks these proofs and then the others, and offers new ones to both. */
    default Proofs or(Proofs others) {
        Proofs these = this;
        return new Proofs() {
            @Override
            public Optional<Outcome> outcome(Position position) {
                return these.outcome(position).or(() -> others.outcome(position));
            }

            @Override
            public void remember(Position position, Outcome outcome) {
                these.remember(position, outcome);
                others.remember(position, outcome);
            }
        };
    }
}
