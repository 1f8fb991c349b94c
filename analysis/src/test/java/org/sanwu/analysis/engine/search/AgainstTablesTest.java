package org.sanwu.analysis.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Iterator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Probe;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.analysis.values.Assessment;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.ValueLookup;
import org.sanwu.analysis.work.Monitor;

/** The engine and the exact search, both with the tables switched off, against the solver. */
class AgainstTablesTest {
    private static final int PLIES = 9;
    private static final Material LARGER = new Material(5, 4);

    private final Engine engine = new Engine(ValueLookup.NONE);
    private final WinSearch exact = new WinSearch(ValueLookup.NONE);

    @ParameterizedTest
    @EnumSource(Game.class)
    void provesTheSameValuesAndLengths(Game game) {
        checkDecided(game.rules(), Material.SMALL, game == Game.MORRIS ? 7 : 28);
    }

    @ParameterizedTest
    @EnumSource(Game.class)
    void claimsNothingOfDraws(Game game) {
        checkDrawn(game.rules(), Material.SMALL, game == Game.MORRIS ? 2 : 10);
    }

    @Tag("slow")
    @ParameterizedTest
    @EnumSource(Game.class)
    void provesAThousandValuesAndLengths(Game game) {
        checkDecided(game.rules(), LARGER, 1000);
    }

    @Tag("slow")
    @ParameterizedTest
    @EnumSource(Game.class)
    void claimsNothingOfAThousandDraws(Game game) {
        checkDrawn(game.rules(), LARGER, 1000);
    }

    private void checkDecided(Rules rules, Material largest, int count) {
        TableStore tables = SmallTables.upTo(rules, largest);
        // Left to chance, nearly all would be wins in one.
        int[] ofLength = new int[PLIES + 1];
        Iterator<Position> positions = SmallTables.positions(rules, largest).iterator();
        for (int checked = 0; checked < count; ) {
            Position position = positions.next();
            Value truth = tables.probe(position).known().orElseThrow();
            if (truth.outcome() == Outcome.DRAW
                    || truth.plies() > PLIES
                    || ofLength[truth.plies()]++ >= (count + 6) / 7) continue;
            checked++;
            Analysis analysis = engine.analyse(position, SearchLimit.ofDepth(PLIES), Monitor.NONE);
            assertThat(analysis.assessment()).as("%s", position).isEqualTo(Proof.of(position, truth));
            Position at = position;
            for (Move move : analysis.lines().get(0).moves()) {
                assertThat(tables.probe(at, move))
                        .as("%s in %s", move, position)
                        .isEqualTo(tables.probe(at));
                at = at.play(move);
            }
            Side winner = truth.outcome() == Outcome.WIN
                    ? position.turn()
                    : position.turn().other();
            assertThat(exact.shortest(position, winner, 5, Monitor.NONE)
                            .flatMap(win -> win.seenBy(position.turn()).value()))
                    .as("%s", position)
                    .contains(truth);
        }
        if (count > 100)
            assertThat(Arrays.stream(ofLength, 1, PLIES + 1).min().orElseThrow())
                    .isPositive();
    }

    private void checkDrawn(Rules rules, Material largest, int count) {
        TableStore tables = SmallTables.upTo(rules, largest);
        SmallTables.positions(rules, largest)
                .filter(position -> tables.probe(position).equals(new Probe.Solved(Value.DRAW)))
                .limit(count)
                .forEach(position -> {
                    Analysis analysis = engine.analyse(position, SearchLimit.ofDepth(PLIES), Monitor.NONE);
                    assertThat(analysis.depth()).isEqualTo(PLIES);
                    assertThat(analysis.assessment()).as("%s", position).isInstanceOf(Assessment.Estimate.class);
                    assertThat(exact.shortest(position, position.turn(), 3, Monitor.NONE)
                                    .isPresent())
                            .isFalse();
                });
    }
}
