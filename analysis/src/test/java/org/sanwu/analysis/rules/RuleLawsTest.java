package org.sanwu.analysis.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.notation.Notation;

/** Laws over random games. */
class RuleLawsTest {
    static Stream<Rules> rules() {
        return Stream.of(
                        "chengsan",
                        "chengsan,flying=on,grey=off",
                        "morris",
                        "morris,grey=on,stones=12",
                        "wufu",
                        "wufu,reform-ban=1")
                .map(Notation::rules);
    }

    private static List<Position> games(Rules rules, Random random) {
        List<Position> positions = new ArrayList<>();
        for (int game = 0; game < 6; game++) {
            Position at = rules.start();
            for (int ply = 0; ply < 120 && at.result().isEmpty(); ply++) {
                List<Move> moves = at.legalMoves();
                at = at.play(moves.get(random.nextInt(moves.size())));
                positions.add(at);
            }
        }
        return positions;
    }

    @ParameterizedTest
    @MethodSource("rules")
    void theCheckerAndTheGeneratorAgree(Rules rules) {
        Random random = new Random(1);
        List<Point> points = rules.board().points();
        Supplier<Point> any = () -> points.get(random.nextInt(points.size()));
        for (Position at : games(rules, random)) {
            List<Move> legal = at.legalMoves();
            assertThat(legal.isEmpty()).isEqualTo(at.result().isPresent());
            List<Move> tries = new ArrayList<>(List.of(Move.PASS, Move.take(any.get()), Move.place(any.get())));
            for (Move move : legal) {
                tries.add(move);
                tries.add(move.taking(
                        move.takes().stream().map(stone -> any.get()).toList()));
                tries.add(move.taking(move.takes().isEmpty() ? List.of(any.get()) : List.of()));
                tries.add(new Move(move.from(), any.get(), move.takes()));
            }
            for (Move move : tries)
                assertThat(at.isLegal(move)).as("%s in %s", move, at).isEqualTo(legal.contains(move));
        }
    }

    @ParameterizedTest
    @MethodSource("rules")
    void playCommutesWithSymmetryAndTheNotationReadsBack(Rules rules) {
        Random random = new Random(2);
        List<Symmetry> symmetries = rules.board().symmetries();
        for (Position at : games(rules, random)) {
            assertThat(Notation.position(at.toString().toUpperCase(Locale.ROOT)))
                    .isEqualTo(at);
            Symmetry symmetry = symmetries.get(random.nextInt(symmetries.size()));
            Position turned = at.transform(symmetry);
            assertThat(turned.transform(rules.board().inverse(symmetry))).isEqualTo(at);
            assertThat(turned.legalMoves()).hasSameSizeAs(at.legalMoves());
            for (Move move : at.legalMoves().stream().limit(3).toList()) {
                assertThat(Notation.move(at.board(), move.toString())).isEqualTo(move);
                assertThat(turned.play(move.transform(symmetry)))
                        .isEqualTo(at.play(move).transform(symmetry));
            }
        }
    }
}
