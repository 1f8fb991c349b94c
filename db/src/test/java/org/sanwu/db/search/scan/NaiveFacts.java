package org.sanwu.db.search.scan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Pattern;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.Side;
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
    private final Tablebase tables;
    private final Map<Position, NaiveFacts> reached = new HashMap<>();
    private final Set<String> surveyed = new HashSet<>();
    private final List<Position> line = new ArrayList<>();
    private final List<Position> images = new ArrayList<>();

    public NaiveFacts(Position position, Tablebase tables) {
        this.position = position;
        this.tables = tables;
        value = tables.probe(position).known().orElseThrow();
    }

    /** Later positions are many, so each group of fields waits until one of them is asked for. */
    private void survey(String field) {
        String group = field.contains(".")
                ? field.substring(0, field.indexOf('.'))
                : Set.of("moves", "winning", "drawing", "key").contains(field) ? "moves" : "value";
        if (!surveyed.add(group)) return;
        switch (group) {
            case "own" -> side("own.", sliding(position.turn()));
            case "enemy" -> side("enemy.", sliding(position.turn().other()));
            case "moves" -> moves();
            default -> values();
        }
    }

    private Position sliding(Side side) {
        return position.setup().withPhase(Phase.MOVE).withTurn(side).validate();
    }

    private void values() {
        word("table", Material.of(position));
        word("result", value.outcome());
        if (value.outcome() != Outcome.DRAW) numbers.put("depth", value.plies());
        if (position.phase() == Phase.MOVE) {
            Outcome ifPassed = outcome(sliding(position.turn().other()).setup()).opposite();
            word("zugzwang", ifPassed.compareTo(value.outcome()) > 0);
            word("mutual", value.outcome() == Outcome.LOSS && ifPassed == Outcome.WIN);
        }
        if (position.rules().game() != Game.WUFU) return;
        Setup free = position.setup().withBans(List.of());
        word("unbanned", outcome(free.withRules(Notation.rules("wufu,reform-ban=0"))));
        if (!position.bans().isEmpty()) word("bans", "any");
        if (outcome(free) != value.outcome()) word("bans", "decisive");
    }

    private Outcome outcome(Setup setup) {
        return tables.probe(setup.validate()).known().orElseThrow().outcome();
    }

    private NaiveFacts at(Position later) {
        return reached.computeIfAbsent(later, unused -> new NaiveFacts(later, tables));
    }

    List<Move> bestMoves() {
        return position.legalMoves().stream()
                .filter(move ->
                        tables.probe(position, move).known().orElseThrow().equals(value))
                .toList();
    }

    /** The positions that {@code next}, {@code best} or {@code line} tries. */
    Stream<NaiveFacts> later(String kind) {
        if (!kind.equals("line"))
            return (kind.equals("next") ? position.legalMoves() : bestMoves())
                    .stream().map(move -> at(position.playUnchecked(move)));
        if (line.isEmpty()) {
            line.add(position);
            for (Move move : tables.bestLine(position))
                line.add(line.get(line.size() - 1).playUnchecked(move));
        }
        return line.stream()
                .skip(1)
                .filter(later -> later.turn() == position.turn())
                .map(this::at);
    }

    private boolean allowsTake(Move move) {
        return position.playUnchecked(move).legalMoves().stream()
                .anyMatch(reply -> reply.isSlide() && !reply.takes().isEmpty());
    }

    private void moves() {
        List<Move> moves = position.legalMoves();
        numbers.putAll(Map.of("moves", moves.size(), "winning", 0, "drawing", 0));
        for (Move move : moves) {
            Value worth = tables.probe(position, move).known().orElseThrow();
            if (worth.outcome() == Outcome.WIN) numbers.merge("winning", 1, Integer::sum);
            if (worth.outcome() == Outcome.DRAW) numbers.merge("drawing", 1, Integer::sum);
            if (worth.equals(value)
                    && move.takes().isEmpty()
                    && allowsTake(move)
                    && !moves.stream().allMatch(this::allowsTake)) word("key", "offers");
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
        survey(field);
        return words.getOrDefault(field, Set.of()).contains(word);
    }

    boolean between(String field, int least, int most) {
        survey(field);
        Integer number = numbers.get(field);
        return number != null && least <= number && number <= most;
    }

    int numberOr(String field, int fallback) {
        survey(field);
        return numbers.getOrDefault(field, fallback);
    }

    boolean shows(List<Point> own, List<Point> enemy, List<Point> empty, @Nullable Move key) {
        if (images.isEmpty()) position.board().symmetries().forEach(turn -> images.add(position.transform(turn)));
        return images.stream()
                .anyMatch(image -> own.stream().allMatch(point -> image.at(point) == Stone.of(image.turn()))
                        && enemy.stream()
                                .allMatch(point ->
                                        image.at(point) == Stone.of(image.turn().other()))
                        && empty.stream().allMatch(point -> image.at(point) == Stone.NONE)
                        && (key == null
                                || at(image).bestMoves().stream()
                                        .anyMatch(move -> move.equals(key)
                                                || move.taking(List.of()).equals(key))));
    }
}
