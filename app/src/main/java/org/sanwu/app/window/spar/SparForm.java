package org.sanwu.app.window.spar;

import java.awt.Component;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JSeparator;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import org.sanwu.analysis.engine.sparring.Strength;
import org.sanwu.analysis.rules.Option;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.board.RulesChooser;
import org.sanwu.app.window.shell.Settings;
import org.sanwu.app.window.shell.WholeGameOffer;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Pane;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.app.window.study.StudySession;

/** Asks for the terms of a practice game. */
final class SparForm extends Pane {
    private static final String STRENGTH_SETTING = "spar.strength";

    private static final String WHITE_SETTING = "spar.white";
    private static final String BLACK_SETTING = "spar.black";

    private final Settings settings;
    private final StudySession session;
    private final JComboBox<Boolean> twoPeople = Widgets.choice(
            List.of(false, true), two -> two ? Text.of("spar.twoPeople") : Text.of("spar.againstComputer"));
    private final JTextField white = new JTextField();
    private final JTextField black = new JTextField();
    private final List<Component> computersRows = new ArrayList<>();
    private final List<Component> peoplesRows = new ArrayList<>();
    private final JComboBox<Strength> strength = Widgets.choice(List.of(Strength.values()), Text::describe);
    private final JTextArea promise = Widgets.styled(Widgets.paragraph(""), "muted small");
    private final JComboBox<Side> side = Widgets.choice(List.of(Side.values()), Text::describe);
    private final JComboBox<Side> firstPlacer = Widgets.choice(List.of(Side.values()), this::placer);
    private final RulesChooser rules;
    private final WholeGameOffer wholeGame;
    private final Action fromHere;

    /** The way back to an unfinished game is offered while {@code resume} is enabled. */
    SparForm(Workbench workbench, StudySession session, Action resume, BiConsumer<Position, Players> play) {
        super("insets 12 14 8 14, wrap 2, gapy 6, hidemode 3", "[][grow, fill]", "");
        settings = workbench.settings();
        wholeGame = new WholeGameOffer(workbench, false).stacked();
        this.session = session;
        fromHere = Actions.of(Text.of("spar.fromHere"), Icons.PLAY, () -> play.accept(session.position(), players()));
        rules = new RulesChooser(session.position().rules(), chosen -> refresh());
        strength.setSelectedItem(strength(settings));
        strength.addActionListener(event -> {
            settings.put(STRENGTH_SETTING, Widgets.chosen(strength));
            refresh();
        });
        side.addActionListener(event -> firstPlacer.repaint());
        twoPeople.addActionListener(event -> refresh());
        white.setText(settings.get(WHITE_SETTING, ""));
        black.setText(settings.get(BLACK_SETTING, ""));
        JButton back = new JButton(resume);
        back.setVisible(resume.isEnabled());
        resume.addPropertyChangeListener(event -> back.setVisible(resume.isEnabled()));
        add(back, "span, growx");
        row(Text.of("spar.players"), twoPeople, "twoPeople");
        computersRows.addAll(row(Text.of("spar.opponent"), strength, "strength"));
        computersRows.addAll(row("", promise, "promise"));
        add(wholeGame, "skip, wmin 0");
        computersRows.addAll(row(Text.of("spar.side"), side, "side"));
        peoplesRows.addAll(row(Text.describe(Side.WHITE), white, "whiteName"));
        peoplesRows.addAll(row(Text.describe(Side.BLACK), black, "blackName"));
        for (JTextField name : List.of(white, black)) Widgets.prompt(name, Text.of("spar.name"));
        add(new JButton(fromHere), "skip, wmin 0");
        add(new JSeparator(), "span, growx, gaptop 6, gapbottom 6");
        row(Text.of("spar.game"), rules, "sparRules");
        row(Text.of("spar.firstPlacer"), firstPlacer, "firstPlacer");
        add(
                Widgets.primary(Actions.of(Text.of("spar.fromStart"), () -> play.accept(start(), players()))),
                "skip, wmin 0");
        session.addListener(change -> {
            if (change.opened()) rules.setRules(session.position().rules());
            if (change.moved()) refresh();
        });
        refresh();
    }

    /** The strength that was chosen last. */
    static Strength strength(Settings settings) {
        return settings.get(STRENGTH_SETTING, Strength.CASUAL);
    }

    /** Returns the row's label and control. */
    private List<Component> row(String title, JComponent control, String name) {
        control.setName(name);
        return List.of(Widgets.addRow(this, title, control, "wmin 0"), control);
    }

    private String placer(Side placer) {
        if (Widgets.chosen(twoPeople)) return Text.describe(placer);
        return placer == Widgets.chosen(side)
                ? Text.of("spar.placerYou", placer)
                : Text.of("spar.placerComputer", placer);
    }

    private void refresh() {
        computersRows.forEach(part -> part.setVisible(!Widgets.chosen(twoPeople)));
        peoplesRows.forEach(part -> part.setVisible(Widgets.chosen(twoPeople)));
        firstPlacer.repaint();
        fromHere.setEnabled(session.position().result().isEmpty());
        boolean free = eitherMayStart(rules.rules());
        if (!free) firstPlacer.setSelectedItem(Side.WHITE);
        firstPlacer.setEnabled(free);
        firstPlacer.setToolTipText(free ? null : Text.of("spar.whiteFirst"));
        wholeGame.offer(
                !Widgets.chosen(twoPeople) && Widgets.chosen(strength) == Strength.PERFECT ? rules.rules() : null);
        promise.setText(
                switch (Widgets.chosen(strength)) {
                    case BEGINNER -> Text.of("spar.about.beginner");
                    case CASUAL -> Text.of("spar.about.casual");
                    case CLUB -> Text.of("spar.about.club");
                    case EXPERT -> Text.of("spar.about.expert");
                    case MASTER -> Text.of("spar.about.master");
                    case PERFECT -> Text.of("spar.about.perfect");
                });
    }

    private Players players() {
        if (!Widgets.chosen(twoPeople))
            return new Players.AgainstComputer(Widgets.chosen(side), Widgets.chosen(strength));
        settings.put(WHITE_SETTING, white.getText());
        settings.put(BLACK_SETTING, black.getText());
        return new Players.TwoPeople(white.getText(), black.getText());
    }

    private Position start() {
        return rules.rules()
                .start()
                .setup()
                .withTurn(Widgets.chosen(firstPlacer))
                .validate();
    }

    /** Whether the game would be the same with Black placing first. Wu Fu Qi's first placer has White's thirteen stones. */
    private static boolean eitherMayStart(Rules rules) {
        return rules.stones(Side.WHITE) == rules.stones(Side.BLACK)
                && !"first-loses".equals(rules.options().get(Option.FULL_BOARD));
    }
}
