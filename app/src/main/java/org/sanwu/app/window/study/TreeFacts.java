package org.sanwu.app.window.study;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Node;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.studies.tree.Transpositions;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.ValueLookup;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.text.Text;

/** What is known of a tree beyond what its author wrote: values and transpositions. It is found in the background. */
record TreeFacts(Map<Position, Proof> proofs, Transpositions transpositions) {
    static TreeFacts none() {
        return new TreeFacts(
                Map.of(), new Transpositions(Node.root(Game.CHENGSAN.rules().start())));
    }

    /** The facts of another version of the tree. Exact values are not looked up again. */
    TreeFacts update(Node root, ValueLookup source, Monitor monitor) {
        Map<Position, Proof> found = new HashMap<>(2 * root.size());
        for (Place place : Place.root(root).walk()) {
            monitor.throwIfCancelled();
            Position position = place.position();
            value(position)
                    .filter(Proof::isExact)
                    .or(() -> lookUp(source, position))
                    .ifPresent(proof -> found.put(position, proof));
        }
        return new TreeFacts(found, new Transpositions(root));
    }

    private static Optional<Proof> lookUp(ValueLookup source, Position position) {
        try {
            return source.lookUp(position);
        } catch (FaultException toldAboveTheBoard) {
            return Optional.empty();
        }
    }

    /** What the move that leads to a place is worth to the side that made it. */
    Optional<Proof> worth(Place place) {
        return place.isRoot()
                ? Optional.empty()
                : value(place.position())
                        .map(after -> after.before(place.parent().position()));
    }

    /** The win or the draw that the move threw away, if it did. */
    Optional<Outcome> spoilt(Place place) {
        Proof before = proofs.get(place.parent().position());
        if (before == null || before.outcome() == Outcome.LOSS) return Optional.empty();
        Proof after = proofs.get(place.position());
        return after != null && after.seenBy(place.mover()).spoils(before)
                ? Optional.of(before.outcome())
                : Optional.empty();
    }

    Optional<String> words(Place place) {
        return worth(place)
                .map(worth -> spoilt(place)
                        .map(lost -> lost == Outcome.WIN
                                ? Text.of("study.tree.spoilsWin", worth)
                                : Text.of("study.tree.spoilsDraw", worth))
                        .orElse(Text.describe(worth)));
    }

    private Optional<Proof> value(Position position) {
        return Optional.ofNullable(proofs.get(position));
    }
}
