package org.sanwu.app.window.spar;

import org.sanwu.analysis.rules.Option;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.tree.Study;

/** The terms of a practice game. */
record PracticeTerms(Position start, Players players) {
    /** Whether the game would be the same with Black placing first. Wu Fu Qi's first placer has White's thirteen stones. */
    static boolean eitherMayStart(Rules rules) {
        return rules.stones(Side.WHITE) == rules.stones(Side.BLACK)
                && !"first-loses".equals(rules.options().get(Option.FULL_BOARD));
    }

    static PracticeTerms fromStart(Rules rules, Side firstPlacer, Players players) {
        return new PracticeTerms(rules.start().setup().withTurn(firstPlacer).validate(), players);
    }

    /** Whether the game practises a position of the study, and so belongs there. */
    boolean beginsIn(Study study) {
        return (start.stones(Side.WHITE) | start.stones(Side.BLACK)) != 0
                && study.chapters().stream()
                        .flatMap(chapter -> chapter.top().stream())
                        .anyMatch(place -> place.position().equals(start));
    }
}
