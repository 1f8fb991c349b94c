package org.sanwu.db.search.scan;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;

/** Writes queries over every field, each with its meaning as a plain predicate. */
public final class RandomQueries {
    /** The binding is 0 for a term, 1 for AND and 2 for OR. */
    public record Asked(String text, Predicate<NaiveFacts> meaning, int binding) {
        String within(int loosest) {
            return binding > loosest ? "(" + text + ")" : text;
        }
    }

    private static final List<String> LATER = List.of("next", "best", "line");
    private static final List<String> PLAIN = List.of("result", "depth", "table");

    private final Random random;
    private final List<NaiveFacts> examples;
    private final Map<String, List<String>> named = new TreeMap<>();
    private final List<String> fields = new ArrayList<>(List.of("shape"));
    private final List<String> numbers = new ArrayList<>(List.of("depth", "moves", "winning", "drawing"));

    /** The names of next, best and line around the term that is being written. */
    private final Deque<String> ahead = new ArrayDeque<>();

    /** Numbers and shapes are taken from the examples, so that terms often match. */
    public RandomQueries(Random random, List<NaiveFacts> examples) {
        this.random = random;
        this.examples = examples;
        boolean wufu = examples.get(0).position.rules().game() == Game.WUFU;
        List<String> flags = List.of("true", "false");
        named.put("table", List.of("3v3", "3v4", "4v3", "4v4"));
        named.put("result", List.of("win", "loss", "draw"));

        if (wufu) named.put("unbanned", List.of("win", "loss", "draw"));
        named.put("key", List.of("quiet", "take", "sacrifice", "opens", "offers"));
        named.put("zugzwang", flags);
        named.put("mutual", flags);
        for (String side : List.of("own.", "enemy.")) {
            named.put(side + "swing", flags);
            named.put(side + "ahead", flags);
            named.put(
                    side + "formed",
                    wufu
                            ? List.of("square", "three-diagonal", "four-diagonal", "five-line", "long-diagonal")
                            : List.of("line"));
            for (String name : List.of("stones", "patterns", "threats", "open", "mobility", "blocked"))
                numbers.add(side + name);
        }
        fields.addAll(numbers);
        fields.addAll(named.keySet());
    }

    /** Each named value and a term of every other field on its own, then so many combinations. */
    public List<Asked> batch(int combinations) {
        List<Asked> batch = new ArrayList<>();
        for (String field : fields) {
            if (named.containsKey(field)) named.get(field).forEach(word -> batch.add(named(field, word)));
            else batch.add(term(field));
        }
        for (int i = 0; i < combinations; i++) batch.add(tree(3));
        return batch;
    }

    /**
     * Each term about play on its own and inside each of next, best and line, then so many combinations with all terms.
     * Their naive meanings are slow, so the examples should be few.
     */
    public List<Asked> aboutPlay(int combinations) {
        List<String> play = new ArrayList<>(List.of("keyed shape", "comparison", "key", "next", "best", "line"));
        if (named.containsKey("unbanned")) {
            named.put("bans", List.of("any", "decisive"));
            play.add("bans");
        }
        fields.addAll(play);
        List<Asked> batch = new ArrayList<>();
        for (String field : play) {
            if (field.equals("bans")) named.get(field).forEach(word -> batch.add(named(field, word)));
            else batch.add(field.equals("key") ? named(field, "offers") : term(field));
            for (String kind : LATER)
                batch.add(later(kind, () -> field.equals("key") ? named(field, "offers") : term(field)));
        }
        for (int i = 0; i < combinations; i++) batch.add(tree(2));
        return batch;
    }

    private Asked tree(int depth) {
        int choice = depth == 0 ? 0 : random.nextInt(6);
        if (choice == 0) return term(pick(fields));
        Asked left = tree(depth - 1);
        if (choice == 1)
            return new Asked(
                    pick(List.of("NOT ", "-", "!")) + left.within(0),
                    left.meaning().negate(),
                    0);
        Asked right = tree(depth - 1);
        return choice < 4
                ? new Asked(
                        left.within(1) + pick(List.of(" ", " AND ", " && ", " +")) + right.within(1),
                        left.meaning().and(right.meaning()),
                        1)
                : new Asked(
                        left.text() + pick(List.of(" OR ", " || ")) + right.text(),
                        left.meaning().or(right.meaning()),
                        2);
    }

    private Asked later(String kind, Supplier<Asked> query) {
        ahead.push(kind);
        Asked inside = query.get();
        ahead.pop();
        return new Asked(
                kind + ":(" + inside.text() + ")", facts -> facts.later(kind).anyMatch(inside.meaning()), 0);
    }

    private Asked comparison() {
        String left = pick(numbers);
        String right = pick(numbers);
        String sign = pick(List.of("<", "<=", "", "=", ">=", ">"));
        return new Asked(
                left + ":" + sign + right,
                facts -> {
                    int first = facts.numberOr(left, -1);
                    int second = facts.numberOr(right, -1);
                    if (first < 0 || second < 0) return false;
                    return first == second
                            ? sign.isEmpty() || sign.contains("=")
                            : sign.contains(first < second ? "<" : ">");
                },
                0);
    }

    /** The naive rules give a finished game no slides to count, so a later position is asked to be none. */
    private Asked term(String field) {
        Asked term = anyTerm(field);
        if (ahead.isEmpty() || !(field.contains(".") || field.equals("comparison"))) return term;
        Predicate<NaiveFacts> unfinished = facts -> facts.between("own.stones", 3, 99);
        return new Asked("own.stones:>2 " + term.text(), unfinished.and(term.meaning()), 1);
    }

    private Asked anyTerm(String field) {
        if (LATER.contains(field)) return later(field, () -> ahead.size() > 1 ? term(pick(PLAIN)) : tree(1));
        if (field.equals("comparison")) return comparison();
        if (field.endsWith("shape")) return shape(field.startsWith("keyed"));
        if (named.containsKey(field)) return named(field, pick(named.get(field)));
        int n = pick(examples).numberOr(field, 0);
        int far = n + random.nextInt(5);
        return switch (random.nextInt(7)) {
            case 0 -> range(field, ">" + n, n + 1, 999);
            case 1 -> range(field, "<=" + n, 0, n);
            case 2 -> range(field, "[" + n + " TO *]", n, 999);
            case 3 -> range(field, "[" + n + " TO " + far + "]", n, far);
            case 4 -> range(field, "{" + n + " TO " + far + "]", n + 1, far);
            default -> range(field, "" + n, n, n);
        };
    }

    private static Asked named(String field, String word) {
        return new Asked(field + ":" + word, facts -> facts.has(field, word), 0);
    }

    private static Asked range(String field, String text, int least, int most) {
        return new Asked(field + ":" + text, facts -> facts.between(field, least, most), 0);
    }

    private Asked shape(boolean keyed) {
        NaiveFacts example = pick(examples);
        Symmetry turn = pick(example.position.board().symmetries());
        Position model = example.position.transform(turn);
        Move key = example.bestMoves().stream()
                .filter(move -> keyed && move.isSlide())
                .findFirst()
                .map(move -> (random.nextBoolean() ? move : move.taking(List.of())).transform(turn))
                .orElse(null);
        List<Point> own = some(model.board(), model.stones(model.turn()), 1 + random.nextInt(2));
        List<Point> enemy = some(model.board(), model.stones(model.turn().other()), random.nextInt(3));
        List<Point> empty = some(model.board(), model.setup().vacant(), random.nextInt(4));
        String text = shapeText(own, enemy, empty).replaceFirst("\"$", key == null ? "\"" : "key " + key + "\"");
        return new Asked(text, facts -> facts.shows(own, enemy, empty, key), 0);
    }

    static String shapeText(List<Point> own, List<Point> enemy, List<Point> empty) {
        return "shape:\"" + group("own", own) + group("enemy", enemy) + group("empty", empty) + "\"";
    }

    private static String group(String name, List<Point> points) {
        return points.isEmpty()
                ? ""
                : points.stream().map(Point::toString).collect(Collectors.joining(" ", name + " ", " "));
    }

    private List<Point> some(Board board, int points, int count) {
        List<Point> all = new ArrayList<>(board.points(points));
        Collections.shuffle(all, random);
        return all.subList(0, count);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
