package org.sanwu.app.window.library;

import java.awt.Component;
import java.util.List;
import org.sanwu.analysis.studies.pgn.Problem;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Clipboards;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Icons;

/** Lists what an import left out or had to assume, each with its file, line and column. */
final class ImportReport {
    /** Wrapping more would hold up the window; the button copies them all. */
    private static final int MOST_SHOWN = 500;

    private ImportReport() {}

    static String line(String name, Problem problem) {
        String words = Text.of(
                "shelf.problem",
                name,
                String.valueOf(problem.line()),
                String.valueOf(problem.column()),
                problem.fault());
        return problem.refused() ? Text.of("shelf.refused", words) : Text.of("shelf.warned", words);
    }

    static void show(Component parent, String summary, List<String> lines) {
        String shown = String.join("\n\n", lines.subList(0, Math.min(lines.size(), MOST_SHOWN)));
        if (lines.size() > MOST_SHOWN) shown += "\n\n" + Text.of("shelf.moreProblems", lines.size() - MOST_SHOWN);
        int chosen =
                Dialogs.choose(parent, Icons.INFO, summary, shown, Text.of("shelf.ok"), Text.of("shelf.copyReport"));
        if (chosen == 1) Clipboards.copy(String.join("\n", lines));
    }
}
