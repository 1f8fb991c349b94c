package org.sanwu.app.window.puzzles;

import org.sanwu.app.text.Text;
import org.sanwu.puzzles.training.Rating;

/** A pupil's rating as it is shown. */
final class RatingWords {
    private static final int ROUGH_STEP = 50;

    private RatingWords() {}

    /** Only a round figure while it is provisional. */
    static String number(Rating rating) {
        return rating.provisional()
                ? Text.of("trainer.about", Long.toString(ROUGH_STEP * Math.round(rating.value() / ROUGH_STEP)))
                : Integer.toString(rating.rounded());
    }

    static String signed(int gain) {
        return gain == 0 ? "" : (gain > 0 ? "+" : "−") + Math.abs(gain);
    }
}
