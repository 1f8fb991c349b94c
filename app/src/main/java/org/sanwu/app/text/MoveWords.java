package org.sanwu.app.text;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.fault.Reason;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.MoveFault;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;

/** Legal moves for a reader who knows no notation, as phrases that can follow a colon. */
public record MoveWords(Language language) {
    /** With more choices than this, and none of them wrong, the stones to take are not listed. */
    private static final int MOST_TAKES_LISTED = 3;

    private static final Map<Reason, String> PLAIN_REFUSALS = Map.of(
            MoveFault.OCCUPIED, "pupil.plain.occupied",
            MoveFault.BLOCKED_BY_GREY, "pupil.plain.occupied",
            MoveFault.NOT_OWN_STONE, "pupil.plain.ownStone",
            MoveFault.NO_STONE_IN_HAND, "pupil.plain.ownStone",
            MoveFault.NOT_ADJACENT, "pupil.plain.tooFar",
            MoveFault.BANNED, "pupil.plain.banned",
            MoveFault.NOT_ENEMY_STONE, "pupil.plain.enemyStone",
            MoveFault.PROTECTED, "pupil.plain.safe");

    /** What moves that can be told in one clause have in common: the key of their verb, and the words for their takes. */
    private record Clause(String verb, String takes) {}

    /** Such as "slide b1 to c1 and take d4". */
    public String of(Position position, Move move) {
        return anyOf(position, List.of(move));
    }

    /** A choice of moves, such as "place a stone on c5 or e3; or place a stone on d3 and turn d5 or f2 grey". */
    public String anyOf(Position position, List<Move> moves) {
        Map<Move, List<Move>> byStem =
                moves.stream().collect(Collectors.groupingBy(MoveWords::stem, LinkedHashMap::new, Collectors.toList()));
        Map<Clause, List<Move>> clauses = new LinkedHashMap<>();
        byStem.forEach((stem, chosen) -> clauses.computeIfAbsent(
                        new Clause(verb(position, stem), takes(position, chosen)), unused -> new ArrayList<>())
                .add(stem));
        return clauses.entrySet().stream()
                .map(clause -> words(clause.getKey(), clause.getValue()))
                .collect(Collectors.joining(language.text("moves.orElse")));
    }

    /** Why the rules refuse a touch of the board, with no point's name; nothing for a reason that no touch meets. */
    public Optional<String> plainRefusal(Reason reason) {
        return Optional.ofNullable(PLAIN_REFUSALS.get(reason)).map(language::text);
    }

    private static Move stem(Move move) {
        return move.taking(List.of());
    }

    private static String verb(Position position, Move stem) {
        Point from = stem.from();
        Point to = stem.to();
        if (to == null) return "moves.pass";
        if (from == null) return "moves.place";
        return (position.board().neighbours(from.index()) & to.bit()) != 0 ? "moves.slide" : "moves.fly";
    }

    private String words(Clause clause, List<Move> stems) {
        if (stems.get(0).isPass()) return clause.takes().isEmpty() ? language.text(clause.verb()) : clause.takes();
        String going =
                language.text(clause.verb(), list(stems.stream().map(this::way).toList(), "moves.or"));
        return clause.takes().isEmpty() ? going : language.text("moves.andTake", going, clause.takes());
    }

    private String way(Move stem) {
        Point from = stem.from();
        return from == null ? stem.toString() : language.text("moves.fromTo", from, String.valueOf(stem.to()));
    }

    /** Of moves that differ only in their takes. */
    private String takes(Position position, List<Move> chosen) {
        Move first = chosen.get(0);
        if (first.takes().isEmpty()) return "";
        boolean grey = position.phase() == Phase.PLACE && position.rules().grey();
        return language.text(grey ? "moves.turnGrey" : "moves.take", stones(position, chosen));
    }

    private String stones(Position position, List<Move> chosen) {
        Move stem = stem(chosen.get(0));
        int each = chosen.get(0).takes().size();
        long legal = position.legalMoves().stream()
                .filter(move -> stem(move).equals(stem))
                .count();
        if (chosen.size() == legal && legal > MOST_TAKES_LISTED) {

            Side enemy = position.turn().other();
            boolean unhindered = legal == ways(Integer.bitCount(position.stones(enemy)), each);
            String colour = language.text(enemy == Side.WHITE ? "moves.white" : "moves.black");
            return language.text(unhindered ? "moves.any" : "moves.anyLoose", each, colour);
        }
        List<String> choices = chosen.stream()
                .map(move -> list(move.takes().stream().map(Point::toString).toList(), "moves.and"))
                .toList();
        return language.text(
                "moves.named",
                each == 1 ? list(choices, "moves.or") : String.join(language.text("moves.orThese"), choices));
    }

    /** In how many ways so many stones can be chosen when none is protected. */
    private static long ways(int stones, int chosen) {
        return chosen == 0 ? 1 : ways(stones - 1, chosen - 1) * stones / chosen;
    }

    private String list(List<String> items, String lastJoint) {
        int last = items.size() - 1;
        return last == 0 ? items.get(0) : language.text(lastJoint, items.subList(0, last), items.get(last));
    }
}
