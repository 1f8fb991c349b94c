package org.sanwu.app.window.explorer;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.util.Optional;
import javax.swing.AbstractButton;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListCellRenderer;
import javax.swing.ListSelectionModel;
import net.miginfocom.swing.MigLayout;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.studies.games.PlayedGame;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.games.GameOpener;
import org.sanwu.app.window.library.LibraryPage;
import org.sanwu.app.window.shell.PageId;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Lists;
import org.sanwu.app.window.shell.look.Look;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.db.games.GameColumn;
import org.sanwu.db.games.GameEntry;
import org.sanwu.db.games.GameFilter;
import org.sanwu.db.games.GameIndex;

/** The latest games of the position or of one of its moves. A double click or Enter opens one there. */
final class GamesHere extends JPanel {
    private static final int MOST = 200;

    private final Workbench workbench;
    private final Lane reading;
    private final JLabel heading = Widgets.bold("");
    private final JList<GameEntry> list = new JList<>();
    private final AbstractButton everyMove;
    private GameFilter shown = GameFilter.ALL;

    GamesHere(Workbench workbench, Runnable dropMove) {
        super(new MigLayout("insets 0, gap 0", "[grow, fill][][]", "2[]2[grow, fill]"));
        this.workbench = workbench;
        reading = workbench.jobs().latest();
        setBorder(Widgets.rule(1, 0, 0, 0));
        everyMove = Widgets.toolButton(Actions.of(Text.of("games.allHere"), Icons.CLOSE, dropMove));
        Widgets.named(list, "gamesHere", Text.of("games.tab"));
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setFixedCellHeight(UIScale.scale(42));
        list.setFixedCellWidth(UIScale.scale(100));
        list.setCellRenderer(new Cell());
        Lists.onOpen(list, game -> GameOpener.open(workbench, game, shown.visit()));
        add(heading, "wmin 0, gapleft 14");
        add(everyMove);
        add(
                Widgets.toolButton(Actions.of(
                        Text.of("games.inTable"),
                        Icons.LIBRARY,
                        () -> ((LibraryPage) workbench.page(PageId.LIBRARY)).showGames(shown))),
                "gapright 8, wrap");
        add(Widgets.scroll(list), "span, growx, h 0:0:, wmin 0");
    }

    void list(GameFilter filter) {
        Optional<Move> move = filter.visit().flatMap(GameFilter.Visit::move);
        reading.run(monitor -> GameIndex.of(workbench.folder()).find(filter, GameColumn.DATE, true, MOST, monitor))
                .onFault(fault -> heading.setText(Text.describe(fault)))
                .onDone(games -> {
                    if (!filter.equals(shown)) list.ensureIndexIsVisible(0);
                    shown = filter;
                    heading.setText(
                            move.isPresent()
                                    ? Text.of("games.hereWith", games.total(), move.get())
                                    : Text.of("games.here", games.total()));
                    everyMove.setVisible(move.isPresent());
                    list.setListData(games.first().toArray(GameEntry[]::new));
                });
    }

    private static final class Cell extends JPanel implements ListCellRenderer<GameEntry> {
        private final JLabel players = Widgets.label("");
        private final JLabel score = Widgets.bold("");
        private final JLabel event = Widgets.caption("");
        private final JLabel date = Widgets.caption("");

        Cell() {
            super(new MigLayout("insets 0 14 0 12, wrap, gap 8 1, aligny center", "[grow, fill][right]"));
            add(players, "wmin 0");
            add(score);
            add(event, "wmin 0");
            add(date, "wmax 40%");
        }

        @Override
        public Component getListCellRendererComponent(
                JList<? extends GameEntry> list, GameEntry entry, int index, boolean selected, boolean focused) {
            PlayedGame game = entry.game();
            setBackground(selected ? Look.selection() : list.getBackground());
            players.setText(game.players().isEmpty() ? Text.of("games.unnamed") : game.players());
            score.setText(game.score());
            event.setText(game.event().isEmpty() ? entry.studyTitle() : game.event());
            date.setText(game.date());
            getAccessibleContext().setAccessibleName(game.citation());
            return this;
        }
    }
}
