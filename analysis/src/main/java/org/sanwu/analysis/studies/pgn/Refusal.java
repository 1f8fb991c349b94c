package org.sanwu.analysis.studies.pgn;

import java.util.List;

/** Ends the reading of one game. It is thrown for every set of rules that is tried and fails, so it has no stack trace. */
public final class Refusal extends RuntimeException {
    private final transient List<Problem> problems;

    public Refusal(List<Problem> problems) {
        super(null, null, false, false);
        this.problems = List.copyOf(problems);
    }

    public List<Problem> problems() {
        return problems;
    }
}
