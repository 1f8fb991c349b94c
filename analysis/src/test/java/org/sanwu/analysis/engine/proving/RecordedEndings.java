package org.sanwu.analysis.engine.proving;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.sanwu.analysis.Vectors;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Outcome;

/**
 * What the outcome tables say of every ending of the late placing vectors, as no test can solve those tables. The file
 * has a line for each such vector, with a letter for each ending. {@code scripts/bench RecordedEndings TABLES} prints it.
 */
public final class RecordedEndings {
    private static final int MOST_LEFT = 6;
    private static final Map<Character, Outcome> LETTERS =
            Map.of('w', Outcome.WIN, 'd', Outcome.DRAW, 'l', Outcome.LOSS);

    private RecordedEndings() {}

    static List<List<String>> vectors() {
        return Vectors.rows("placing").stream()
                .filter(row -> {
                    Position position = Notation.position(row.get(0));
                    return position.hand(Side.WHITE) + position.hand(Side.BLACK) <= MOST_LEFT;
                })
                .toList();
    }

    static Endings read() throws IOException {
        Map<Long, Outcome> outcomes = new HashMap<>();
        try (InputStream in = RecordedEndings.class.getResourceAsStream("/placing-endings.txt")) {
            List<String> lines = new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
            List<List<String>> vectors = vectors();
            for (int row = 0; row < vectors.size(); row++) {
                int column = 0;
                for (long ending : endings(Notation.position(vectors.get(row).get(0)))) {
                    outcomes.put(ending, LETTERS.get(lines.get(row).charAt(column++)));
                }
            }
        }
        return rules -> (own, enemy) -> outcomes.get(key(own, enemy));
    }

    /** All that plain minimax asks the tables for. */
    private static SortedSet<Long> endings(Position position) {
        SortedSet<Long> asked = new TreeSet<>();
        Endings listening = rules -> (own, enemy) -> {
            asked.add(key(own, enemy));
            return null;
        };
        new PlainMinimax(listening, position.rules()).outcome(position);
        return asked;
    }

    private static long key(int own, int enemy) {
        return ((long) own << 32) | enemy;
    }

    public static void main(String[] args) {
        try (TableStore store = TableStore.open(Path.of(args[0]))) {
            for (List<String> row : vectors()) {
                Position position = Notation.position(row.get(0));
                Endings.Reader tables = Endings.of(store).reader(position.rules());
                System.out.println(endings(position).stream()
                        .map(key -> tables.outcome((int) (key >>> 32), key.intValue()))
                        .map(outcome -> outcome.toString().substring(0, 1))
                        .collect(joining()));
            }
        }
    }
}
