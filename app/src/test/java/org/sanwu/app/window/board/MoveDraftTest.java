package org.sanwu.app.window.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.MoveFault;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.analysis.values.RatedMove;
import org.sanwu.app.diagram.Hints;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;

class MoveDraftTest {
    /** Every move that some run of clicks completes. */
    private static void explore(MoveDraft draft, Set<MoveDraft> seen, Set<Move> reached) {
        if (!seen.add(draft)) return;
        Optional<Move> move = draft.complete();
        if (move.isPresent()) {
            reached.add(move.get());
            return;
        }
        assertThat(Prompts.of(draft)).isNotBlank();
        if (draft.to() != null)
            assertThat(draft.candidates()).as("a way on from %s", draft).isNotEmpty();
        for (Point point : draft.position().board().points()) {
            try {
                explore(draft.touch(point), seen, reached);
            } catch (FaultException refused) {
                assertThat(refused.fault().reason()).isInstanceOf(MoveFault.class);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void clicksReachExactlyTheLegalMoves(Game game) {
        Random random = new Random(7);
        for (int round = 0; round < 3; round++) {
            Position position = game.rules().start();
            for (int ply = 0; ply < 60 && position.result().isEmpty(); ply++) {
                Set<Move> reached = new HashSet<>();
                explore(MoveDraft.of(position), new HashSet<>(), reached);
                List<Move> legal = position.legalMoves();
                assertThat(reached)
                        .as("%s", position)
                        .isEqualTo(legal.stream().filter(move -> !move.isPass()).collect(Collectors.toSet()));
                position = position.play(legal.get(random.nextInt(legal.size())));
            }
        }
    }

    @Test
    void protectionIsJudgedAnewBeforeEachTake() {
        Position position = Notation.position("wufu ...BB/...BB/WWW../W.W../B.... w place 3 3");
        Function<String, Point> at = name -> Notation.point(position.board(), name);
        MoveDraft placed = MoveDraft.of(position).touch(at.apply("b2"));
        assertThat(placed.complete()).isEmpty();
        assertThatThrownBy(() -> placed.touch(at.apply("e5"))).hasMessageContaining("PROTECTED");
        MoveDraft one = placed.touch(at.apply("a1"));
        assertThat(one.complete()).isEmpty();
        assertThat(one.shown().at(at.apply("a1"))).isEqualTo(Stone.GREY);
        assertThat(one.touch(at.apply("e5")).complete()).contains(Notation.move(position.board(), "b2xa1xe5"));
    }

    @Test
    void labelsEachChoiceWithTheBestValueThatItLeadsTo() {
        Position position = Notation.position("chengsan WW./.../.../...B.W/.../.B./B.. w move 0 0");
        Function<String, Point> at = name -> Notation.point(position.board(), name);
        List<RatedMove> values = SmallTables.noValues().moves(position);
        assertThat(DraftHints.of(MoveDraft.of(position), values).labels())
                .containsEntry(at.apply("g4"), new Hints.Label(Text.of("value.label.win", 1), Tone.WIN))
                .containsEntry(at.apply("a7"), new Hints.Label("?", Tone.UNKNOWN));
        assertThat(DraftHints.of(MoveDraft.of(position).touch(at.apply("g4")), values)
                        .labels())
                .containsOnlyKeys(at.apply("g7"), at.apply("f4"), at.apply("g1"));
    }
}
