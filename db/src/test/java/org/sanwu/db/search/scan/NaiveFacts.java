package org.sanwu.db.search.scan;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.sanwu.analysis.board.Pattern;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Tablebase;
import org.sanwu.analysis.tablebase.Value;

/** Every field of one position, worked out from the words of the manual with nothing but the public rules. */
public final class NaiveFacts {
    public final Position position;
    public final Value value;
    private final Map<String, Set<String>> words = new HashMap<>();
    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<Position> images;

    public NaiveFacts(Position position, Tablebase tables) {
        this.position = position;
        images = position.board().symmetries().stream().map(position::transform).toList();
        value = tables.probe(position).known().orElseThrow();
        Position passed = position.setup().withTurn(position.turn().other()).validate();
        Outcome ifPassed = tables.probe(passed).known().orElseThrow().outcome().opposite();
        word("table", Material.of(position));
        word("result", value.outcome());
        word("zugzwang", ifPassed.compareTo(value.outcome()) > 0);
        word("mutual", value.outcome() == Outcome.LOSS && ifPassed == Outcome.WIN);
        if (value.outcome() != Outcome.DRAW) numbers.put("depth", value.plies());
        if (position.rules().game() == Game.WUFU) {
            Setup free = position.setup().withBans(List.of()).withRules(Notation.rules("wufu,reform-ban=0"));
            word("unbanned", tables.probe(free.validate()).known().orElseThrow().outcome());
        }
        moves(tables);
        side("own.", position);
        side("enemy.", passed);
    }

    private void moves(Tablebase tables) {
        List<Move> moves = position.legalMoves();
        numbers.putAll(Map.of("moves", moves.size(), "winning", 0, "drawing", 0));
        for (Move move : moves) {
            Value worth = tables.probe(position, move).known().orElseThrow();
            if (worth.outcome() == Outcome.WIN) numbers.merge("winning", 1, Integer::sum);
            if (worth.outcome() == Outcome.DRAW) numbers.merge("drawing", 1, Integer::sum);
            if (worth.outcome() == Outcome.DRAW || !worth.equals(value) || !move.isSlide()) continue;
            word("key", move.takes().isEmpty() ? "quiet" : "take");
            if (position.play(move).legalMoves().stream()
                    .anyMatch(reply -> !reply.takes().isEmpty())) word("key", "sacrifice");
            if (leavesPattern(position, move)) word("key", "opens");
        }
    }

    private void side(String prefix, Position toMove) {
        Stone mine = Stone.of(toMove.turn());
        List<Move> slides = toMove.legalMoves().stream()
                .filter(Move::isSlide)
                .map(move -> move.taking(List.of()))
                .distinct()
                .toList();
        int formed = 0;
        int open = 0;
        for (Pattern pattern : toMove.board().patterns()) {
            List<Stone> others = pattern.points().stream()
                    .map(toMove::at)
                    .filter(stone -> stone != mine)
                    .toList();
            if (others.equals(List.of(Stone.NONE))) open++;
            if (!others.isEmpty()) continue;
            formed++;
            word(
                    prefix + "formed",
                    pattern.kind().name().toLowerCase(Locale.ROOT).replace('_', '-'));
        }
        int stones = toMove.count(toMove.turn());
        numbers.put(prefix + "stones", stones);
        word(prefix + "ahead", stones > toMove.count(toMove.turn().other()));
        numbers.put(prefix + "patterns", formed);
        numbers.put(prefix + "open", open);
        numbers.put(prefix + "threats", (int) slides.stream()
                .flatMap(move -> toMove.formedBy(move).stream())
                .distinct()
                .count());
        numbers.put(prefix + "mobility", slides.size());
        numbers.put(
                prefix + "blocked",
                stones - (int) slides.stream().map(Move::from).distinct().count());
        word(
                prefix + "swing",
                slides.stream()
                        .anyMatch(move -> leavesPattern(toMove, move)
                                && !toMove.formedBy(move).isEmpty()));
    }

    private static boolean leavesPattern(Position position, Move move) {
        return position.formed(position.turn()).stream()
                .anyMatch(pattern -> pattern.points().contains(move.from()));
    }

    private void word(String field, Object word) {
        words.computeIfAbsent(field, key -> new HashSet<>()).add(word.toString());
    }

    boolean has(String field, String word) {
        return words.getOrDefault(field, Set.of()).contains(word);
    }

    boolean between(String field, int least, int most) {
        Integer number = numbers.get(field);
        return number != null && least <= number && number <= most;
    }

    int numberOr(String field, int fallback) {
        return numbers.getOrDefault(field, fallback);
    }

    boolean shows(List<Point> own, List<Point> enemy, List<Point> empty) {
        return images.stream()
                .anyMatch(image -> own.stream().allMatch(point -> image.at(point) == Stone.of(image.turn()))
                        && enemy.stream()
                                .allMatch(point ->
                                        image.at(point) == Stone.of(image.turn().other()))
                        && empty.stream().allMatch(point -> image.at(point) == Stone.NONE));
    }
}
