package org.sanwu.analysis.values.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sanwu.analysis.engine.search.Analysis;
import org.sanwu.analysis.engine.search.Engine;
import org.sanwu.analysis.engine.search.SearchLimit;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.values.RatedMove;
import org.sanwu.analysis.values.ValueLookup;
import org.sanwu.analysis.work.Monitor;

class AppraisalTest {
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
