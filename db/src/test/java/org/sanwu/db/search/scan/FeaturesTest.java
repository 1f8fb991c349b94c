package org.sanwu.db.search.scan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.Features;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.endgames.features.FieldTerm;
import org.sanwu.analysis.endgames.features.Narrowing;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.tablebase.Probe;
import org.sanwu.analysis.tablebase.Tablebase;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.search.SolvedTables;

/** The running mill needs five stones, so no small table shows it. */
class FeaturesTest {
    @ParameterizedTest
    @ValueSource(strings = {"chengsan", "morris", "wufu", "chengsan,flying=on"})
    void featuresOfTheStonesAgreeWithTheRulesOnCrowdedBoards(String name) {
        Rules rules = Notation.rules(name);
        Tablebase allDrawn = position -> new Probe.Solved(Value.DRAW);
        Features features = Features.lenient(rules, SolvedTables.STORE, Monitor.NONE);
        Random random = new Random(5);
        List<Point> points = new ArrayList<>(rules.board().points());
        int swings = 0;
        for (int i = 0; i < 400; i++) {
            Collections.shuffle(points, random);
            int own = Board.mask(points.subList(0, 7 + random.nextInt(3)));
            Position position = Setup.endgame(rules, own, Board.mask(points.subList(9, 12 + random.nextInt(7))))
                    .validate();
            NaiveFacts facts = new NaiveFacts(position, allDrawn);
            features.set(position);
            for (Field field : Field.values()) {
                if (field.source() != Field.Source.BOARD && field.source() != Field.Source.ONE_SIDE) continue;
                for (int value : field.type() == Field.Type.NUMBER
                        ? List.of(facts.numberOr(field.toString(), -1))
                        : field.choices(rules)) {
                    boolean expected =
                            field.type() == Field.Type.NUMBER || facts.has(field.toString(), field.write(value));
                    Condition term = FieldTerm.is(field, value);
                    assertThat(term.test(features)).as("%s %s", term, position).isEqualTo(expected);
                    assertThat(Narrowing.byOwnStones(term, rules, own).test(features))
                            .as("%s %s", term, position)
                            .isEqualTo(expected);
                }
            }
            swings += features.get(Field.OWN_SWING);
        }
        assertThat(swings).isGreaterThan(5);
    }
}
