package org.sanwu.app.window.study;

import java.util.List;
import javax.swing.Action;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;

/** The commands that change how a study is seen. */
final class ViewCommands {
    final Action turn;
    final List<Action> all;

    ViewCommands(Commands commands, BoardPane board, TreeView tree) {
        turn = commands.always(Text.of("study.view.turn"), Icons.ROTATE, "ctrl R", board::turn);
        all = List.of(
                turn,
                commands.always(Text.of("study.view.mirror"), Icons.MIRROR, "ctrl shift R", board::mirror),
                commands.always(Text.of("study.view.upright"), null, null, () -> board.viewAs(0)),
                commands.always(Text.of("study.view.keep"), null, null, board::keepView),
                Actions.toggle(Text.of("study.view.values"), null, "ctrl L", board.showsValues(), board::showValues),
                commands.always(Text.of("study.view.foldAll"), null, null, () -> tree.foldAll(true)),
                commands.always(Text.of("study.view.unfoldAll"), null, null, () -> tree.foldAll(false)));
    }
}
