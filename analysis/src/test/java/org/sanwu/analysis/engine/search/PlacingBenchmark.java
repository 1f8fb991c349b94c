package org.sanwu.analysis.engine.search;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sanwu.analysis.engine.learning.Sample;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.work.Monitor;

/**
 * How often each engine keeps the result in 0.3 s of CPU time after 9 to 12 placements of Cheng San Qi, where at most a
 * quarter of the moves do. The positions are held out from training, and come from quick games of the
 * {@link ReleasedEngine} in which every fourth move or so is random.
 *
 * <p>Arguments: the released jar, a {@code tables} folder with all outcome tables, how many positions, and a file that
 * keeps them with their good moves, since proving those takes most of the time.
 */
public final class PlacingBenchmark {
    private static final int MILLIS = 300;

    private PlacingBenchmark() {}

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        Contender released = new ReleasedEngine(args[0]);
        Path file = Path.of(args[3]);
        if (!Files.exists(file)) write(file, Integer.parseInt(args[2]), released, new ExactResults(Path.of(args[1])));
        List<String> rows = Files.readAllLines(file);
        int before = 0;
        int now = 0;
        for (String row : rows) {
            String[] cells = row.split("\t", -1);
            Position position = Notation.position(cells[0]);
            List<Move> keeping = Stream.of(cells)
                    .skip(1)
                    .map(move -> Notation.move(position.board(), move))
                    .toList();
            if (keeping.contains(released.choose(List.of(position), MILLIS))) before++;
            if (keeping.contains(Contender.current().choose(List.of(position), MILLIS))) now++;
        }
        System.out.printf("kept of %d: %d by the released engine, %d by this one%n", rows.size(), before, now);
    }

    private static void write(Path file, int count, Contender player, ExactResults exact) throws IOException {
        Random random = new Random(1);
        Set<String> rows = new LinkedHashSet<>();
        while (rows.size() < count) {
            Position position = heldOut(player, 9 + rows.size() % 4, random);
            List<Move> keeping = fewKeeping(position, exact);
            if (keeping.isEmpty()) continue;
            rows.add(position + keeping.stream().map(move -> "\t" + move).collect(Collectors.joining()));
            Files.write(file, rows);
        }
    }

    private static Position heldOut(Contender player, int placements, Random random) {
        while (true) {
            Position at = RandomPositions.wander(Game.CHENGSAN.rules().start(), 3, random);
            for (int placed = 3; placed < placements; placed++) {
                at = random.nextInt(4) == 0
                        ? RandomPositions.wander(at, 1, random)
                        : at.play(player.choose(List.of(at), 1000, Monitor.NONE));
            }
            if (Sample.isHeldOut(PackedPosition.of(at))) return at;
        }
    }

    /** The moves that keep the result if they are at most a quarter, and else none. */
    private static List<Move> fewKeeping(Position position, ExactResults exact) {
        Outcome result = exact.of(position);
        List<Move> legal = position.legalMoves();
        int most = legal.size() / 4;
        List<Move> keeping = legal.stream()
                .filter(move -> exact.of(position, move) == result)
                .limit(most + 1L)
                .toList();
        return keeping.size() <= most ? keeping : List.of();
    }
}
