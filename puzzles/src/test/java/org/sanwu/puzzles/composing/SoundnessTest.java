package org.sanwu.puzzles.composing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.endgames.features.Images;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.outcomes.solver.OutcomeSolver;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.tablebase.MoveValue;
import org.sanwu.analysis.tablebase.Probe;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.service.KnownValues;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.judging.Judges;
import org.sanwu.puzzles.judging.Verdict;
import org.sanwu.puzzles.puzzle.Goal;

class SoundnessTest {
    private static final String CASE = "chengsan WW./.../..B/.....W/B.B/W../... w move 0 0";

    private static Report report(String position, Goal goal) {
        return new Soundness(Judges.withTables(), Notation.position(position)).report(goal, Report.WHOLE);
    }

    private static List<String> lines(Report report, ReportEntry.Kind kind) {
        return report.findings(kind).stream()
                .map(finding -> MovePath.of(finding.line()).toString())
                .toList();
    }

    @Test
    void theTakesOfTheLastMoveAreOneSolutionAndAnIdleStoneIsSpare() {
        Report report = report(CASE, null);

        assertThat(report.value().flatMap(Proof::value)).contains(Value.win(1));
        assertThat(report.hasFlaw()).isFalse();
        assertThat(lines(report, ReportEntry.Kind.SLOWER_WIN)).contains("b2-d2");
        assertThat(report.spareStones()).extracting(Point::toString).containsExactly("b2");
    }

    @Test
    void aWinWhoseLengthIsNotKnownIsNoShorterWin(@TempDir Path folder) {
        Position atOnce = Notation.position("chengsan WW./..W/W../B....W/B.B/.../... w move 0 0");
        try (TableStore store = TableStore.open(folder)) {
            new OutcomeSolver(store).solve(atOnce.rules(), 8, Monitor.NONE);
            Report report = new Soundness(new Judge(KnownValues.of(store).values(Monitor.NONE)), atOnce)
                    .report(Goal.WIN, Report.WHOLE);

            assertThat(report.findings(ReportEntry.Kind.SECOND_SOLUTION))
                    .anyMatch(dual -> dual.length() == Verdict.SOME_MOVES);
            assertThat(report.findings(ReportEntry.Kind.SHORTER_WIN)).isEmpty();
        }
    }

    @Test
    void aGenerousGoalHasShorterWinsAndSecondSolutions() {
        Report report = report(CASE, Goal.winIn(2));

        assertThat(report.hasFlaw()).isTrue();
        assertThat(lines(report, ReportEntry.Kind.SHORTER_WIN))
                .singleElement()
                .asString()
                .startsWith("g4-g7x");
        assertThat(lines(report, ReportEntry.Kind.SECOND_SOLUTION)).contains("b2-d2");
    }

    @Test
    void everyTryComesWithARefutationAndAFalseGoalWithItsOwn() {
        String fork = "chengsan .../.../..W/....../..B/B.W/WB. b move 0 0";

        assertThat(report(fork, null).findings(ReportEntry.Kind.TRY))
                .isNotEmpty()
                .allMatch(finding -> finding.moves().size() > 1);
        Report tooQuick = report(fork, Goal.winIn(1));
        assertThat(tooQuick.hasFlaw()).isTrue();
        assertThat(tooQuick.puzzle()).isEmpty();
        assertThat(tooQuick.value().flatMap(Proof::value)).contains(Value.win(3));
    }

    /** The tables give, without the report's own code, every place after a longest defence where two moves are quickest. */
    @Test
    void noSecondSolutionOfAnyLongestDefenceIsMissedAndNoneIsMadeUp() {
        int found = 0;
        for (Position start : winsInThree(30)) {
            Report report = new Soundness(Judges.withTables(), start).report(null, Report.WHOLE);
            Set<String> reported = new HashSet<>();
            for (ReportEntry finding : report.findings(ReportEntry.Kind.SECOND_SOLUTION)) {
                Position at = start;
                for (Move move : finding.before()) at = at.play(move);
                assertThat(quickest(at)).contains(finding.moves().get(0));
                reported.add(Images.key(at));
                if (!finding.before().isEmpty()) found++;
            }
            Position afterKey =
                    start.play(report.puzzle().orElseThrow().solution().get(0));
            for (Move defence : quickest(afterKey)) {
                Position at = afterKey.play(defence);
                long answers = quickest(at).stream()
                        .map(move -> Images.key(at.play(move)))
                        .distinct()
                        .count();
                assertThat(reported.contains(Images.key(at))).as("%s", at).isEqualTo(answers > 1);
            }
        }
        assertThat(found).isPositive();
    }

    @Test
    void anotherOrderOfTheSameMovesIsHarmlessAndAnotherPlanIsNot() {
        Report sameLine = report("chengsan ..B/.W./.W./W...../.B./.../.B. w move 0 0", null);
        Report twoPlans = report("chengsan .../.../..B/.W.W../..B/.BW/.W. w move 0 0", null);

        assertThat(Uniqueness.of(Judges.withTables(), sameLine))
                .isEqualTo(new Uniqueness(
                        Report.WHOLE, Report.WHOLE, List.of(), Map.of(Uniqueness.Harmless.MOVE_ORDER, 3)));
        Uniqueness cooked = Uniqueness.of(Judges.withTables(), twoPlans);
        assertThat(cooked.through()).isZero();
        assertThat(cooked.real())
                .extracting(dual -> dual.other().move().toString())
                .startsWith("b4-a4", "d1-g1", "f2-f4");
    }

    @Test
    void theComposerSaysWhereTheStudyEnds() {
        Judge judge = Judges.withTables();
        for (Position start : winsInThree(30)) {
            Report whole = new Soundness(judge, start).report(null, Report.WHOLE);
            Report cut = new Soundness(judge, start).report(null, 1);
            int later = (int)
                    whole.duals().stream().filter(dual -> dual.number() > 1).count();

            assertThat(cut.findings(ReportEntry.Kind.SECOND_SOLUTION))
                    .hasSize(whole.duals().size() - later)
                    .allMatch(entry -> entry.before().isEmpty());
            assertThat(Uniqueness.of(judge, cut).harmless().getOrDefault(Uniqueness.Harmless.AFTER_THE_END, 0))
                    .isEqualTo(later);
        }
    }

    private static List<Position> winsInThree(int count) {
        Random random = new Random(3);
        Rules rules = Game.WUFU.rules();
        return Stream.generate(() -> random.ints(0, rules.board().size())
                        .distinct()
                        .limit(7)
                        .map(point -> 1 << point)
                        .toArray())
                .map(at -> Setup.endgame(rules, at[0] | at[1] | at[2] | at[3], at[4] | at[5] | at[6])
                        .validate())
                .filter(position ->
                        SmallTables.tablebase().probe(position).known().equals(Optional.of(Value.win(5))))
                .limit(count)
                .toList();
    }

    private static List<Move> quickest(Position position) {
        Probe value = SmallTables.tablebase().probe(position);
        return SmallTables.tablebase().moves(position).stream()
                .filter(rated -> rated.probe().equals(value))
                .map(MoveValue::move)
                .toList();
    }

    @Test
    void beyondTheTablesTheValueIsAProofOrNothing() {
        assertThat(report("chengsan WB./WBW/xWB/WB.WBW/BWB/WBW/W.B b place 1 2", null)
                        .value()
                        .flatMap(Proof::value))
                .contains(Value.win(4));
        Report opening = report(Game.MORRIS.rules().start().toString(), null);
        assertThat(opening.value()).isEmpty();
        assertThat(opening.puzzle()).isEmpty();
    }

    @Test
    void aFinishedGameHasItsValueAndNothingElse() {
        Report report = report("chengsan WWW/.../..B/....../B../W../... b move 0 0", null);

        assertThat(report.value().flatMap(Proof::value)).contains(Value.loss(0));
        assertThat(report.findings()).isEmpty();
    }
}
