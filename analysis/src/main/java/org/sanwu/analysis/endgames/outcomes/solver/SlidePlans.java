package org.sanwu.analysis.endgames.outcomes.solver;

import java.util.Arrays;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.endgames.numbering.Bits;
import org.sanwu.analysis.endgames.numbering.Occupancies;
import org.sanwu.analysis.work.Crew;

/** The slides out of each slice of a layer. Working one out costs more than applying it, so all sweeps share them. */
final class SlidePlans {
    private static final int MOST_NUMBERS = 1024;

    private final Occupancies occupancies;
    private final int planBytes;
    /**
     * For each slide: the slice after it; the stone's variable there; its variable here; the number of patterns that it
     * can form; and for each the variables of its stones, the sliding one included.
     */
    private final int[][] numbers;

    private final byte[][] renamings;

    SlidePlans(Occupancies occupancies, Crew crew) {
        this.occupancies = occupancies;
        planBytes = Renaming.planBytes(occupancies.stones());
        numbers = new int[occupancies.slices()][];
        renamings = new byte[occupancies.slices()][];
        crew.forEach(occupancies.slices(), Planner::new, Planner::plan);
    }

    private final class Planner {
        final Board board = occupancies.board();
        final Renaming renaming = new Renaming(occupancies.stones());
        final int[] names = new int[occupancies.stones()];
        final int[] written = new int[MOST_NUMBERS];
        final byte[] plans = new byte[MOST_NUMBERS * planBytes];
        int count;

        void plan(int slice) {
            int occupied = occupancies.occupied(slice);
            int slides = 0;
            count = 0;
            for (int rest = occupied; rest != 0; rest &= rest - 1) {
                int from = Integer.numberOfTrailingZeros(rest);
                for (int free = board.neighbours(from) & ~occupied; free != 0; free &= free - 1) {
                    add(occupied, from, Integer.numberOfTrailingZeros(free));
                    renaming.plan(names, plans, planBytes * slides++);
                }
            }
            numbers[slice] = Arrays.copyOf(written, count);
            renamings[slice] = Arrays.copyOf(plans, planBytes * slides);
        }

        void add(int occupied, int from, int to) {
            int after = occupied ^ (1 << from) ^ (1 << to);
            int home = occupancies.home(after);
            int there = occupancies.occupied(Occupancies.slice(home));
            Symmetry symmetry = occupancies.symmetry(home);
            int variable = 0;
            for (int rest = occupied; rest != 0; rest &= rest - 1) {
                int point = Integer.numberOfTrailingZeros(rest);
                names[Variables.of(symmetry, point == from ? to : point, there)] = variable++;
            }
            long patterns = board.formed(after) & board.patternsThrough(to);
            written[count++] = Occupancies.slice(home);
            written[count++] = Variables.of(symmetry, to, there);
            written[count++] = Variables.of(from, occupied);
            written[count++] = Long.bitCount(patterns);
            for (; patterns != 0; patterns &= patterns - 1) {
                written[count++] =
                        Bits.compress(board.pointsOf(Long.lowestOneBit(patterns)) ^ (1 << to) ^ (1 << from), occupied);
            }
        }
    }

    /** Goes through the slides of a slice. One for each thread. */
    final class Cursor {
        private static final int FIXED = 4;

        private final Renaming renaming = new Renaming(occupancies.stones());
        private int[] slides = {};
        private byte[] plans = {};
        private int at;
        private int plan;

        void start(int slice) {
            slides = numbers[slice];
            plans = renamings[slice];
            at = 0;
            plan = 0;
        }

        boolean hasSlide() {
            return at < slides.length;
        }

        void next() {
            at += FIXED + patterns();
            plan += planBytes;
        }

        /** The variable of the stone that slides. */
        int stone() {
            return slides[at + 2];
        }

        /** How many patterns the slide forms under some colouring. */
        int patterns() {
            return slides[at + 3];
        }

        /** Fills the cube, in this slice's variables, with whether the other side does well after the slide. */
        void loadReply(Planes planes, long[] cube) {
            renaming.blend(planes, slides[at], slides[at + 1], plans, plan, cube);
        }

        /** Sets the cube wherever the slide forms a pattern. */
        void markForming(Variables variables, long[] cube) {
            for (int i = 0; i < patterns(); i++) variables.markAlike(cube, slides[at + FIXED + i]);
        }
    }
}
