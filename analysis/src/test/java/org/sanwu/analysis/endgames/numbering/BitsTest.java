package org.sanwu.analysis.endgames.numbering;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class BitsTest {
    @Test
    void compressAndExpandMatchABitByBitLoop() {
        Random random = new Random(3);
        for (int i = 0; i < 20_000; i++) {
            int mask = random.nextInt(1 << 25);
            int bits = random.nextInt() & mask;
            int expected = 0;
            for (int point = 24; point >= 0; point--) {
                if (((mask >> point) & 1) != 0) expected = (expected << 1) | ((bits >> point) & 1);
            }
            assertThat(Bits.compress(bits, mask)).isEqualTo(expected);
            assertThat(Bits.expand(expected, mask)).isEqualTo(bits);
        }
    }
}
