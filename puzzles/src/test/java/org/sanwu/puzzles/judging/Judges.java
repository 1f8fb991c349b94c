package org.sanwu.puzzles.judging;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.solver.Solver;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.tablebase.Tablebase;
import org.sanwu.analysis.work.Monitor;

/** Judges for tests. */
public final class Judges {
    /** Every table up to 4v4. */
    public static final Tablebase TABLES =
            new Solver(TableStore.open(Path.of(System.getProperty("sanwu.test.tables")))).onDemand(Monitor.NONE);

    private Judges() {}

    public static Judge withTables() {
        return new Judge(TABLES, Monitor.NONE);
    }

    public static Judge withoutTables() {
        return new Judge(Tablebase.NONE, Monitor.NONE);
    }

    public static List<Move> moves(Position position, String line) {
        return Arrays.stream(line.split(" ", -1))
                .map(move -> Notation.move(position.board(), move))
                .toList();
    }
}
