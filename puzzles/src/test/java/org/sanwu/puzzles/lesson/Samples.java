package org.sanwu.puzzles.lesson;

import java.util.List;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.lesson.check.AnswerKey;

/** Small lessons and the tables to judge them by. */
public final class Samples {
    /** g4-g7 wins at once with any take; every other move wins more slowly. */
    public static final String WIN_IN_ONE = "chengsan WW./.../..B/.....W/B.B/W../... w move 0 0";
    /** g7-d7 and g7-f6 win in 5 plies, b6-c5 and d5-c5 in 7, and the other three draw. */
    public static final String WIN_IN_THREE = "chengsan ..W/WB./.W./.....B/B../.../... w move 0 0";
    /** The same with Black to move: c3-c4 loses in 8 plies, and all else sooner. */
    public static final String LOST = "chengsan ..W/WB./.W./.....B/B../.../... b move 0 0";
    /** Only a4-a1 and e3-f2 hold. */
    public static final String DRAWN = "chengsan .B./.../.../B....W/W.B/W../... b move 0 0";

    public static final String START = "chengsan .../.../.../....../.../.../... w place 12 12";

    private Samples() {}

    public static Chapter chapter(String position, String moves) {
        return Chapter.of("", Pgn.readMoves(Notation.position(position), moves));
    }

    public static AnswerKey key(Place place, Values tables) {
        return AnswerKey.of(place, new Judge(tables));
    }

    public static List<String> names(List<Move> moves) {
        return moves.stream().map(Move::toString).toList();
    }
}
