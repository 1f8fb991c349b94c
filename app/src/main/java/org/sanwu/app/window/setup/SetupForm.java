package org.sanwu.app.window.setup;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.ButtonGroup;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.JToggleButton;
import javax.swing.SpinnerNumberModel;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.app.diagram.StoneIcon;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.board.RulesChooser;
import org.sanwu.app.window.shell.look.Pane;
import org.sanwu.app.window.shell.look.Widgets;

/** The fields for all of a set-up that is not stones: rules, side to move, phase, hands and bans. */
final class SetupForm extends Pane {
    private static final int MOST_IN_HAND = 13;

    private final SetupModel model;
    private final RulesChooser rules;
    private final Map<Side, JToggleButton> turns = new EnumMap<>(Side.class);
    private final Map<Side, JSpinner> hands = new EnumMap<>(Side.class);
    private final JComboBox<Phase> phase = Widgets.choice(List.of(), Text::describe);
    private final List<JComponent> handRow = new ArrayList<>();
    private final List<JComponent> banRow = new ArrayList<>();
    private final List<JComponent> playRows = new ArrayList<>();
    private final JCheckBox picture = new JCheckBox(Text.of("setup.pictureOnly"));
    private boolean refreshing;

    SetupForm(SetupModel model) {
        super("insets 0, wrap 2, hidemode 3, gap 10 8", "[][grow, fill]", "");
        this.model = model;
        rules = new RulesChooser(model.setup().rules(), model::setRules);
        row(Text.of("entry.game"), rules);
        picture.setOpaque(false);
        picture.addActionListener(event -> model.setPicture(picture.isSelected()));
        add(picture, "skip, wmin 0");
        JPanel turnButtons = pair();
        JPanel handFields = pair();
        ButtonGroup group = new ButtonGroup();
        for (Side side : Side.values()) {
            group.add(turnButton(side, turnButtons));
            handField(side, handFields);
        }
        playRows.addAll(row(Text.of("setup.turn"), turnButtons));
        phase.setName("phase");
        phase.addActionListener(event -> edit(() -> model.setPhase(Widgets.chosen(phase))));
        playRows.addAll(row(Text.of("setup.phase"), phase));
        handRow.addAll(row(Text.of("setup.hands"), handFields));
        banRow.addAll(row(Text.of("setup.bans"), new BanList(model)));
        model.addListener(this::refresh);
        refresh();
    }

    private static JPanel pair() {
        return Widgets.panel("insets 0, gap 6", "[grow, fill, sizegroup half][grow, fill, sizegroup half]", "");
    }

    private List<JComponent> row(String name, JComponent field) {
        JLabel label = Widgets.muted(name);
        label.setLabelFor(field);
        add(label, "aligny top, gaptop 5");
        add(field, "wmin 0");
        return List.of(label, field);
    }

    private JToggleButton turnButton(Side side, JPanel row) {
        JToggleButton button = new JToggleButton(Text.describe(side), new StoneIcon(Stone.of(side), 15));
        button.setName("turn." + side.name());
        button.putClientProperty(FlatClientProperties.STYLE, "selectedBorderColor: $Sanwu.accent");
        button.addItemListener(event -> {
            if (button.isSelected()) edit(() -> model.set(model.setup().withTurn(side)));
        });
        turns.put(side, button);
        row.add(button);
        return button;
    }

    private void handField(Side side, JPanel row) {
        SpinnerNumberModel count = new SpinnerNumberModel(0, 0, MOST_IN_HAND, 1);
        JSpinner spinner = Widgets.named(new JSpinner(count), "hand." + side.name(), Text.of("setup.handOf", side));
        spinner.addChangeListener(event -> edit(() -> {
            Setup setup = model.setup();
            int stones = count.getNumber().intValue();
            model.set(
                    side == Side.WHITE
                            ? setup.withHands(stones, setup.blackHand())
                            : setup.withHands(setup.whiteHand(), stones));
        }));
        hands.put(side, spinner);
        row.add(new JLabel(new StoneIcon(Stone.of(side), 15)), "split 2, growx 0");
        row.add(spinner, "wmin 0");
    }

    private void edit(Runnable change) {
        if (!refreshing) change.run();
    }

    private void refresh() {
        refreshing = true;
        Setup setup = model.setup();
        rules.setRules(setup.rules());
        turns.forEach((side, button) -> button.setSelected(side == setup.turn()));
        hands.forEach((side, spinner) -> spinner.setValue(setup.hand(side)));
        // A pasted set-up may hold what its game has no use for, and then needs the fields to mend it.
        List<Phase> phases = Stream.of(Phase.values())
                .filter(one -> one == setup.phase()
                        || one == Phase.PLACE
                        || one == Phase.MOVE
                        || setup.rules().hasTakePhases())
                .toList();
        if (phase.getItemCount() != phases.size() || setup.phase() != phase.getSelectedItem())
            Widgets.refill(phase, phases, setup.phase());
        boolean played = !model.isPicture();
        picture.setSelected(!played);
        playRows.forEach(part -> part.setVisible(played));
        handRow.forEach(part ->
                part.setVisible(played && (setup.phase() == Phase.PLACE || setup.whiteHand() + setup.blackHand() > 0)));
        boolean bannable = setup.rules().reformBan() > 0 && setup.phase() != Phase.PLACE;
        banRow.forEach(
                part -> part.setVisible(played && (bannable || !setup.bans().isEmpty())));
        refreshing = false;
    }
}
