package org.sanwu.analysis.values.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.engine.search.Analysis;
import org.sanwu.analysis.engine.search.Engine;
import org.sanwu.analysis.engine.search.EngineLine;
import org.sanwu.analysis.engine.search.SearchLimit;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.RatedMove;
import org.sanwu.analysis.values.ValueLookup;
import org.sanwu.analysis.work.Monitor;

class AppraisalTest {
    @Test
    void whatTheExactQuestionProvesIsKnownToEveryView() {
        Position position = Notation.position("chengsan WWW/.../.../....../B.B/.../.B. w move 0 0");
        Values values = SmallTables.noValues();
        assertThat(values.winningLines(position, 1)).isEmpty();
        assertThat(Appraisal.of(position, values.known()).value()).isEmpty();

        List<EngineLine> lines = values.winningLines(position, 3);
        Appraisal shown = Appraisal.of(position, values.known());
        assertThat(shown.value()).contains(Proof.of(position, Value.win(3)));
        assertThat(lines).hasSizeGreaterThanOrEqualTo(5).allSatisfy(line -> {
            assertThat(shown.worth(line.first())).contains(line.assessment());
            assertThat(MovePath.of(line.moves()).end(position).result()).contains(Result.WHITE_WINS);
        });
    }

    @Test
    void afterADeeperSearchItsLinesLeadTheListWithTheirOwnScores() {
        Position position = Notation.position("wufu WWxW./WWBB./WBW../BBBW./.WB.B w place 4 3");
        Engine engine = new Engine(ValueLookup.NONE);
        Appraisal quick = Appraisal.of(
                engine.analyse(position, SearchLimit.ofDepth(1), Integer.MAX_VALUE, Monitor.NONE, each -> {}));
        Analysis deeper = engine.analyse(position, SearchLimit.ofDepth(5), 2, Monitor.NONE, each -> {});
        List<RatedMove> moves = quick.following(deeper).moves();
        assertThat(moves).allMatch(rated -> rated.worth().isPresent());
        assertThat(moves.subList(0, 2))
                .allSatisfy(rated -> assertThat(rated.worth())
                        .contains(deeper.line(rated.move()).orElseThrow().assessment()));
        assertThat(quick.following(deeper).value()).contains(deeper.assessment());
    }
}
