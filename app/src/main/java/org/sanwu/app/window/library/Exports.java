package org.sanwu.app.window.library;

import java.util.List;
import java.util.function.Supplier;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.records.Sanmill;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.FileChoices;
import org.sanwu.app.window.shell.Workbench;

/** Writes studies to files that the user chooses. A failure leaves any earlier file whole. */
public final class Exports {
    private final FileChoices files;

    public Exports(Workbench workbench) {
        files = workbench.files();
    }

    /** Our own PGN. The studies are fetched in the background. */
    public void pgn(String title, Supplier<List<Study>> studies) {
        files.saveText(
                Text.of("shelf.exportPgn"), StudyDetails.shown(title), "pgn", monitor -> Pgn.write(studies.get()));
    }

    public void sanmillPgn(String title, Chapter chapter) {
        files.saveText(
                Text.of("shelf.exportSanmill"), StudyDetails.shown(title), "pgn", monitor -> Sanmill.pgn(chapter));
    }
}
