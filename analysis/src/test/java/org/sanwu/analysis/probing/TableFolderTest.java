package org.sanwu.analysis.probing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.tablebase.Value;

class TableFolderTest {
    /** The example in docs/commands.md. */
    @Test
    void aProgramCanProbeThroughTheSupportedPackagesAlone() {
        Path folder = SmallTables.of(Game.CHENGSAN.rules()).directory();
        Position position = Notation.position("chengsan WW./.../..B/.....W/B.B/W../... w move 0 0");
        try (TableFolder tables = TableFolder.open(folder)) {
            Optional<Value> value = tables.probe(position).known();
            Position end = position.play(tables.bestLine(position).get(0));
            assertThat(value).contains(Value.win(1));
            assertThat(end.result()).contains(Result.WHITE_WINS);
        }
    }
}
