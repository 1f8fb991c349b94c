package org.sanwu.app.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.puzzles.composing.Dual;

/** Duals as an indented tree, in which the moves that several share are written once. */
final class DualTree {
    private final Map<MovePath, List<Move>> others = new HashMap<>();
    private final List<String> lines = new ArrayList<>();

    private DualTree() {}

    static List<String> lines(Position start, List<Dual> duals) {
        DualTree tree = new DualTree();
        Chapter chapter = Chapter.of("", start);
        for (Dual dual : duals) {
            MovePath main = MovePath.of(dual.before()).then(dual.main());
            chapter = chapter.addLine(MovePath.ROOT, main.moves());
            tree.others
                    .computeIfAbsent(main, unused -> new ArrayList<>())
                    .add(dual.other().move());
        }
        chapter.top().children().forEach(first -> tree.write(first, ""));
        return tree.lines;
    }

    /** A line runs to the next dual or fork. */
    private void write(Place first, String indent) {
        StringJoiner moves = new StringJoiner(" ").add(first.numberedMove());
        Place at = first;
        while (!others.containsKey(at.path()) && at.children().size() == 1) {
            at = at.child(0);
            moves.add(at.moveNumber() == at.parent().moveNumber() ? at.move().toString() : at.numberedMove());
        }
        List<Move> also = others.get(at.path());
        lines.add(indent + (also == null ? moves.toString() : Text.of("composing.also", moves.toString(), also)));
        at.children().forEach(next -> write(next, indent + "  "));
    }
}
