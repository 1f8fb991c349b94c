package org.sanwu.puzzles.judging;

import java.util.Arrays;
import java.util.List;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;

/** Judges for tests. */
public final class Judges {

    private Judges() {}

    public static Judge withTables() {
        return new Judge(SmallTables.values());
    }

    public static Judge withoutTables() {
        return new Judge(SmallTables.noValues());
    }

    public static List<Move> moves(Position position, String line) {
        return Arrays.stream(line.split(" ", -1))
                .map(move -> Notation.move(position.board(), move))
                .toList();
    }
}
