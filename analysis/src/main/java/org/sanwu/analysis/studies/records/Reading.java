package org.sanwu.analysis.studies.records;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.studies.pgn.Binder;
import org.sanwu.analysis.studies.pgn.Problem;
import org.sanwu.analysis.studies.tree.Study;

/**
 * What came of reading a record.
 *
 * @param studies every game that could be read. Games that name no study make one, without a title.
 * @param problems the games that were refused and the warnings, in the order of the text but for one on its encoding
 * @param question the rules to ask the user to choose from, if a game names none and several fit. Such a game is among
 *     the problems; read the record again with the answer.
 */
public record Reading(List<Study> studies, List<Problem> problems, List<Rules> question) {
    public Reading {
        studies = List.copyOf(studies);
        problems = List.copyOf(problems);
        question = List.copyOf(question);
    }

    static Reading refused(Problem problem) {
        return new Reading(List.of(), List.of(problem), List.of());
    }

    /** All games as the chapters of one study, if there are any. */
    public Optional<Study> study() {
        return studies.isEmpty() ? Optional.empty() : Optional.of(Binder.joined(studies));
    }

    /** Whether every game came in. */
    public boolean isComplete() {
        return problems.stream().noneMatch(Problem::refused);
    }

    /** The same with a problem that comes first, because it may explain the others. */
    Reading after(Problem first) {
        return new Reading(
                studies, Stream.concat(Stream.of(first), problems.stream()).toList(), question);
    }

    /** The same with this title for a study that has none. */
    public Reading titled(String title) {
        return new Reading(
                studies.stream()
                        .map(study -> study.title().isEmpty() ? study.withTitle(title) : study)
                        .toList(),
                problems,
                question);
    }

    /** The same with the file's name, less its ending, for a study that has no title. */
    public Reading titledAfter(Path file) {
        return titled(String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.([A-Za-z]{1,4}|sanmill_puzzles)$", ""));
    }
}
