package org.sanwu.app.window.library;

import java.util.List;
import java.util.function.Supplier;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.records.Sanmill;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.work.AtomicFile;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Jobs;

/** Writes studies to files that the user chooses. A failure leaves any earlier file whole. */
public final class Exports {
    private final Workbench workbench;

    public Exports(Workbench workbench) {
        this.workbench = workbench;
    }

    /** Our own PGN. The studies are fetched in the background. */
    public void pgn(String title, Supplier<List<Study>> studies) {
        write(Text.of("shelf.exportPgn"), title, () -> Pgn.write(studies.get()));
    }

    public void sanmillPgn(String title, Chapter chapter) {
        write(Text.of("shelf.exportSanmill"), title, () -> Sanmill.pgn(chapter));
    }

    private void write(String command, String title, Supplier<String> text) {
        workbench
                .files()
                .save(command, StudyDetails.shown(title) + ".pgn", "pgn")
                .ifPresent(file -> workbench
                        .jobs()
                        .quietly(Jobs.step(monitor -> AtomicFile.write(file, text.get())))
                        .onDone(written -> workbench.status().flash(Text.of("shelf.written", file))));
    }
}
