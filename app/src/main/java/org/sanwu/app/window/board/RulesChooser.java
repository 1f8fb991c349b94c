package org.sanwu.app.window.board;

import java.awt.Insets;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.JRadioButtonMenuItem;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Option;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Pane;
import org.sanwu.app.window.shell.look.Widgets;

/** A drop-down list of the games with a button for their options. */
public final class RulesChooser extends Pane {
    private final JComboBox<Game> games = Widgets.choice(List.of(Game.values()), Text::describe);
    private final JButton options = new JButton(Text.of("entry.options"));
    private final Consumer<Rules> listener;
    private Rules rules;

    /** The listener hears of the user's choices, not of {@link #setRules}. */
    public RulesChooser(Rules initial, Consumer<Rules> listener) {
        super("insets 0, gap 6", "[grow, fill][]", "");
        this.listener = listener;
        rules = initial;
        Widgets.named(games, "game", Text.of("entry.game"));
        games.addActionListener(event -> {
            Game game = Widgets.chosen(games);
            if (game != rules.game()) choose(game.rules());
        });
        options.setName("options");
        options.setMargin(new Insets(4, 8, 4, 8));
        options.addActionListener(event -> menu().show(options, 0, options.getHeight()));
        add(games, "wmin 0");
        add(options);
        setRules(initial);
    }

    public Rules rules() {
        return rules;
    }

    public void setRules(Rules shown) {
        rules = shown;
        games.setSelectedItem(shown.game());
        boolean varied = !shown.equals(shown.game().rules());
        options.setIcon(varied ? Icons.SETTINGS.icon(14, Tone.ACCENT) : null);
        options.setToolTipText(varied ? shown.toString() : null);
    }

    private void choose(Rules chosen) {
        setRules(chosen);
        listener.accept(chosen);
    }

    private JPopupMenu menu() {
        JPopupMenu menu = new JPopupMenu();
        rules.options().forEach((option, present) -> {
            JMenu values = new JMenu(Text.of("entry.option", option, describe(option, present)));
            for (String value : option.choices()) {
                JMenuItem item = new JRadioButtonMenuItem(
                        Actions.of(describe(option, value), () -> choose(rules.with(option, value))));
                item.setSelected(value.equals(present));
                values.add(item);
            }
            menu.add(values);
        });
        menu.addSeparator();
        menu.add(Actions.of(
                Text.of("entry.usualRules"), () -> choose(rules.game().rules())));
        return menu;
    }

    /** An option's value in words. */
    public static String describe(Option option, String value) {
        if (option == Option.REFORM_BAN) return Text.of("entry.turns", Integer.parseInt(value));
        return switch (value) {
            case "on" -> Text.of("entry.on");
            case "off" -> Text.of("entry.off");
            case "second" -> Text.of("entry.lastPlacer");
            case "first" -> Text.of("entry.otherSide");
            case "mover-loses" -> Text.of("entry.moverLoses");
            case "first-loses" -> Text.of("entry.whiteLoses");
            case "draw" -> Text.of("entry.drawn");
            default -> value;
        };
    }
}
