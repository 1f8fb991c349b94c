package org.sanwu.app.window.library;

import java.util.Optional;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.board.RulesChooser;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Dialogs;

/** Asks for a game and its options. */
public final class NewGame {
    private NewGame() {}

    /** The empty board of the rules that the user chooses, starting from these; nothing if they cancel. */
    public static Optional<Position> ask(Workbench workbench, String title, Rules initial) {
        RulesChooser form = new RulesChooser(initial, rules -> {});
        return Dialogs.form(workbench.window(), title, form, Text.of("shelf.start"))
                ? Optional.of(form.rules().start())
                : Optional.empty();
    }
}
