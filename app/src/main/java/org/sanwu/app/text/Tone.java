package org.sanwu.app.text;

import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Probe;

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

    public static Tone of(Probe probe) {
        return probe.known().map(value -> of(value.outcome())).orElse(UNKNOWN);
    }
}
