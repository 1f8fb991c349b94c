package org.sanwu.app.window.games;

import java.util.List;
import javax.swing.ButtonGroup;
import javax.swing.JCheckBox;
import javax.swing.JPanel;
import javax.swing.JRadioButton;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import javax.swing.SpinnerNumberModel;
import org.sanwu.analysis.studies.games.GameTree;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Node;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.app.text.GameCells;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.db.games.GameIndex;
import org.sanwu.db.library.LibraryFault;

/** Asks how games are to be merged, and opens their tree as a new study. */
final class MergeForm {
    /** More games than this are pruned at first, as their whole tree could not be read by anyone. */
    private static final int FEW = 200;

    private static final int WHOLE = 999;
    private static final int OPENING = 8;

    private final GameChoice offered;
    private final JRadioButton selected = new JRadioButton();
    private final JRadioButton listed = new JRadioButton();
    private final JTextField title = new JTextField();
    private final SpinnerNumberModel lastMove = new SpinnerNumberModel(WHOLE, 1, WHOLE, 1);
    private final SpinnerNumberModel leastGames = new SpinnerNumberModel(1, 1, 1_000_000, 1);
    private final JCheckBox turning = new JCheckBox(Text.of("games.merge.turn"), true);

    MergeForm(GameChoice offered) {
        this.offered = offered;
        selected.setText(Text.of("games.merge.selected", offered.selected().size()));
        listed.setText(Text.of("games.merge.listed", offered.listed()));
        ButtonGroup group = new ButtonGroup();
        for (JRadioButton button : List.of(selected, listed)) {
            group.add(button);
            button.addActionListener(event -> suggest());
        }
        (offered.isSelection() ? selected : listed).setSelected(true);
        suggest();
    }

    private GameChoice games() {
        return selected.isSelected() ? offered : offered.wholeList();
    }

    private void suggest() {
        int count = games().size();
        title.setText(Text.of("games.merge.title", count));
        lastMove.setValue(count > FEW ? OPENING : WHOLE);
        leastGames.setValue(count > FEW ? 2 + count / (5 * FEW) : 1);
    }

    private JPanel form() {
        JPanel form = Widgets.panel("insets 0, wrap", "[][220!, fill]", "");
        if (offered.isSelection()) form.add(selected, "span");
        form.add(offered.isSelection() ? listed : Widgets.heading(listed.getText()), "span, gapbottom 8");
        Widgets.addRow(form, Text.of("shelf.title"), title, "");
        Widgets.addRow(form, Text.of("games.merge.lastMove"), new JSpinner(lastMove), "w 90!");
        Widgets.addRow(form, Text.of("games.merge.least"), new JSpinner(leastGames), "w 90!");
        form.add(turning, "span");
        form.add(Widgets.note(Text.of("games.merge.note")), "span, growx, w 0:0, h 56!");
        return form;
    }

    void run(Workbench workbench) {
        if (!Dialogs.form(workbench.window(), Text.of("games.merge"), form(), Text.of("games.merge.verb"))) return;
        GameChoice games = games();
        String name = title.getText().isBlank()
                ? Text.of("games.merge.title", games.size())
                : title.getText().strip();
        GameTree tree = new GameTree(lastMove.getNumber().intValue(), turning.isSelected());
        int least = leastGames.getNumber().intValue();
        workbench.addStudy(Text.of("games.merge.job"), monitor -> {
            games.load(GameIndex.of(workbench.folder()), monitor, tree::add);
            List<Node> trees = tree.trees(least);
            if (trees.isEmpty()) throw LibraryFault.GAMES_GONE.exception();
            // With a title of their own they count as no games.
            List<Chapter> chapters = trees.stream()
                    .map(root -> Chapter.of(
                            trees.size() == 1
                                    ? name
                                    : GameCells.rules(root.position().rules()),
                            root))
                    .toList();
            return Study.of(name, chapters);
        });
    }
}
