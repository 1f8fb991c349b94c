package org.sanwu.app.window.study;

import java.awt.event.MouseWheelEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.KeyStroke;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Icons;

/** Steps through the tree, and on from the end of a line into the best line. */
final class Navigation {
    final Action start;
    final Action back;
    final Action forward;
    final Action end;
    final Action previousVariation;
    final Action nextVariation;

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
        start = commands.when(
                pastStart,
                Text.of("study.go.start"),
                Icons.FIRST,
                "HOME",
                () -> go(session.chapter().top()));
        back = commands.when(pastStart, Text.of("study.go.back"), Icons.PREVIOUS, "LEFT", this::back);
        forward = commands.when(
                () -> inTree() || inBestLine(), Text.of("study.go.forward"), Icons.NEXT, "RIGHT", this::forward);
        end = commands.when(
                this::inTree,
                Text.of("study.go.end"),
                Icons.LAST,
                "END",
                () -> go(session.place().end()));
        previousVariation = commands.when(
                () -> sibling(-1).isPresent(),
                Text.of("study.go.previousVariation"),
                Icons.UP,
                "UP",
                () -> sibling(-1).ifPresent(this::go));
        nextVariation = commands.when(
                () -> sibling(1).isPresent(),
                Text.of("study.go.nextVariation"),
                Icons.DOWN,
                "DOWN",
                () -> sibling(1).ifPresent(this::go));
    }

    List<Action> all() {
        return List.of(start, back, forward, end, previousVariation, nextVariation);
    }

    /** Makes the keys work on a component, ahead of any pane around it that has its own use for arrows. */
    void bindKeys(JComponent component) {
        for (Action action : all()) {
            component.getInputMap().put((KeyStroke) action.getValue(Action.ACCELERATOR_KEY), action);
            component.getActionMap().put(action, action);
        }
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
