package org.sanwu.puzzles.sets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.endgames.features.Images;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.Mirrors;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.judging.Judges;
import org.sanwu.puzzles.judging.Objection;
import org.sanwu.puzzles.judging.PlainSearch;
import org.sanwu.puzzles.judging.ProvedAnswers;
import org.sanwu.puzzles.judging.Verdict;
import org.sanwu.puzzles.puzzle.Goal;
import org.sanwu.puzzles.puzzle.Level;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.puzzle.Theme;

@ParameterizedClass
@EnumSource(names = {"CHENGSAN", "WUFU"})
class LadderTest {
    private static final int QUICK_SAMPLE = 15;
    private static final Map<Game, List<Chapter>> READ = new EnumMap<>(Game.class);

    private final Game game;
    private final List<Chapter> chapters;
    private final List<Puzzle> puzzles;
    private final PlainSearch plain = new PlainSearch();

    LadderTest(Game game) {
        this.game = game;
        chapters = READ.computeIfAbsent(
                game, unused -> Pgn.read(BuiltIn.ladder(game).pgn()).chapters());
        puzzles = chapters.stream().map(PuzzlePgn::claimed).toList();
    }

    @Test
    void aGameFromTheEmptyBoardReachesEachPuzzle() {
        for (Chapter chapter : chapters) {
            Position at = game.rules().start();
            for (Move move : MovePath.parse(
                            at.board(), chapter.header("Reached").orElse(""))
                    .moves()) at = at.play(move);
            assertThat(at).isEqualTo(chapter.start());
        }
    }

    @Test
    void halfAreOfPlacingAllOfferAChoiceAndNoTwoAreTwins() {
        assertThat(puzzles)
                .hasSizeGreaterThanOrEqualTo(400)
                .extracting(puzzle -> Images.key(puzzle.position()))
                .doesNotHaveDuplicates();
        assertThat(puzzles)
                .filteredOn(puzzle -> puzzle.position().phase() == Phase.PLACE)
                .hasSize(puzzles.size() / 2);
        assertThat(puzzles)
                .allMatch(puzzle -> stems(puzzle.position().legalMoves()).size() >= 4);
    }

    @Test
    void itStartsWithOneMoveOnANearlyEmptyBoardAndBringsTheIdeasInOrder() {
        assertThat(puzzles.subList(0, 20)).allSatisfy(puzzle -> {
            assertThat(puzzle.solution()).hasSize(1);
            assertThat(Integer.bitCount(puzzle.position().setup().vacant())).isGreaterThanOrEqualTo(15);
        });
        List<Theme> mains =
                puzzles.stream().flatMap(puzzle -> puzzle.mainTheme().stream()).toList();
        assertThat(mains.stream().distinct())
                .containsSubsequence(
                        Theme.MAKE_PATTERN,
                        Theme.BLOCK,
                        Theme.DOUBLE_THREAT,
                        Theme.CHOICE_OF_TAKE,
                        game == Game.WUFU ? Theme.TWO_STEP_LIMIT : Theme.OPEN_AND_CLOSE,
                        Theme.SACRIFICE);
        assertThat(mains).contains(game == Game.WUFU ? Theme.OPEN_AND_CLOSE : Theme.ONLY_WIN);
        assertThat(IntStream.range(1, mains.size()).filter(i -> mains.get(i) == mains.get(i - 1)))
                .hasSizeLessThan(mains.size() / 20);
        assertThat(puzzles).extracting(Puzzle::level).contains(Level.values());
    }

    /** The manual says how to prove these answers anew from the tables of the whole game. */
    @Test
    void everyMoveHasAShippedAnswerWhereOnlyTheWholeGameCouldJudge() {
        List<String> wanted = puzzles.stream()
                .filter(LadderTest::needsAnswers)
                .flatMap(puzzle -> puzzle.position().legalMoves().stream().map(move -> puzzle.position() + "\t" + move))
                .toList();
        assertThat(ProvedAnswers.shipped().stream()
                        .filter(row -> row.startsWith(game.toString()))
                        .map(row -> row.replaceFirst("(\t[^\t]*){2}$", "")))
                .containsExactlyElementsOf(wanted);
    }

    @Test
    void aSampleIsProvedAnew() {
        List<Puzzle> shuffled = new ArrayList<>(puzzles);
        Collections.shuffle(shuffled, new Random(1));
        Judge judge = Judges.withTables();
        shuffled.stream()
                .filter(puzzle -> puzzle.goal().moves() < 4)
                .limit(QUICK_SAMPLE)
                .forEach(puzzle -> prove(judge, puzzle));
    }

    @Tag("slow")
    @Test
    void everyPuzzleIsProvedAnew() {
        Judge judge = Judges.withTables();
        puzzles.forEach(puzzle -> prove(judge, puzzle));
    }

    /** By the judge with the tables up to 4v4, and again by a plain search. Each mistake must meet a reply. */
    private void prove(Judge judge, Puzzle puzzle) {
        Position position = puzzle.position();
        Goal goal = puzzle.goal();
        assertThat(Objection.to(judge, position, goal, puzzle.solution()))
                .as(puzzle.id())
                .isEmpty();
        List<Move> keys = new ArrayList<>();
        for (Move move : position.legalMoves()) {
            Verdict verdict = judge.judge(position, goal, move);
            if (verdict.passes()) keys.add(move);
            if (!needsAnswers(puzzle))
                assertThat(verdict.passes()).as("%s: %s", puzzle.id(), move).isEqualTo(meets(position, goal, move));
            if (verdict.isMistake() && position.play(move).result().isEmpty())
                assertThat(verdict.refutation()).as("%s: %s", puzzle.id(), move).isNotEmpty();
        }
        assertThat(stems(keys))
                .as(puzzle.id())
                .isSubsetOf(Mirrors.of(position, puzzle.solution().get(0).taking(List.of())));
    }

    private boolean meets(Position position, Goal goal, Move move) {
        Side side = position.turn();
        Position after = position.play(move);
        int taken = move.takes().size();
        return switch (goal.kind()) {
            case TAKE -> taken > 0;
            case SAFE -> !plain.gains(after, side.other(), 1, goal.moves());
            case GAIN -> plain.gains(after, side, 1 - taken, goal.moves() - 1);
            case WIN_IN -> plain.wins(after, side, goal.moves() - 1);
            case KEEP -> outcome(after).opposite() == outcome(position);
            default -> throw new AssertionError(goal);
        };
    }

    private static Outcome outcome(Position position) {
        return SmallTables.tablebase().probe(position).known().orElseThrow().outcome();
    }

    private static boolean needsAnswers(Puzzle puzzle) {
        return puzzle.goal().equals(Goal.KEEP) && puzzle.position().phase() == Phase.PLACE;
    }

    private static List<Move> stems(List<Move> moves) {
        return moves.stream().map(move -> move.taking(List.of())).distinct().toList();
    }
}
