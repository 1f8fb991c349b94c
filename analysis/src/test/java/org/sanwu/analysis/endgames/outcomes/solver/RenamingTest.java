package org.sanwu.analysis.endgames.outcomes.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.endgames.numbering.Occupancies;
import org.sanwu.analysis.endgames.outcomes.Colourings;

/** Small layers never reach the code for long cubes, so it is compared here with renaming one colouring at a time. */
class RenamingTest {
    @ParameterizedTest
    @ValueSource(ints = {6, 7, 8, 9, 12, 14})
    void aBlendIsRenamedAsSingleColouringsAre(int stones) {
        Random random = new Random(stones);
        int words = Colourings.words(stones);
        Planes planes = new Planes(
                Occupancies.of(Board.RINGS, stones), random.longs(4L * words).toArray());
        Renaming renaming = new Renaming(stones);
        for (int round = 0; round < 30; round++) {
            List<Integer> order =
                    new ArrayList<>(IntStream.range(0, stones).boxed().toList());
            // Slides often leave the first variables where they are.
            Collections.shuffle(order.subList(round % 2 * random.nextInt(stones), stones), random);
            int[] names = order.stream().mapToInt(name -> name).toArray();
            int stone = random.nextInt(stones);
            long[] expected = new long[words];
            for (int colouring = 0; colouring < 1 << stones; colouring++) {
                int renamed = 0;
                for (int v = 0; v < stones; v++) renamed |= ((colouring >> v) & 1) << names[v];
                long word = planes.bits[planes.word(1, 1 - ((colouring >> stone) & 1), colouring)];
                expected[renamed / Long.SIZE] |= ((word >>> colouring) & 1) << renamed;
            }
            byte[] plan = new byte[Renaming.planBytes(stones)];
            long[] cube = new long[words];
            renaming.plan(names, plan, 0);
            renaming.blend(planes, 1, stone, plan, 0, cube);
            assertThat(cube).as("%s by %d", order, stone).isEqualTo(expected);
        }
    }
}
