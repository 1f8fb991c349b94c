package org.sanwu.analysis;

import java.util.List;
import java.util.Random;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.packed.MoveGenerator;
import org.sanwu.analysis.rules.packed.PackedMove;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.TreeBuilder;

/** Seeded games between made-up players, which share openings as real ones do, on boards that are turned at random. */
public final class RandomGames {
    private static final List<String> RESULTS = List.of("1-0", "1-0", "0-1", "0-1", "1/2-1/2", "*");

    private final Random random;
    private final long[] moves = new long[MoveGenerator.MAX_MOVES];

    public RandomGames(long seed) {
        random = new Random(seed);
    }

    /** Each ply is one of the first {@code breadth} moves that are generated, so a small one makes many transpositions. */
    public Chapter game(Position start, int plies, int breadth) {
        Symmetry turn = start.board()
                .symmetries()
                .get(random.nextInt(start.board().symmetries().size()));
        TreeBuilder tree = new TreeBuilder(start.transform(turn));
        PackedPosition at = PackedPosition.of(start);
        for (int ply = 0; ply < plies; ply++) {
            int count = MoveGenerator.generate(at, moves);
            if (count == 0) break;
            long move = moves[random.nextInt(Math.min(count, breadth))];
            tree.play(PackedMove.unpack(start.board(), move).transform(turn));
            at.play(move);
        }
        return Chapter.of("", tree.build())
                .withHeader("White", "Player " + random.nextInt(300))
                .withHeader("Black", "Player " + random.nextInt(300))
                .withHeader("Event", "Match " + random.nextInt(40))
                .withHeader(
                        "Date",
                        "%d.%02d.%02d"
                                .formatted(2000 + random.nextInt(25), 1 + random.nextInt(12), 1 + random.nextInt(28)))
                .withHeader("Result", RESULTS.get(random.nextInt(RESULTS.size())));
    }
}
