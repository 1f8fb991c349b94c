package org.sanwu.app.window.puzzles;

import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javax.swing.Action;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Node;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.app.window.study.StudySession;
import org.sanwu.app.window.study.TreeView;

/** A solution as a tree to click or step through. */
final class SolutionView extends JPanel {
    private final StudySession session;

    /** The listener hears of each move that is selected. */
    SolutionView(Node tree, Consumer<MovePath> listener) {
        super(new MigLayout("insets 6 6 2 6, wrap, fill, gapy 0", "[fill]", "[grow, fill][]"));
        Widgets.styled(this, "card");
        setFocusable(true);
        session = new StudySession(Study.of("", Chapter.of("", tree)));
        session.addListener(change -> listener.accept(session.place().path()));
        Action[] steps = {
            step(
                    Text.of("study.go.start"),
                    Icons.FIRST,
                    "HOME",
                    place -> session.chapter().top()),
            step(Text.of("study.go.back"), Icons.PREVIOUS, "LEFT", Place::parent),
            step(
                    Text.of("study.go.forward"),
                    Icons.NEXT,
                    "RIGHT",
                    place -> place.children().stream().findFirst().orElse(place)),
            step(Text.of("study.go.end"), Icons.LAST, "END", Place::end),
            step(Text.of("study.go.previousVariation"), Icons.UP, "UP", place -> sibling(place, -1)),
            step(Text.of("study.go.nextVariation"), Icons.DOWN, "DOWN", place -> sibling(place, 1))
        };
        Actions.bind(this, steps);
        add(new TreeView(session).scrolled(), "w 0:0, h 0:0");
        add(Widgets.toolbar(steps), "growx 0, center");
    }

    /** The key is bound to this view too, since the tabs around it would take the arrows first. */
    private Action step(String name, Icons icon, String key, UnaryOperator<Place> target) {
        Action action = Actions.of(
                name,
                icon,
                key,
                () -> session.goTo(target.apply(session.place()).path()));
        getInputMap().put(Actions.stroke(key), action);
        return action;
    }

    private static Place sibling(Place place, int offset) {
        int index = place.index() + offset;
        boolean exists = !place.isRoot()
                && index >= 0
                && index < place.parent().node().children().size();
        return exists ? place.parent().child(index) : place;
    }
}
