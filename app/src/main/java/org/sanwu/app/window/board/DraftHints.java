package org.sanwu.app.window.board;

import java.util.List;
import org.sanwu.analysis.board.Pattern;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.values.RatedMove;
import org.sanwu.app.diagram.Hints;
import org.sanwu.app.text.Tone;

/** What the board points out while a move is entered: where it may go on, and what each choice is worth. */
final class DraftHints {
    private DraftHints() {}

    static Hints of(MoveDraft draft, List<RatedMove> values) {
        Hints hints = Hints.NONE;
        Point from = draft.from();
        if (from != null && draft.to() == null) hints = hints.light(from, Tone.ACCENT);
        for (Pattern pattern : draft.formed()) hints = hints.light(pattern, Tone.ACCENT);
        if (from != null || draft.isTaking()) {
            for (Move move : draft.candidates()) {
                for (Point step : draft.stepsTowards(move)) hints = hints.target(step);
            }
        }
        if (values.stream().allMatch(rated -> rated.worth().isEmpty())) return hints;
        for (RatedMove rated : values.stream().sorted(RatedMove.BEST_FIRST).toList()) {
            for (Point step : draft.stepsTowards(rated.move())) {
                if (!hints.labels().containsKey(step)) hints = hints.value(step, rated.worth());
            }
        }
        return hints;
    }
}
