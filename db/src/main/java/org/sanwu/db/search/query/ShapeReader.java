package org.sanwu.db.search.query;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.endgames.features.ShapeTerm;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Rules;

/** Reads the value of {@code shape}, such as {@code own a1 d1 enemy d2 empty g1 key d1-g1}. */
final class ShapeReader {
    private static final List<String> GROUPS = List.of("own", "enemy", "empty");

    private static final String KEY = "key";

    private ShapeReader() {}

    static ShapeTerm read(Rules rules, QuerySpan value) {
        Board board = rules.board();
        int[] points = new int[GROUPS.size()];
        int[] claimed = new int[GROUPS.size()];
        int group = -1;
        Move key = null;
        for (Iterator<QuerySpan> words = words(value).iterator(); words.hasNext(); ) {
            QuerySpan word = words.next();
            if (word.value().equals(KEY) || GROUPS.contains(word.value())) {
                if (group >= 0 && points[group] == 0) throw QueryFault.SHAPE_FORM.at(word);
                group = GROUPS.indexOf(word.value());
                if (group >= 0) continue;
                if (key != null || !words.hasNext()) throw QueryFault.SHAPE_KEY.at(word);
                key = slide(rules, words.next(), claimed);
                continue;
            }
            Point point = board.point(word.value()).orElseThrow(() -> unknown(board, word));
            if (group < 0) throw QueryFault.SHAPE_FORM.at(word);
            claim(claimed, group, point, word);
            points[group] |= point.bit();
        }
        if (group < 0 ? key == null : points[group] == 0) throw QueryFault.SHAPE_FORM.at(value);
        return new ShapeTerm(board, points[0], points[1], points[2], key);
    }

    /** A key leaves an own stone's point for an empty one, and takes an enemy stone. */
    private static Move slide(Rules rules, QuerySpan word, int[] claimed) {
        Move move;
        try {
            move = Notation.move(rules.board(), word.value());
        } catch (FaultException noMove) {
            throw QueryFault.SHAPE_KEY.at(word);
        }
        Point from = move.from();
        Point to = move.to();
        if (from == null || to == null || move.takes().size() > 1) throw QueryFault.SHAPE_KEY.at(word);
        if (!rules.flying() && (rules.board().neighbours(from.index()) & to.bit()) == 0)
            throw QueryFault.SHAPE_KEY.at(word);
        claim(claimed, GROUPS.indexOf("own"), from, word);
        claim(claimed, GROUPS.indexOf("empty"), to, word);
        move.takes().forEach(stone -> claim(claimed, GROUPS.indexOf("enemy"), stone, word));
        return move;
    }

    private static void claim(int[] claimed, int group, Point point, QuerySpan word) {
        if (((claimed[0] | claimed[1] | claimed[2]) & ~claimed[group] & point.bit()) != 0)
            throw QueryFault.SHAPE_CLASH.at(word, point);
        claimed[group] |= point.bit();
    }

    private static List<QuerySpan> words(QuerySpan value) {
        List<QuerySpan> words = new ArrayList<>();
        int start = value.start();
        for (int at = start; at <= value.end(); at++) {
            char c = at == value.end() ? ' ' : Typing.plain(value.query().charAt(at));
            if (c > ' ' && c != ',') continue;
            if (at > start) words.add(new QuerySpan(value.query(), start, at));
            start = at + 1;
        }
        return words;
    }

    private static FaultException unknown(Board board, QuerySpan word) {
        List<String> known = new ArrayList<>(GROUPS);
        known.add(KEY);
        board.points(board.all()).forEach(point -> known.add(point.toString()));
        return QueryFault.SHAPE_WORD.at(word, word.excerpt(), Nearest.advice(Nearest.among(known, word.value())));
    }
}
