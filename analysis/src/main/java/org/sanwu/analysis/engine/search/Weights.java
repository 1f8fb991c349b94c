package org.sanwu.analysis.engine.search;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.sanwu.analysis.rules.Game;

/**
 * What each {@link Term} is worth in one game, in hundredths of a stone. A row holds the mover's terms and then the
 * other side's. Placing blends from the first row to the second as the hands empty.
 */
final class Weights {

    static final int MOST_IN_HANDS = 25;
    private static final Map<Game, Weights> TUNED = load();

    private final int[][] ofMover = new int[MOST_IN_HANDS + 1][];
    private final int[][] ofOther = new int[MOST_IN_HANDS + 1][];

    /** Takes the rows for the first placement, for the last, and for moving. */
    Weights(int[][] rows) {
        for (int hands = 0; hands <= MOST_IN_HANDS; hands++) {
            double early = earliness(hands);
            int[] row = rows[2].clone();
            if (hands > 0) Arrays.setAll(row, i -> (int) Math.round(early * rows[0][i] + (1 - early) * rows[1][i]));
            ofMover[hands] = Arrays.copyOfRange(row, 0, Term.COUNT);
            ofOther[hands] = Arrays.copyOfRange(row, Term.COUNT, 2 * Term.COUNT);
        }
    }

    static Weights tuned(Game game) {
        return Objects.requireNonNull(TUNED.get(game));
    }

    /** The share of the first row in the blend. */
    static double earliness(int hands) {
        return (hands - 1.0) / (MOST_IN_HANDS - 1);
    }

    /** With this many stones in both hands together. */
    int[] ofMover(int hands) {
        return ofMover[hands];
    }

    int[] ofOther(int hands) {
        return ofOther[hands];
    }

    private static Map<Game, Weights> load() {
        Map<Game, int[][]> rows = new EnumMap<>(Game.class);
        try (InputStream in = Objects.requireNonNull(Weights.class.getResourceAsStream("weights.tsv"))) {
            for (String line : new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList()) {
                if (line.startsWith("#")) continue;
                String[] cells = line.split("\t", -1);
                int[][] table = rows.computeIfAbsent(Game.valueOf(cells[0]), game -> new int[3][2 * Term.COUNT]);
                int term = Term.valueOf(cells[1]).column();
                for (int i = 0; i < 6; i++) table[i / 2][i % 2 * Term.COUNT + term] = Integer.parseInt(cells[2 + i]);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Map<Game, Weights> tuned = new EnumMap<>(Game.class);
        rows.forEach((game, table) -> tuned.put(game, new Weights(table)));
        return tuned;
    }
}
