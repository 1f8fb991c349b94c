package org.sanwu.db.search.query;

import java.util.ArrayList;
import java.util.List;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.endgames.features.ShapeTerm;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.notation.Typing;

/** Reads the value of {@code shape}, such as {@code own a1 d1 enemy d2 empty g1}. */
final class ShapeReader {
    private static final List<String> GROUPS = List.of("own", "enemy", "empty");

    private ShapeReader() {}

    static ShapeTerm read(Board board, QuerySpan value) {
        int[] points = new int[GROUPS.size()];
        int group = -1;
        for (QuerySpan word : words(value)) {
            if (GROUPS.contains(word.value())) {
                if (group >= 0 && points[group] == 0) throw QueryFault.SHAPE_FORM.at(word);
                group = GROUPS.indexOf(word.value());
                continue;
            }
            Point point = board.point(word.value()).orElseThrow(() -> unknown(board, word));
            if (group < 0) throw QueryFault.SHAPE_FORM.at(word);
            if (((points[0] | points[1] | points[2]) & ~points[group] & point.bit()) != 0)
                throw QueryFault.SHAPE_CLASH.at(word, point);
            points[group] |= point.bit();
        }
        if (group < 0 || points[group] == 0) throw QueryFault.SHAPE_FORM.at(value);
        return new ShapeTerm(board, points[0], points[1], points[2]);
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
        board.points(board.all()).forEach(point -> known.add(point.toString()));
        return QueryFault.SHAPE_WORD.at(word, word.excerpt(), Nearest.among(known, word.value()));
    }
}
