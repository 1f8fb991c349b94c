package org.sanwu.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class TerminalMonitorTest {
    @Test
    void theShareIsShownBeforeTheTimeLeftIsKnown() {
        assertThat(TerminalMonitor.line("Solving 6v5", 0.02, Duration.ofSeconds(10)))
                .isEqualTo("Solving 6v5  2% done");
        assertThat(TerminalMonitor.line("Solving 6v5", 0.25, Duration.ofSeconds(10)))
                .isEqualTo("Solving 6v5  25% done, about 30 s left");
    }
}
