package org.sanwu.puzzles.lesson.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.puzzles.judging.Exercise;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.judging.Verdict;
import org.sanwu.puzzles.lesson.Samples;
import org.sanwu.puzzles.lesson.marks.PuzzleChapters;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.sets.BuiltIn;

class OneJudgeTest {
    private static final int SAMPLE = 8;

    /** The question goes through its stored notation, and each side has a service of its own. */
    @ParameterizedTest
    @EnumSource(names = {"CHENGSAN", "WUFU"})
    void aPuzzleAndTheQuestionMadeFromItRuleAlikeOnEveryLegalMove(Game game) {
        List<Puzzle> puzzles = new ArrayList<>(BuiltIn.of(game).set().puzzles());
        puzzles.removeIf(puzzle -> puzzle.goal().moves() > 3);
        Collections.shuffle(puzzles, new Random(12));
        Set<Verdict.Kind> met = new HashSet<>();
        List<Puzzle> ladder = BuiltIn.ladder(game).set().puzzles();
        puzzles.subList(SAMPLE, puzzles.size()).clear();
        for (int rung = 0; rung < ladder.size() / 2; rung += 37) puzzles.add(ladder.get(rung));
        for (Puzzle puzzle : puzzles) {
            Place asked = Pgn.read(Pgn.write(Study.of("", PuzzleChapters.of(puzzle))))
                    .chapters()
                    .get(0)
                    .top();
            AnswerKey key = Samples.key(asked, SmallTables.values());
            Judge judge = new Judge(SmallTables.values());

            assertThat(key.proved()).isTrue();
            for (Move move : puzzle.position().legalMoves()) {
                Verdict verdict = Exercise.of(puzzle).answer(judge, move).verdict();
                assertThat(key.answer(move)).as("%s", puzzle).isEqualTo(verdict);
                met.add(verdict.kind());
            }
        }
        assertThat(met)
                .contains(Verdict.Kind.RIGHT, Verdict.Kind.DRAWS, Verdict.Kind.LOSES)
                .containsAnyOf(Verdict.Kind.SLOWER, Verdict.Kind.NO_WIN_IN_TIME);
    }

    @Test
    void theMirrorImageOfAnAuthorsAnswerIsRight() {
        Place asked = Samples.chapter(Samples.START, "d6 {[%question] [%goal marked]} b4")
                .top()
                .child(0);

        assertThat(Samples.names(Samples.key(asked, SmallTables.noValues()).right()))
                .containsExactly("b4", "f4");
    }
}
