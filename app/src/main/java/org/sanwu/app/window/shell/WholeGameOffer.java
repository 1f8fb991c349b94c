package org.sanwu.app.window.shell;

import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.outcomes.OutcomeTables;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Widgets;

/** A strip that offers to solve the whole game, with its time and disk. It keeps itself up to date. */
public final class WholeGameOffer extends JPanel {
    private final Workbench workbench;
    private final Lane lane;
    private final boolean staysWhenSolved;
    private final JTextArea words = Widgets.paragraph("");
    private final Action solve = Actions.of(Text.of("outcomes.solve"), this::solve);
    private final JButton button = Widgets.primary(solve);
    private @Nullable Rules rules;
    private @Nullable WholeGame plan;

    /** It is invisible for rules with bans, and unless it stays, once the game is solved. */
    public WholeGameOffer(Workbench workbench, boolean staysWhenSolved) {
        super(new MigLayout("insets 10 14 10 12, gap 14, hidemode 3", "[grow, fill][]", "[center]"));
        this.workbench = workbench;
        this.staysWhenSolved = staysWhenSolved;
        lane = workbench.jobs().latest();
        Widgets.styled(this, "card");
        button.setName("solveWholeGame");
        add(words, "wmin 0");
        add(button);
        setVisible(false);
        workbench.onTablesChanged(this::reload);
        workbench.solving().addListener(this::reload);
    }

    /** Puts the button below the words, for a narrow column. */
    public WholeGameOffer stacked() {
        setLayout(new MigLayout("insets 10 12 10 12, wrap, hidemode 3", "[grow]"));
        add(words, "growx, wmin 0");
        add(button, "wmin 0");
        return this;
    }

    /** Null withdraws the offer. */
    public void offer(@Nullable Rules offered) {
        rules = offered;
        reload();
    }

    private void reload() {
        Rules offered = rules;
        if (offered == null || !OutcomeTables.covers(offered)) {
            lane.cancel();
            setVisible(false);
            return;
        }
        lane.run(monitor -> WholeGame.plan(workbench.folder().tables(), offered))
                .onDone(this::present)
                .onFault(fault -> setVisible(false));
    }

    private void present(WholeGame planned) {
        plan = planned;
        boolean running = workbench.solving().isSolvingOutcomes(planned.rules());
        words.setText(running ? Text.of("outcomes.running", planned.rules().game()) : planned.words());
        solve.putValue(Action.NAME, planned.verb());
        button.setVisible(!running && !planned.cost().tables().isEmpty());
        setVisible(staysWhenSolved || !planned.isSolved());
    }

    private void solve() {
        if (plan != null) plan.start(workbench.solving());
    }
}
