package org.sanwu.app.text;

import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.Assessment;
import org.sanwu.analysis.values.Proof;

/** What a computed hint means. Each style, and each theme of the window, has a colour for it. */
public enum Tone {
    WIN,
    DRAW,
    LOSS,
    UNKNOWN,
    ACCENT,
    FAULT;

    public static Tone of(Outcome outcome) {
        return switch (outcome) {
            case WIN -> WIN;
            case DRAW -> DRAW;
            case LOSS -> LOSS;
        };
    }

    /** An estimate has none of the three results' colours. */
    public static Tone of(Assessment assessment) {
        return assessment instanceof Proof proof ? of(proof.outcome()) : UNKNOWN;
    }
}
