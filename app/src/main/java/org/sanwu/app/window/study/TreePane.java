package org.sanwu.app.window.study;

import java.awt.BorderLayout;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.studies.tree.Annotations;
import org.sanwu.analysis.studies.tree.Node;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Jobs;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Clicks;

/** The tree of the open chapter with what is known of its moves, and the glyphs. */
final class TreePane extends JPanel {
    private final Workbench workbench;
    private final StudySession session;
    private final TreeView tree;

    private final Lane lane;
    private final Lane proving;
    private final Commands commands;
    private @Nullable Node examined;

    /** What need not be probed again. */
    private TreeFacts known = TreeFacts.none();

    /** After a click here, {@code toBoard} hands the keyboard back.  */
    TreePane(
            Workbench workbench,
            StudySession session,
            Function<Annotations, String> badges,
            Supplier<JPopupMenu> nodeMenu,
            Runnable toBoard,
            Commands commands) {
        super(new BorderLayout());
        this.workbench = workbench;
        this.session = session;
        this.commands = commands;
        lane = workbench.jobs().latest();
        proving = workbench.jobs().latest();
        tree = new TreeView(session, badges, nodeMenu);
        Clicks.onLeft(tree, event -> toBoard.run());
        add(tree.scrolled());
        add(new GlyphBar(session, commands), BorderLayout.SOUTH);
        session.addListener(change -> refresh());
        workbench.onTablesChanged(() -> {
            known = TreeFacts.none();
            findFacts();
            proveMainLine();
        });
        workbench.solving().onProofs(this::findFacts);
        refresh();
    }

    TreeView tree() {
        return tree;
    }

    private void refresh() {

        if (!session.chapter().root().equals(examined)) {
            findFacts();
            proveMainLine();
        }
    }

    /** From the end, where proofs are cheap and serve the earlier ones. */
    private void proveMainLine() {
        Place end = session.chapter().top().end();
        proving.run(Jobs.step(monitor -> {
                    Values values = workbench.folder().values(monitor);
                    for (Place at = end; !at.isRoot(); at = at.parent()) {
                        if (values.known().canSettle(at.position())) values.prove(at.position());
                    }
                }))
                .onFault(toldBesideTheBoard -> {});
    }

    private void findFacts() {
        TreeFacts earlier = known;
        Node root = session.chapter().root();
        examined = root;
        lane.run(monitor -> earlier.update(root, workbench.folder().knownValues(), monitor))
                .onFault(toldBesideTheBoard -> {})
                .onDone(found -> {
                    known = found;
                    tree.setFacts(found);
                    commands.refresh();
                });
    }
}
