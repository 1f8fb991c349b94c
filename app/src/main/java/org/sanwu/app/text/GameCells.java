package org.sanwu.app.text;

import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.studies.games.PlayedGame;
import org.sanwu.db.games.GameColumn;
import org.sanwu.db.games.GameEntry;

/** Games as they stand in a list. */
public final class GameCells {
    private GameCells() {}

    public static String cell(GameEntry entry, GameColumn column) {
        PlayedGame game = entry.game();
        return switch (column) {
            case WHITE -> game.white();
            case BLACK -> game.black();
            case RESULT -> game.score();
            case LENGTH -> Integer.toString(game.moves());
            case EVENT -> game.event();
            case DATE -> game.date();
            case RULES -> rules(game.rules());
            case STUDY -> entry.studyTitle();
        };
    }

    /** The game's name, and after it the options that differ. */
    public static String rules(Rules rules) {
        return Text.describe(rules.game())
                + rules.toString().substring(rules.game().toString().length()).replace(",", ", ");
    }
}
