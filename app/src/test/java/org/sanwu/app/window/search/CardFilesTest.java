package org.sanwu.app.window.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.KeyedPosition;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.tablebase.Tablebase;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.index.Occurrence;
import org.sanwu.db.search.query.Scope;
import org.sanwu.db.search.scan.Hit;

class CardFilesTest {
    private static final Position WON = Notation.position("chengsan B../.B./B../....../.../..W/WW. w move 0 0");

    private static final TableStore STORE = SmallTables.STORE;
    private static final KeyedPosition SHOWN =
            new KeyedPosition(WON, WON.board().symmetries().get(0), Optional.empty());

    @Test
    void cellsStayText() {
        Occurrence source = new Occurrence(Scope.STUDIES, "1", "=HYPERLINK(\"x\")", " ＋1", "", null, "好,\n-2", WON);
        assertThat(CardFiles.csv(List.of(
                        new Card(SHOWN, Optional.empty(), source),
                        new Card(SHOWN, Optional.of(Proof.of(WON, Value.win(1))), null))))
                .isEqualTo("\uFEFFposition,table,result,plies,source,place,comment\r\n"
                        + ("\"" + WON + "\",3v3,unknown,,\"'=HYPERLINK(\"\"x\"\")\",\"' ＋1\",\"好,\n-2\"\r\n")
                        + ("\"" + WON + "\",3v3,win,1,,,\r\n"));
    }

    @Test
    void pgnHoldsEachHitWithItsBestLine(@TempDir Path directory) throws IOException {
        Tablebase tables = SmallTables.tablebase();
        Path file = directory.resolve("hits.pgn");
        CardFiles.write(
                file,
                "shape:\"own a1\"",
                List.of(Card.of(
                        new Hit(WON, Proof.of(WON, tables.probe(WON).known().orElseThrow())),
                        Condition.always(),
                        STORE)),
                tables,
                Monitor.NONE);
        Study read = Pgn.read(Files.readString(file));
        assertThat(read.title()).isEqualTo("shape:\"own a1\"");
        assertThat(read.chapters().get(0).start()).isEqualTo(WON);
        assertThat(read.chapters().get(0).top().end().position().result()).contains(Result.WHITE_WINS);
    }
}
