package org.sanwu.analysis.engine.sparring;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.outcomes.solver.OutcomeSolver;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.service.KnownValues;
import org.sanwu.analysis.work.Monitor;

/** With outcome tables alone, so that no length shows the way. */
class PerfectPlayTest {
    private static final Rules RULES = Game.CHENGSAN.rules();

    @TempDir
    static Path folder;

    private static KnownValues known;

    @BeforeAll
    static void solve() {
        TableStore store = TableStore.open(folder);
        new OutcomeSolver(store).solve(RULES, 8, Monitor.NONE);
        known = KnownValues.of(store);
    }

    @Test
    void makingProgressBeatsTheLongestDefenceWithoutARepetition() {
        TableStore lengths = SmallTables.of(RULES);
        SmallTables.positions(RULES, Outcome.WIN)
                .filter(start -> lengths.probe(start).known().orElseThrow().plies() > 8)
                .limit(6)
                .forEach(start -> {
                    PracticeGame game = PracticeGame.from(start);
                    while (game.result().isEmpty()) {
                        Position at = game.position();
                        game = game.play(
                                at.turn() == start.turn()
                                        ? new Conversion(at, known, Monitor.NONE)
                                                .quickest()
                                                .get(0)
                                        : lengths.moves(at).get(0).move());
                    }
                    assertThat(game.result()).as("%s", start).contains(Result.winFor(start.turn()));
                    assertThat(game.positions()).doesNotHaveDuplicates();
                });
    }

    @Test
    void aTrapKeepsTheDrawAndAResultWithoutALengthSaysSo() {
        SmallTables.positions(RULES, Outcome.DRAW)
                .limit(10)
                .forEach(position -> assertThat(Traps.moves(known, position, Outcome.DRAW))
                        .isNotEmpty()
                        .isEqualTo(Traps.moves(SmallTables.source(RULES), position, Outcome.DRAW)));
        Position won = SmallTables.positions(RULES, Outcome.WIN).findFirst().orElseThrow();

        assertThat(known.lookUp(won)).contains(Proof.of(won, Outcome.WIN));
        assertThat(known.withLengths().lookUp(won)).isEmpty();
    }
}
