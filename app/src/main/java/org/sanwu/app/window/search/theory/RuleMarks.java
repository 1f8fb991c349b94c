package org.sanwu.app.window.search.theory;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.packed.BoardTables;
import org.sanwu.analysis.studies.tree.Mark;
import org.sanwu.app.text.Text;
import org.sanwu.db.search.theory.RuleOfThumb;

/** Draws what a rule of thumb counts onto an example, so that a pupil sees its conditions. White is to move. */
final class RuleMarks {
    private RuleMarks() {}

    static List<Mark> on(Position position, RuleOfThumb rule) {
        return rule.terms().stream().flatMap(term -> on(position, term.field())).toList();
    }

    private static Stream<Mark> on(Position position, Field field) {
        Position at = field.isEnemys() ? position.setup().withTurn(Side.BLACK).validate() : position;
        Mark.Colour colour = field.isEnemys() ? Mark.Colour.RED : Mark.Colour.GREEN;
        List<Move> slides = at.legalMoves().stream().filter(Move::isSlide).toList();
        int stones = at.stones(at.turn());
        Board board = at.board();
        return switch (field) {
            case OWN_THREATS, ENEMY_THREATS, OWN_SWING, ENEMY_SWING ->
                slides.stream()
                        .filter(slide -> !slide.takes().isEmpty())
                        .map(slide -> new Mark.Arrow(
                                colour, Objects.requireNonNull(slide.from()), Objects.requireNonNull(slide.to())));
            case OWN_OPEN, ENEMY_OPEN ->
                board.points(BoardTables.of(board).gaps(stones, at.setup().vacant())).stream()
                        .map(point -> new Mark.Ring(colour, point));
            case OWN_BLOCKED, ENEMY_BLOCKED ->
                board.points(stones).stream()
                        .filter(stone -> slides.stream().noneMatch(slide -> stone.equals(slide.from())))
                        .map(stone -> new Mark.Ring(Mark.Colour.BLUE, stone));
            default -> Stream.empty();
        };
    }

    /** What the marks mean; empty if the rule has none. */
    static String legend(RuleOfThumb rule) {
        return rule.terms().stream()
                .map(term -> switch (term.field()) {
                    case OWN_THREATS, ENEMY_THREATS, OWN_SWING, ENEMY_SWING -> Text.of("theory.lesson.arrows");
                    case OWN_OPEN, ENEMY_OPEN -> Text.of("theory.lesson.rings");
                    case OWN_BLOCKED, ENEMY_BLOCKED -> Text.of("theory.lesson.blocked");
                    default -> "";
                })
                .distinct()
                .collect(Collectors.joining(" "))
                .strip();
    }
}
