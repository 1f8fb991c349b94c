package org.sanwu.app.window.rulebook;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.GridLayout;
import java.util.List;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTabbedPane;
import javax.swing.SwingConstants;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.diagram.Thumbnail;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.board.RulesChooser;
import org.sanwu.app.window.shell.Page;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Lazy;
import org.sanwu.app.window.shell.look.Widgets;

/** The rules, a tab for each game. */
public final class RulesPage implements Page {
    private static final String GAME = "rules-page.game";
    private static final List<Game> GAMES = List.of(Game.values());

    private final Workbench workbench;
    private final JTabbedPane tabs = new JTabbedPane();

    public RulesPage(Workbench workbench) {
        this.workbench = workbench;
        tabs.putClientProperty(
                FlatClientProperties.STYLE, "tabAreaAlignment: center; tabHeight: 40; tabInsets: 4,22,4,22");
        for (Game game : GAMES) tabs.addTab(Text.describe(game), scrolling(Lazy.panel(() -> sheet(game))));
        tabs.setSelectedIndex(GAMES.indexOf(workbench.settings().get(GAME, Game.CHENGSAN)));
        tabs.addChangeListener(event -> workbench.settings().put(GAME, GAMES.get(tabs.getSelectedIndex())));
        workbench.status().show(tabs, Text.of("rulebook.status"));
    }

    @Override
    public JComponent component() {
        return tabs;
    }

    @Override
    public void shown() {
        tabs.getSelectedComponent().requestFocusInWindow();
    }

    private static JScrollPane scrolling(JComponent sheet) {
        JScrollPane pane = Widgets.scrollDown(sheet);
        // It has the focus so that the arrow and page keys scroll it.
        pane.setFocusable(true);
        return pane;
    }

    private JComponent sheet(Game game) {
        JPanel sheet = Widgets.panel("insets 18, wrap, gapy 14, alignx center", "[0:900:900, fill]", "");
        for (Article article : Rulebook.of(game)) sheet.add(card(article), "wmin 0");
        sheet.add(options(game.rules()), "wmin 0");
        sheet.add(card(Article.of("rulebook.notation", List.of())), "wmin 0");
        return sheet;
    }

    private JComponent card(Article article) {
        JPanel words = Widgets.panel("insets 0, wrap, gapy 10", "[grow, fill]", "");
        words.add(Widgets.heading(article.title()));
        for (String paragraph : article.text().lines().toList()) words.add(Widgets.paragraph(paragraph), "wmin 0");
        for (String ruling : article.rulings()) {
            words.add(Widgets.badge(Text.of("rulebook.ourRuling"), Tone.ACCENT), "split 2, growx 0, aligny top");
            words.add(Widgets.paragraph(ruling), "wmin 0, gaptop 1");
        }
        JPanel card = Widgets.card("insets 18 20 18 20, fillx, gap 24 14", "", "[top]");
        if (article.figures().size() == 1) {
            Article.Figure figure = article.figures().get(0);
            card.add(picture(figure.diagram(), 270, article.title()));
            Action open = Actions.of(
                    Text.of("rulebook.try"),
                    Icons.ANALYSE,
                    () -> workbench.studies().openPosition(figure.start()));
            words.add(new JButton(open), "growx 0, gaptop 4");
        }
        card.add(words, "growx, pushx, wmin 0");
        if (article.figures().size() > 1) card.add(gallery(article.figures()), "newline, growx");
        return card;
    }

    private static JComponent gallery(List<Article.Figure> figures) {
        JPanel row = new JPanel(new GridLayout(1, 0));
        row.setOpaque(false);
        for (Article.Figure figure : figures) {
            JLabel picture =
                    picture(figure.diagram().bare(), 150, figure.diagram().caption());
            picture.setText(figure.diagram().caption());
            picture.setHorizontalTextPosition(SwingConstants.CENTER);
            picture.setVerticalTextPosition(SwingConstants.BOTTOM);
            row.add(picture);
        }
        return row;
    }

    private static JLabel picture(Diagram diagram, int width, String name) {
        JLabel picture = new JLabel(Thumbnail.whole(diagram, width));
        picture.getAccessibleContext().setAccessibleName(name);
        picture.getAccessibleContext().setAccessibleDescription(diagram.setup().toString());
        return picture;
    }

    private static JComponent options(Rules rules) {
        JPanel card = Widgets.card("insets 18 20 18 20, wrap 2, gap 24 10", "[][grow, fill]", "[top]");
        card.add(Widgets.heading(Text.of("rulebook.options")), "span");
        card.add(Widgets.paragraph(Text.of("rulebook.optionsIntro")), "span, growx, wmin 0");
        rules.options().forEach((option, value) -> {
            card.add(Widgets.bold(Text.describe(option)));
            card.add(
                    Widgets.paragraph(Text.of(
                            "rulebook.usually", Rulebook.explain(option), RulesChooser.describe(option, value))),
                    "wmin 0");
        });
        return card;
    }
}
