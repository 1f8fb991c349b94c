package org.sanwu.app.publish;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.app.text.Language;
import org.sanwu.puzzles.lesson.marks.Figure;

/** A lesson with every kind of mark, and the tables to judge it by. */
public final class SampleLesson {

    private SampleLesson() {}

    public static String pgn() {
        return Html.resource("sample.pgn");
    }

    public static Edition edition(Edition.Copy copy, Language language, Edition.Choice... choices) {
        return new Edition(
                copy, ChapterChoice.ALL, Set.of(choices), PageLayout.usual(copy == Edition.Copy.WORKSHEET), language);
    }

    public static Study study() {
        return Pgn.read(pgn());
    }

    static Study withComment(String markdown) {
        return Study.of(
                "One comment",
                Chapter.of("", Game.WUFU.rules().start()).annotate(MovePath.ROOT, notes -> notes.withAfter(markdown)));
    }

    /** Seeded games in chapters of ten diagrams, each with a caption and a paragraph. */
    public static Study withDiagrams(int count) {
        Random random = new Random(count);
        List<Chapter> chapters = new ArrayList<>();
        for (int first = 0; first < count; first += 10) {
            Game game = chapters.size() % 2 == 0 ? Game.CHENGSAN : Game.WUFU;
            Chapter chapter =
                    Chapter.of("Game " + (chapters.size() + 1), game.rules().start());
            for (int ply = 1; ply <= 2 * Math.min(10, count - first); ply++) {
                Place end = chapter.top().end();
                List<Move> legal = end.position().legalMoves();
                Move move = legal.get(random.nextInt(legal.size()));
                chapter = chapter.add(end.path(), move);
                if (ply % 2 == 1) continue;
                Figure figure = new Figure("Caption " + (first + ply / 2) + " 棋图.", Set.of(Figure.Extra.NUMBERS));
                String text = "Both sides watch their lines. 双方都要留意对方的棋形。".repeat(1 + random.nextInt(12));
                chapter = chapter.annotate(end.path().then(move), notes -> figure.putInto(notes.withAfter(text)));
            }
            chapters.add(chapter);
        }
        return Study.of("Many diagrams", chapters);
    }
}
