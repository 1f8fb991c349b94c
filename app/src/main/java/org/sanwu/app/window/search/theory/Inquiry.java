package org.sanwu.app.window.search.theory;

import java.awt.BorderLayout;
import java.util.function.Function;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.tablebase.TableFault;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.db.search.query.Scope;
import org.sanwu.db.search.query.SearchQuery;
import org.sanwu.db.search.scan.TableSearch;

/** One question about all hits of the latest search. It is answered in the background when its tab comes into view. */
abstract class Inquiry<T> extends JPanel {
    final Workbench workbench;
    private final Lane working;
    private @Nullable Asked asked;
    private boolean stale;

    /** A search as the user asked for it. */
    record Asked(SearchQuery query, Scope scope) {}

    Inquiry(Workbench workbench) {
        super(new BorderLayout());
        this.workbench = workbench;
        working = workbench.jobs().latest();
        setOpaque(false);
        addHierarchyListener(event -> answerIfDue());
    }

    /** The work, which runs off the event thread. */
    abstract Function<Monitor, T> work(Asked search);

    abstract JComponent view(Asked search, T answer);

    /** Whether it can be asked of the library too. */
    boolean coversLibrary() {
        return false;
    }

    void follow(@Nullable Asked search) {
        asked = search;
        askAgain();
    }

    final void askAgain() {
        working.cancel();
        stale = true;
        answerIfDue();
    }

    /** Refuses a search that would leave out a table which the query names. */
    final TableSearch prepare(Asked search, Monitor monitor, Field... alsoRead) {
        TableSearch prepared = TableSearch.prepare(workbench.folder().tables(), search.query(), monitor, alsoRead);
        prepared.coverage().blocker().ifPresent(gap -> {
            throw TableFault.NOT_SOLVED.exception(gap.rules(), gap.table());
        });
        return prepared;
    }

    private void answerIfDue() {
        Asked search = asked;
        if (!stale || search == null || !isShowing()) return;
        stale = false;
        if (search.scope() != Scope.TABLES && !coversLibrary()) {
            show(Widgets.emptyPane(Icons.TABLES, Text.of("theory.tablesOnly"), Text.of("theory.tablesOnlyAdvice")));
            return;
        }
        JProgressBar progress = new JProgressBar(0, 1000);
        JPanel waiting = Widgets.panel("insets 16, wrap, align center 45%, gapy 10", "[center]", "");
        waiting.add(Widgets.muted(Text.of("theory.working")));
        waiting.add(progress, "w 220!");
        waiting.add(new JButton(Actions.of(Text.of("search.stop"), this::stop)));
        show(waiting);
        working.run(Text.of("theory.working"), work(search))
                .onProgress(job -> progress.setValue((int) (1000 * job.share().orElse(0))))
                .onCancel(() -> {
                    if (waiting.getParent() != null) stop();
                })
                .onFault(
                        fault -> show(Widgets.emptyPane(Icons.WARNING, Text.of("search.failed"), Text.describe(fault))))
                .onDone(answer -> show(view(search, answer)));
    }

    private void stop() {
        working.cancel();
        show(Widgets.emptyPane(
                Icons.STOP,
                Text.of("theory.stopped"),
                Text.of("theory.stoppedAdvice"),
                Actions.of(Text.of("theory.again"), this::askAgain)));
    }

    private void show(JComponent content) {
        Widgets.showOnly(this, content);
    }
}
