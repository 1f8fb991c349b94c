package org.sanwu.analysis.engine;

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
@SuppressWarnings("EnumOrdinal") // Rows and columns are in the order of the enums.
final class Weights {
    /** The rows of the table. */
    enum Stage {
        FIRST_PLACEMENT,
        LAST_PLACEMENT,
        MOVING
    }

    static final int MOST_IN_HANDS = 25;
    private static final Map<Game, Weights> TUNED = load();

    private final int[][] byHands = new int[MOST_IN_HANDS + 1][2 * Term.COUNT];

    /** Takes a row for each {@link Stage}. */
    Weights(int[][] rows) {
        byHands[0] = rows[Stage.MOVING.ordinal()].clone();
        int[] first = rows[Stage.FIRST_PLACEMENT.ordinal()];
        int[] last = rows[Stage.LAST_PLACEMENT.ordinal()];
        for (int hands = 1; hands <= MOST_IN_HANDS; hands++) {
            double early = earliness(hands);
            Arrays.setAll(byHands[hands], i -> (int) Math.round(early * first[i] + (1 - early) * last[i]));
        }
    }

    static Weights tuned(Game game) {
        return Objects.requireNonNull(TUNED.get(game));
    }

    /** The share of the first row in the blend. */
    static double earliness(int hands) {
        return (hands - 1.0) / (MOST_IN_HANDS - 1);
    }

    /** The row for this many stones in both hands together. */
    int[] row(int hands) {
        return byHands[hands];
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
                int term = Term.valueOf(cells[1]).ordinal();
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
