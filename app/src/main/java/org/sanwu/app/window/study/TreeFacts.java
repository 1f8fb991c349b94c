package org.sanwu.app.window.study;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Node;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.studies.tree.Transpositions;
import org.sanwu.analysis.tablebase.Probe;
import org.sanwu.analysis.tablebase.Tablebase;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.analysis.work.Monitor;

/** What is known of a tree beyond what its author wrote: values and transpositions. It is found in the background. */
final class TreeFacts {
    private final Map<Position, Probe> probes;
    private final Transpositions transpositions;

    private TreeFacts(Map<Position, Probe> probes, Node root) {
        this.probes = probes;
        transpositions = new Transpositions(root);
    }

    static TreeFacts none() {
        return new TreeFacts(Map.of(), Node.root(Game.CHENGSAN.rules().start()));
    }

    /** The facts of another version of the tree. Only positions that these facts lack are probed. */
    TreeFacts update(Node root, Tablebase tables, Monitor monitor) {
        Map<Position, Probe> found = new HashMap<>(2 * root.size());
        for (Place place : Place.root(root).walk()) {
            monitor.throwIfCancelled();
            Probe known = probes.get(place.position());
            found.put(place.position(), known != null ? known : tables.probe(place.position()));
        }
        return new TreeFacts(found, root);
    }

    Transpositions transpositions() {
        return transpositions;
    }

    Optional<MoveWorth> worth(Place place) {
        if (place.isRoot()) return Optional.empty();
        boolean movesAgain = place.position().turn() == place.mover();
        return value(place.position())
                .map(after -> new MoveWorth(
                        place.mover(),
                        after.beforeMove(movesAgain),
                        value(place.parent().position())));
    }

    private Optional<Value> value(Position position) {
        Probe probe = probes.get(position);
        return probe == null ? Optional.empty() : probe.known();
    }
}
