package org.sanwu.app.publish.formats.pdf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class PageFitTest {
    private static final double ROOM = 260;

    /** Rows whose diagrams are 50 mm high, with so much text below them. */
    private static List<PageFit.Piece> rows(int count, double text) {
        return Collections.nCopies(count, scale -> 50 * scale + text);
    }

    @Test
    void diagramsShrinkToTakeInARowThatJustMissesThePage() {
        assertThat(PageFit.of(rows(6, 40), ROOM)).hasSize(2).allSatisfy(page -> {
            assertThat(page.end() - page.first()).isEqualTo(3);
            assertThat(3 * (50 * page.scale() + 40)).isBetween(ROOM - 3, ROOM);
        });
    }

    @Test
    void diagramsGrowToFillAPageButNotTheLast() {
        List<PageFit.Page> pages = PageFit.of(rows(4, 32), ROOM);
        assertThat(pages).map(PageFit.Page::end).containsExactly(3, 4);
        assertThat(pages.get(0).scale()).isGreaterThan(1.05);
        assertThat(pages.get(1).scale()).isCloseTo(1, within(0.001));
    }

    @Test
    void aPieceThatFitsNoPageGetsOneOfItsOwn() {
        assertThat(PageFit.of(rows(2, 400), ROOM)).map(PageFit.Page::end).containsExactly(1, 2);
    }
}
