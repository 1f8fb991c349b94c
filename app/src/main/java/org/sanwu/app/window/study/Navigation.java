package org.sanwu.app.window.study;

import java.awt.event.MouseWheelEvent;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.app.window.shell.look.Icons;

/** Steps through the tree, and on from the end of a line into the best line. */
final class Navigation {

    private final StudySession session;
    private final ShownPosition shownPosition;
    private final BooleanSupplier bestLineInView;

    /** The deepest node of the line that the user has stepped back along, so that stepping forward retraces it. */
    private MovePath trail = MovePath.ROOT;

    Navigation(Commands commands, StudySession session, ShownPosition shownPosition, BooleanSupplier bestLineInView) {
        this.session = session;
        this.shownPosition = shownPosition;
        this.bestLineInView = bestLineInView;
        BooleanSupplier pastStart = () -> !session.place().isRoot() || shownPosition.steps() > 0;
        commands.add(
                Group.GO_TO_MOVE,
                "study.go.start",
                Icons.FIRST,
                "HOME",
                pastStart,
                () -> go(session.chapter().top()));
        commands.add(Group.GO_TO_MOVE, "study.go.back", Icons.PREVIOUS, "LEFT", pastStart, this::back);
        commands.add(
                Group.GO_TO_MOVE,
                "study.go.forward",
                Icons.NEXT,
                "RIGHT",
                () -> inTree() || inBestLine(),
                this::forward);
        commands.add(
                Group.GO_TO_MOVE,
                "study.go.end",
                Icons.LAST,
                "END",
                this::inTree,
                () -> go(session.place().end()));
        commands.add(
                Group.GO_TO_MOVE,
                "study.go.previousVariation",
                Icons.UP,
                "UP",
                () -> sibling(-1).isPresent(),
                () -> sibling(-1).ifPresent(this::go));
        commands.add(
                Group.GO_TO_MOVE,
                "study.go.nextVariation",
                Icons.DOWN,
                "DOWN",
                () -> sibling(1).isPresent(),
                () -> sibling(1).ifPresent(this::go));
    }

    void roll(MouseWheelEvent event) {
        for (int i = 0; i < Math.abs(event.getWheelRotation()); i++) {
            if (event.getWheelRotation() < 0) back();
            else forward();
        }
    }

    private boolean inTree() {
        return shownPosition.steps() == 0 && !session.place().node().children().isEmpty();
    }

    private boolean inBestLine() {
        return (bestLineInView.getAsBoolean() || shownPosition.steps() > 0)
                && shownPosition.steps() < shownPosition.line().size();
    }

    private void back() {
        if (shownPosition.steps() > 0) {
            shownPosition.stepTo(shownPosition.steps() - 1);
        } else {
            if (!trail.startsWith(session.place().path()))
                trail = session.place().path();
            session.goTo(session.place().path().parent());
        }
    }

    private void forward() {
        if (inTree()) {
            Place here = session.place();
            Place next = here.children().stream()
                    .filter(child -> trail.startsWith(child.path()))
                    .findFirst()
                    .orElseGet(() -> here.child(0));
            session.goTo(next.path());
        } else if (inBestLine()) {
            shownPosition.stepTo(shownPosition.steps() + 1);
        }
    }

    private void go(Place place) {
        trail = MovePath.ROOT;
        session.goTo(place.path());
        if (shownPosition.steps() > 0) shownPosition.stepTo(0);
    }

    /** The neighbouring alternative at the nearest fork that has one on this side. */
    private Optional<Place> sibling(int offset) {
        for (Place at = session.place(); !at.isRoot(); at = at.parent()) {
            int index = at.index() + offset;
            if (index >= 0 && index < at.parent().node().children().size())
                return Optional.of(at.parent().child(index));
        }
        return Optional.empty();
    }
}
