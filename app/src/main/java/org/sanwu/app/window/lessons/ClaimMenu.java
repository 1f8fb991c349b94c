package org.sanwu.app.window.lessons;

import java.util.List;
import java.util.Optional;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JSpinner;
import javax.swing.SpinnerNumberModel;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.app.publish.Wording;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.app.window.study.StudySession;
import org.sanwu.puzzles.lesson.marks.Claim;

/** The claims that can be made of the selected node, with the solver's own first. */
final class ClaimMenu {
    private static final int MOST_MOVES = 200;

    private final Workbench workbench;
    private final StudySession session;
    private final Wording wording = new Wording(Text.language());
    private final Lane lane;

    ClaimMenu(Workbench workbench, StudySession session) {
        this.workbench = workbench;
        this.session = session;
        lane = workbench.jobs().latest();
    }

    /** Opens under a component as soon as the solver has had its say. */
    void open(JComponent under) {
        Position position = session.position();
        lane.run(
                        Text.of("lessons.judging"),
                        monitor -> workbench.folder().values(monitor).measure(position, Values.Effort.SURVEY))
                .onDone(worth -> {
                    if (under.isShowing() && position.equals(session.position()))
                        menu(position, worth).show(under, 0, under.getHeight());
                });
    }

    private JPopupMenu menu(Position position, Optional<Proof> worth) {
        JPopupMenu menu = new JPopupMenu();
        worth.ifPresent(proved -> {
            Claim claim = Claim.of(proved);
            menu.add(Actions.of(
                    Text.of("lessons.provedClaim", wording.claim(claim, position)), Icons.CHECK, () -> set(claim)));
            menu.addSeparator();
        });
        for (Outcome outcome : List.of(Outcome.WIN, Outcome.DRAW, Outcome.LOSS))
            menu.add(Actions.of(wording.claim(Claim.of(outcome), position), () -> set(Claim.of(outcome))));
        menu.add(Actions.of(Text.of("lessons.claimLength"), () -> askLength(position)));
        menu.addSeparator();
        menu.add(Actions.of(
                Text.of("lessons.noClaim"), () -> session.annotate(Text.of("lessons.claim"), Claim::removeFrom)));
        return menu;
    }

    private void askLength(Position position) {
        JComboBox<Side> winner =
                Widgets.choice(List.of(position.turn(), position.turn().other()), Text::describe);
        SpinnerNumberModel moves = new SpinnerNumberModel(3, 1, MOST_MOVES, 1);
        JPanel form = Widgets.panel("insets 0, wrap 2", "[][grow, fill]", "");
        Forms.labelled(form, Text.of("lessons.winner"), winner, "");
        Forms.labelled(form, Text.of("lessons.moves"), new JSpinner(moves), "");
        if (!Dialogs.form(workbench.window(), Text.of("lessons.claimLength"), form, Text.of("lessons.add"))) return;
        Outcome outcome = winner.getSelectedIndex() == 0 ? Outcome.WIN : Outcome.LOSS;
        set(new Claim(outcome, Proof.Length.AT_MOST, moves.getNumber().intValue()));
    }

    private void set(Claim claim) {
        session.annotate(Text.of("lessons.claim"), claim::putInto);
    }
}
