package org.sanwu.app.window.study;

import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JScrollPane;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.studies.tree.Annotations;
import org.sanwu.analysis.studies.tree.Node;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.library.StudyDetails;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Jobs;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Clicks;
import org.sanwu.app.window.shell.look.Widgets;

/** What the author has written: the study's title, its chapters, the tree, and the notes on the selected node. */
final class StudyColumn extends JPanel {
    private final Workbench workbench;
    private final StudySession session;
    private final TreeView tree;
    private final NotesPane notes;
    private final JLabel title = Widgets.heading("");
    private final JLabel saved = Widgets.styled(Widgets.label(""), "muted small");
    private final Lane lane;
    private final Lane proving;
    private Runnable factsFound = () -> {};
    private @Nullable Node examined;

    /** What need not be probed again. */
    private TreeFacts known = TreeFacts.none();

    /** After a click here or Escape in a comment, {@code toBoard} hands the keyboard back. */
    StudyColumn(
            Workbench workbench,
            StudySession session,
            Function<Annotations, String> badges,
            Supplier<JPopupMenu> nodeMenu,
            Runnable toBoard) {
        super(new MigLayout("insets 0, gap 0, wrap", "[grow, fill]", "[][][grow, fill][150!, fill]"));
        this.workbench = workbench;
        this.session = session;
        lane = workbench.jobs().latest();
        proving = workbench.jobs().latest();
        tree = new TreeView(session, badges, nodeMenu);
        tree.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (Clicks.isLeft(event)) toBoard.run();
            }
        });
        notes = new NotesPane(session, toBoard);
        saved.setName("saved");
        title.setName("studyTitle");
        session.addListener(change -> refresh());
        workbench.onTablesChanged(() -> {
            known = TreeFacts.none();
            findFacts();
            proveMainLine();
        });
        workbench.solving().onProofs(this::findFacts);
        refresh();
    }

    /** Fills the column, once the commands on chapters exist. */
    void layOut(ChapterCommands commands) {
        JPanel head = Widgets.panel("insets 10 16 8 6, gap 0 2", "[grow, fill][]", "");
        head.add(title, "wmin 0, cell 0 0");
        head.add(saved, "wmin 0, cell 0 1");
        head.add(Widgets.toolbar(commands.details, commands.add), "cell 1 0 1 2");
        JPanel chapters = Widgets.panel("insets 0 8 6 8", "[grow, fill]", "");
        ChapterList list = new ChapterList(session, commands::chapterMenu, commands::rename);
        list.addPropertyChangeListener("visibleRowCount", event -> chapters.revalidate());
        chapters.add(Widgets.scroll(list), "wmin 0, hmin pref");
        JScrollPane moves = tree.scrolled();
        moves.setBorder(Widgets.rule(1, 0, 0, 0));
        add(head, "wmin 0");
        add(chapters, "wmin 0");
        add(moves, "wmin 0, hmin 40");
        add(notes, "wmin 0");
    }

    /** Runs the listener when values and transpositions have arrived. */
    void onFacts(Runnable listener) {
        factsFound = listener;
    }

    TreeView tree() {
        return tree;
    }

    NotesPane notes() {
        return notes;
    }

    void showState(Autosave.State state) {
        saved.setText(Text.describe(state));
        Widgets.tint(saved, state == Autosave.State.FAILED ? Tone.FAULT : null);
    }

    private void refresh() {
        title.setText(StudyDetails.shown(session.study().title()));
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
                    factsFound.run();
                });
    }
}
