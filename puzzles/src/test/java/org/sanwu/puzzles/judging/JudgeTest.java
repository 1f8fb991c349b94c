package org.sanwu.puzzles.judging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.endgames.files.TableId;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.values.service.KnownValues;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.puzzles.grading.Grader;
import org.sanwu.puzzles.judging.Verdict.Kind;
import org.sanwu.puzzles.puzzle.Goal;
import org.sanwu.puzzles.puzzle.PuzzleFault;

class JudgeTest {
    private static final Position CASE = Notation.position("chengsan WW./.../..B/.....W/B.B/W../... w move 0 0");

    private final Judge judge = Judges.withTables();

    private Verdict verdict(Judge by, Goal goal, String move) {
        return by.judge(CASE, goal, Notation.move(CASE.board(), move));
    }

    @Test
    void everyWinningMovePassesAPlainWin() {
        for (String take : List.of("c3", "e3", "e5"))
            assertThat(verdict(judge, Goal.WIN, "g4-g7x" + take).kind()).isEqualTo(Kind.RIGHT);
        Verdict slower = verdict(judge, Goal.WIN, "b2-d2");
        assertThat(slower.passes()).isTrue();
        assertThat(slower.kind()).isEqualTo(Kind.RIGHT_BUT_SLOWER);
    }

    @Test
    void aSlowerWinMissesAWinInOneButIsNoMistake() {
        for (Judge by : List.of(judge, Judges.withoutTables())) {
            Verdict slower = verdict(by, Goal.winIn(1), "b2-d2");
            assertThat(slower.kind()).isEqualTo(Kind.SLOWER);
            assertThat(slower.passes()).isFalse();
            assertThat(slower.isMistake()).isFalse();
        }
    }

    @Test
    void aTypedMoveIsTheSameInAnySpelling() {
        assertThat(verdict(judge, Goal.WIN, "G4-G7 xc3")).isEqualTo(verdict(judge, Goal.WIN, "g4-g7xc3"));
    }

    @Test
    void aMoveIsNotJudgedBeforeItsTakeIsChosen() {
        assertThatThrownBy(() -> verdict(judge, Goal.WIN, "g4-g7")).hasMessageContaining("TAKE_MISSING");
    }

    @Test
    void withoutAProofThereIsNoVerdict() {
        Position start = Game.WUFU.rules().start();
        for (Goal goal : List.of(Goal.WIN, Goal.draw(3), Goal.KEEP))
            assertThatThrownBy(() -> Judges.withoutTables()
                            .judge(start, goal, start.legalMoves().get(0)))
                    .hasMessageContaining("NEEDS_TABLE");
    }

    @Test
    void theSecondOfTwoTurnsInARowCountsAsAMove() {
        Position position = Notation.position("chengsan BB./.../..W/....../W.W/.../... b place 0 1");

        Verdict verdict = judge.judge(position, Goal.winIn(2), Notation.move(position.board(), "g4"));
        Exercise.Turn turn =
                Exercise.of(Grader.grade(judge, position, Goal.winIn(2))).answer(judge, verdict.move());

        assertThat(verdict.moves()).isEqualTo(2);
        assertThat(turn.reply()).isEmpty();
        assertThat(turn.next().left()).contains(Goal.winIn(1));
    }

    @Test
    void aDamagedTableIsAnErrorAndNeverAVerdict(@TempDir Path tables) throws IOException {
        SmallTables.copyTo(tables);
        for (Material table : List.of(new Material(3, 3), new Material(3, 4), new Material(4, 3), Material.SMALL)) {
            Files.writeString(new TableId(CASE.rules(), table).file(tables), "damaged");
        }
        Judge blind = new Judge(KnownValues.of(TableStore.open(tables)).values(Monitor.NONE));

        assertThatThrownBy(() -> verdict(blind, Goal.winIn(2), "b2-d2")).hasMessageContaining("DAMAGED");
    }

    @Test
    void aFalseClaimIsRefutedAndATrueOneStands() {
        Position lost = CASE.play(Notation.move(CASE.board(), "b2-d2"));

        assertThat(Objection.to(judge, CASE, Goal.winIn(1), Judges.moves(CASE, "g4-g7xc3")))
                .isEmpty();
        Objection.Refuted goal = (Objection.Refuted)
                Objection.to(judge, lost, Goal.WIN, List.of()).orElseThrow();
        assertThat(goal.goalFails()).isTrue();
        assertThat(goal.verdict().kind()).isEqualTo(Kind.LOSES);
        assertThat(goal.verdict().refutation()).isNotEmpty();
        Objection.Refuted line =
                (Objection.Refuted) Objection.to(judge, CASE, Goal.winIn(1), Judges.moves(CASE, "b2-d2"))
                        .orElseThrow();
        assertThat(line.goalFails()).isFalse();
        assertThat(Objection.to(judge, Game.MORRIS.rules().start(), Goal.WIN, List.of()))
                .contains(new Objection.Unproved(PuzzleFault.NEEDS_TABLE.with()));
    }
}
