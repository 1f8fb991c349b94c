package org.sanwu.app.spar;

import java.util.List;
import java.util.Optional;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.JTextArea;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.spar.Strength;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.app.board.RulesChooser;
import org.sanwu.app.shell.Workbench;
import org.sanwu.app.shell.look.Actions;
import org.sanwu.app.shell.look.Icons;
import org.sanwu.app.shell.look.Widgets;
import org.sanwu.app.study.StudyTool;
import org.sanwu.app.study.ToolHost;
import org.sanwu.app.text.Text;

/** The Play tab of the Analyse page: the terms of a practice game, which then covers the page. */
public final class SparTool implements StudyTool {
    private static final String STRENGTH_SETTING = "spar.strength";

    private final Workbench workbench;
    private final ToolHost host;
    private final JComboBox<Strength> strength = Widgets.choice(List.of(Strength.values()), Text::describe);
    private final JTextArea promise = Widgets.styled(Widgets.paragraph(""), "muted small");
    private final JComboBox<Side> side = Widgets.choice(List.of(Side.values()), Text::describe);
    private final JComboBox<Side> firstPlacer = Widgets.choice(List.of(Side.values()), this::placer);
    private final RulesChooser rules;
    private final Action fromHere = Actions.of(Text.of("spar.fromHere"), Icons.PLAY, this::playFromHere);
    private final JPanel panel = Widgets.panel("insets 12 14 8 14, wrap 2, gapy 6, hidemode 3", "[][grow, fill]", "");
    private Optional<SparView> unfinished = Optional.empty();
    private final JButton resume =
            new JButton(Actions.of(Text.of("spar.resume"), Icons.RESTORE, () -> unfinished.ifPresent(SparView::cover)));

    public SparTool(Workbench workbench, ToolHost host) {
        this.workbench = workbench;
        this.host = host;
        rules = new RulesChooser(host.session().position().rules(), chosen -> refresh());
        strength.setSelectedItem(workbench.settings().get(STRENGTH_SETTING, Strength.CASUAL));
        strength.addActionListener(event -> {
            workbench.settings().put(STRENGTH_SETTING, chosen(strength));
            refresh();
        });
        side.addActionListener(event -> firstPlacer.repaint());
        resume.setVisible(false);
        panel.add(resume, "span, growx");
        row(Text.of("spar.opponent"), strength, "strength");
        panel.add(promise, "skip, wmin 0");
        row(Text.of("spar.side"), side, "side");
        panel.add(new JButton(fromHere), "skip, wmin 0");
        panel.add(new JSeparator(), "span, growx, gaptop 6, gapbottom 6");
        row(Text.of("spar.game"), rules, "sparRules");
        row(Text.of("spar.firstPlacer"), firstPlacer, "firstPlacer");
        panel.add(Widgets.primary(Actions.of(Text.of("spar.fromStart"), this::playFromStart)), "skip, wmin 0");
        host.session().addListener(change -> {
            if (change.opened()) rules.setRules(host.session().position().rules());
            if (change.moved()) refresh();
        });
        refresh();
    }

    private void row(String title, JComponent control, String name) {
        JLabel label = Widgets.label(title);
        label.setLabelFor(control);
        control.setName(name);
        panel.add(label);
        panel.add(control, "wmin 0");
    }

    private static <T> T chosen(JComboBox<T> box) {
        return box.getItemAt(box.getSelectedIndex());
    }

    private String placer(Side placer) {
        return placer == chosen(side) ? Text.of("spar.placerYou", placer) : Text.of("spar.placerComputer", placer);
    }

    private void refresh() {
        fromHere.setEnabled(host.session().position().result().isEmpty());
        boolean free = Bout.eitherMayStart(rules.rules());
        if (!free) firstPlacer.setSelectedItem(Side.WHITE);
        firstPlacer.setEnabled(free);
        firstPlacer.setToolTipText(free ? null : Text.of("spar.whiteFirst"));
        promise.setText(
                switch (chosen(strength)) {
                    case BEGINNER -> Text.of("spar.about.beginner");
                    case CASUAL -> Text.of("spar.about.casual");
                    case CLUB -> Text.of("spar.about.club");
                    case EXPERT -> Text.of("spar.about.expert");
                    case MASTER -> Text.of("spar.about.master");
                });
    }

    private void playFromStart() {
        play(Bout.fromStart(rules.rules(), chosen(side), chosen(firstPlacer), chosen(strength)));
    }

    private void playFromHere() {
        play(new Bout(host.session().position(), chosen(side), chosen(strength)));
    }

    private void play(Bout bout) {
        if (bout.strength() == Strength.MASTER)
            workbench.solving().solve(bout.start().rules(), Material.SMALL);
        SparView view = new SparView(workbench, host, bout, () -> remember(Optional.empty()));
        remember(Optional.of(view));
        view.begin();
    }

    /** Opening a position from another page pushes a game aside, and must not lose it. */
    private void remember(Optional<SparView> game) {
        unfinished = game;
        resume.setVisible(game.isPresent());
    }

    @Override
    public Optional<Tab> tab() {
        return Optional.of(new Tab(Text.of("spar.tab"), Widgets.scrollDown(panel)));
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
                () -> play(new Bout(position, position.turn(), chosen(strength)))));
    }
}
