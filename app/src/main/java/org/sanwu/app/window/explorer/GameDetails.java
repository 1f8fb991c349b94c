package org.sanwu.app.window.explorer;

import java.awt.Component;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JTextField;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.studies.games.PlayedGame;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.app.window.study.StudySession;
import org.sanwu.db.games.GameColumn;

/** Asks for the players, the event, the date and the result of a chapter, which thereby becomes a game. */
final class GameDetails {
    private GameDetails() {}

    static void edit(Component window, StudySession session) {
        PlayedGame game = PlayedGame.of(session.chapter());
        JPanel form = Widgets.panel("insets 0, wrap", "[][280!, fill]", "");
        JTextField white = field(form, GameColumn.WHITE, game.white());
        JTextField black = field(form, GameColumn.BLACK, game.black());
        JTextField event = field(form, GameColumn.EVENT, game.event());
        JTextField date = field(form, GameColumn.DATE, game.date());
        Widgets.prompt(date, LocalDate.now(ZoneId.systemDefault()).toString().replace('-', '.'));
        JComboBox<Optional<Result>> result = Widgets.choiceOrNone(List.of(Result.values()), Text.of("games.noResult"));
        result.setSelectedItem(game.result());
        Widgets.addRow(form, Text.describe(GameColumn.RESULT), result, "");
        if (!Dialogs.form(window, Text.of("games.details"), form, Text.of("shelf.apply"))) return;
        PlayedGame edited = new PlayedGame(
                white.getText().strip(),
                black.getText().strip(),
                event.getText().strip(),
                date.getText().strip(),
                game.rules(),
                game.moves(),
                Widgets.chosen(result));
        session.editChapter(Text.of("games.details.edit"), edited::putInto);
    }

    private static JTextField field(JPanel form, GameColumn column, String text) {
        JTextField field = new JTextField(text);
        Widgets.addRow(form, Text.describe(column), field, "");
        return field;
    }
}
