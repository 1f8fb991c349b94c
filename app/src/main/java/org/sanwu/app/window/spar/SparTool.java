package org.sanwu.app.window.spar;

import java.util.List;
import java.util.Optional;
import javax.swing.Action;
import javax.swing.SwingUtilities;
import org.sanwu.analysis.engine.sparring.Strength;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Lazy;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.app.window.study.StudyTool;
import org.sanwu.app.window.study.ToolHost;

/** The Play tab of the Analyse page. It begins a practice game, which then covers the page. */
public final class SparTool implements StudyTool {
    private final Workbench workbench;
    private final ToolHost host;
    private final Runnable review;
    private Optional<SparView> current = Optional.empty();
    private final Action resume =
            Actions.of(Text.of("spar.resume"), Icons.RESTORE, () -> unfinished().ifPresent(SparView::cover));

    /** {@code review} starts a review of the open chapter. */
    public SparTool(Workbench workbench, ToolHost host, Runnable review) {
        this.workbench = workbench;
        this.host = host;
        this.review = review;
        resume.setEnabled(KeptGame.read(workbench.settings()).isPresent());
        // The tab is not on the page yet.
        if (resume.isEnabled()) SwingUtilities.invokeLater(() -> host.reveal(this));
    }

    private void play(Position start, Players players) {
        if (unfinished().map(SparView::leave).orElse(true))
            open(KeptGame.fresh(start, players)).cover();
    }

    /** A game that a position from another page has pushed aside, or on which the window was closed. */
    private Optional<SparView> unfinished() {
        return current.or(() -> KeptGame.read(workbench.settings()).map(this::open));
    }

    private SparView open(KeptGame game) {
        if (game.players() instanceof Players.AgainstComputer against
                && against.strength().compareTo(Strength.MASTER) >= 0)
            workbench.solving().solve(game.start().rules(), Material.SMALL);
        SparView view = new SparView(workbench, host, game, this::forget, review);
        current = Optional.of(view);
        resume.setEnabled(true);
        return view;
    }

    private void forget() {
        KeptGame.forget(workbench.settings());
        current = Optional.empty();
        resume.setEnabled(false);
    }

    @Override
    public Optional<Tab> tab() {
        return Optional.of(new Tab(
                Text.of("spar.tab"),
                Lazy.panel(() -> Widgets.scrollDown(new SparForm(workbench, host.session(), resume, this::play)))));
    }

    @Override
    public List<Action> actions() {
        return List.of(Actions.of(Text.of("spar.menu"), Icons.PLAY, () -> host.reveal(this)));
    }

    @Override
    public List<Action> nodeActions() {
        Position position = host.session().position();
        if (position.result().isPresent()) return List.of();
        return List.of(Actions.of(
                Text.of("spar.asSide", position.turn()),
                Icons.PLAY,
                () -> play(
                        position,
                        new Players.AgainstComputer(position.turn(), SparForm.strength(workbench.settings())))));
    }
}
