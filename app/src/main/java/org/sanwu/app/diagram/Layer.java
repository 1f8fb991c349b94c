package org.sanwu.app.diagram;

/** The parts of a diagram, from the bottom up. */
public enum Layer {
    BOARD,
    /** Such as bands, bans and the trace of the last move. */
    BELOW_STONES,
    STONES,
    /** Such as numbers, marks and the caption. */
    ABOVE_STONES;

    void paint(Easel easel) {
        switch (this) {
            case BOARD -> Wood.paint(easel);
            case BELOW_STONES -> {
                PositionLayer.paintBelow(easel);
                HintLayer.paintBelow(easel);
            }
            case STONES -> PositionLayer.paintStones(easel);
            case ABOVE_STONES -> {
                PositionLayer.paintAbove(easel);
                MarkLayer.paint(easel);
                HintLayer.paintAbove(easel);
                if (easel.diagram().shows(Detail.SIDES)) Strips.paint(easel);
                Caption.paint(easel);
            }
        }
    }
}
