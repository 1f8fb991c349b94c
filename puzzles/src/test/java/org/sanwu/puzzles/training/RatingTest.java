package org.sanwu.puzzles.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sanwu.puzzles.training.Rating.Encounter;

class RatingTest {
    @Test
    void reproducesTheWorkedExampleOfGlickmansPaper() {
        Rating after = new Rating(1500, 200, 0.06)
                .after(List.of(new Encounter(1400, 30, 1), new Encounter(1550, 100, 0), new Encounter(1700, 300, 0)));

        // The paper rounds its intermediate values to four places, which moves the rating's last digit by one.
        assertThat(after.value()).isCloseTo(1464.06, within(0.01));
        assertThat(after.deviation()).isCloseTo(151.52, within(0.005));
        assertThat(after.volatility()).isCloseTo(0.05999, within(0.00001));
    }

    @Test
    void anUpsetRaisesTheVolatility() {
        Rating after = new Rating(900, 50, 0.06).after(List.of(new Encounter(2400, 50, 1)));

        assertThat(after.value()).isGreaterThan(900);
        assertThat(after.volatility()).isGreaterThan(0.06);
    }

    @Test
    void idlePeriodsWidenTheDeviationUpToThatOfANewPupil() {
        Rating rating = new Rating(1500, 50, 0.06);

        assertThat(rating.idle(0)).isEqualTo(rating);
        assertThat(rating.idle(1).deviation()).isCloseTo(51.07, within(0.01));
        assertThat(rating.idle(100_000)).isEqualTo(new Rating(1500, 350, 0.06));
    }
}
