package org.sanwu.app.window.spar;

import java.util.Optional;
import org.sanwu.analysis.engine.sparring.PracticeGame;
import org.sanwu.analysis.engine.sparring.Strength;
import org.sanwu.analysis.rules.Option;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.pgn.Tags;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.app.text.Text;

/** The terms of a practice game. */
record PracticeTerms(Position start, Side human, Strength strength) {
    /** Whether the game would be the same with Black placing first. Wu Fu Qi's first placer has White's thirteen stones. */
    static boolean eitherMayStart(Rules rules) {
        return rules.stones(Side.WHITE) == rules.stones(Side.BLACK)
                && !"first-loses".equals(rules.options().get(Option.FULL_BOARD));
    }

    static PracticeTerms fromStart(Rules rules, Side human, Side firstPlacer, Strength strength) {
        return new PracticeTerms(rules.start().setup().withTurn(firstPlacer).validate(), human, strength);
    }

    String player(Side side) {
        return side == human ? Text.of("spar.you") : Text.of("spar.computer", strength);
    }

    /** The game with its players, and its result if it has one. */
    Chapter chapter(PracticeGame game, Optional<Result> result) {
        Chapter chapter = Chapter.of(Text.of("spar.chapter", player(Side.WHITE), player(Side.BLACK)), start)
                .addLine(MovePath.ROOT, game.moves())
                .withHeader("White", player(Side.WHITE))
                .withHeader("Black", player(Side.BLACK));
        return result.map(end -> chapter.withHeader(Tags.RESULT, tag(end))).orElse(chapter);
    }

    private static String tag(Result result) {
        return switch (result) {
            case WHITE_WINS -> "1-0";
            case BLACK_WINS -> "0-1";
            case DRAW -> "1/2-1/2";
        };
    }
}
