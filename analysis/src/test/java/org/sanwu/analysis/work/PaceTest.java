package org.sanwu.analysis.work;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class PaceTest {
    @Test
    void aSlowStartGivesNoEstimate() {
        assertThat(Pace.timeLeft(Duration.ofSeconds(10), 0.005)).isEmpty();
        assertThat(Pace.timeLeft(Duration.ofSeconds(1), 0.5)).isEmpty();
        assertThat(Pace.timeLeft(Duration.ofMinutes(5), 0)).isEmpty();
    }

    @Test
    void enoughWorkOrEnoughTimeGivesOne() {
        assertThat(Pace.timeLeft(Duration.ofSeconds(10), 0.25)).contains(Duration.ofSeconds(30));
        assertThat(Pace.timeLeft(Duration.ofMinutes(1), 0.01)).contains(Duration.ofMinutes(99));
    }
}
