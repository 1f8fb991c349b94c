package org.sanwu.analysis.engine.proving;

import java.util.List;
import org.sanwu.analysis.rules.Rules;

final class Lookahead {
    Lookahead(Rules rules) {}

    List<Integer> likeliestFirst(long at, List<Integer> moves) {
        return moves;
    }
}
