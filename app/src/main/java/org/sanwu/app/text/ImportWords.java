package org.sanwu.app.text;

import java.util.stream.Collectors;
import org.sanwu.analysis.studies.pgn.Problem;
import org.sanwu.db.library.Arrivals;

/** What an import says. */
public final class ImportWords {
    private static final int NAMED = 3;

    private ImportWords() {}

    /** Names the studies of a source that the library has already. */
    public static String present(String source, Arrivals arrivals) {
        int count = arrivals.present().size();
        String first = arrivals.present().entrySet().stream()
                .limit(NAMED)
                .map(study -> Text.of("records.presentStudy", study.getKey(), study.getValue()))
                .collect(Collectors.joining(", "));
        return Text.of(
                "records.present",
                source,
                count,
                count > NAMED ? Text.of("records.presentMore", first, count - NAMED) : first);
    }

    /** What an import left out or had to assume, with its file, line and column. */
    public static String problem(String source, Problem problem) {
        String words = Text.of(
                "shelf.problem",
                source,
                String.valueOf(problem.line()),
                String.valueOf(problem.column()),
                problem.fault());
        return problem.refused() ? Text.of("shelf.refused", words) : Text.of("shelf.warned", words);
    }
}
