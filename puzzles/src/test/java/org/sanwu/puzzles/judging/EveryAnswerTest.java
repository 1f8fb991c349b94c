package org.sanwu.puzzles.judging;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.MoveValue;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.puzzles.judging.Verdict.Kind;
import org.sanwu.puzzles.puzzle.Goal;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.sets.BuiltIn;

/** At every step of sampled puzzles, every legal answer is judged as its true value demands. */
class EveryAnswerTest {
    private final Judge judge = Judges.withTables();
    private final PlainSearch plain = new PlainSearch();
    private final Set<Kind> met = EnumSet.noneOf(Kind.class);

    private static List<Puzzle> sample(Game game, Predicate<Puzzle> wanted, int size) {
        List<Puzzle> puzzles = new ArrayList<>(BuiltIn.of(game).set().puzzles());
        Collections.shuffle(puzzles, new Random(6));
        return puzzles.stream().filter(wanted).limit(size).toList();
    }

    private static boolean inTables(Puzzle puzzle) {
        return SmallTables.tablebase().probe(puzzle.position()).known().isPresent();
    }

    private void atEveryStep(Puzzle puzzle, BiConsumer<Position, Goal> check) {
        for (Exercise at = Exercise.of(puzzle);
                at.left().isPresent();
                at = at.answer(judge, at.hint(judge)).next())
            check.accept(at.position(), at.left().orElseThrow());
    }

    @Test
    void inTheTables() {
        checkInTheTables(3);
    }

    @Test
    @Tag("slow")
    void inMoreOfThem() {
        checkInTheTables(10);
    }

    private void checkInTheTables(int puzzles) {
        for (Game game : Game.values()) {
            for (Puzzle puzzle : sample(game, EveryAnswerTest::inTables, puzzles)) {
                atEveryStep(puzzle, (position, left) -> {
                    for (Goal goal : List.of(left, Goal.WIN, Goal.winIn(2), Goal.winIn(9), Goal.draw(2)))
                        SmallTables.tablebase().moves(position).forEach(move -> checkByTables(position, goal, move));
                });
            }
        }
        assertThat(met).containsExactly(Kind.RIGHT, Kind.RIGHT_BUT_SLOWER, Kind.SLOWER, Kind.DRAWS, Kind.LOSES);
    }

    private void checkByTables(Position position, Goal goal, MoveValue rated) {
        Value value = rated.probe().known().orElseThrow();
        Value best = SmallTables.tablebase().probe(position).known().orElseThrow();
        Kind expected;
        if (value.outcome() == Outcome.LOSS) expected = Kind.LOSES;
        else if (goal.isDraw()) expected = Kind.RIGHT;
        else if (value.outcome() == Outcome.DRAW) expected = Kind.DRAWS;
        else if (!goal.equals(Goal.WIN) && value.moves() > goal.moves()) expected = Kind.SLOWER;
        else expected = value.equals(best) ? Kind.RIGHT : Kind.RIGHT_BUT_SLOWER;

        Verdict verdict = judge.judge(position, goal, rated.move());
        met.add(verdict.kind());
        assertThat(verdict.kind()).as("%s, %s: %s", position, goal, rated).isEqualTo(expected);
        assertThat(judge.meets(position, goal, rated.move())).isEqualTo(verdict.passes());
        if (!verdict.isMistake()) return;
        Position end = position;
        for (Move move : verdict.line()) end = end.play(move);
        assertThat(verdict.refutation()).isNotEmpty();
        assertThat(judge.values().inTables(end).orElseThrow().outcomeFor(position.turn()))
                .isEqualTo(value.outcome());
    }

    @Test
    void beyondTheTables() {
        Judge blind = Judges.withoutTables();
        for (Game game : Game.values()) {
            for (Puzzle puzzle :
                    sample(game, each -> !inTables(each) && each.goal().moves() <= 3, 4)) {
                atEveryStep(
                        puzzle,
                        (position, goal) -> position.legalMoves()
                                .forEach(move -> checkBySearch(position, goal, blind.judge(position, goal, move))));
            }
        }
        assertThat(met).contains(Kind.RIGHT, Kind.SLOWER, Kind.NO_WIN_IN_TIME);
    }

    private void checkBySearch(Position position, Goal goal, Verdict verdict) {
        Side pupil = position.turn();
        Position after = position.play(verdict.move());
        met.add(verdict.kind());
        assertThat(verdict.passes())
                .as("%s, %s: %s", position, goal, verdict)
                .isEqualTo(plain.wins(after, pupil, goal.moves() - 1));
        if (verdict.kind() == Kind.DRAWS) assertThat(after.result()).isPresent();
        if (verdict.kind() == Kind.LOSES && verdict.moves() <= 4)
            assertThat(plain.wins(after, pupil.other(), verdict.moves())).isTrue();
        if (verdict.kind() == Kind.SLOWER && verdict.moves() <= 4)
            assertThat(plain.wins(after, pupil, verdict.moves() - 1)).isTrue();
        if (verdict.kind() != Kind.NO_WIN_IN_TIME) return;
        Position end = position;
        int left = goal.moves();
        for (Move move : verdict.line()) {
            if (end.turn() == pupil) left--;
            end = end.play(move);
        }
        assertThat(plain.wins(end, pupil, Math.max(0, left)))
                .as("after the refutation %s", verdict)
                .isFalse();
    }
}
