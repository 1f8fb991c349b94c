package org.sanwu.app.window.explorer;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.awt.Rectangle;
import java.util.Optional;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.values.Mirrors;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.games.GamesPane;
import org.sanwu.app.window.library.Imports;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.app.window.study.ToolHost;
import org.sanwu.db.games.GameColumn;
import org.sanwu.db.games.GameFilter;
import org.sanwu.db.games.GameIndex;
import org.sanwu.db.games.Opening;
import org.sanwu.db.library.StudyLibrary;

/** The moves that the library's games made in the position on the board, over those games. */
final class ExplorerPane extends JPanel {
    private final Workbench workbench;
    private final ToolHost host;
    private final Lane reading;
    private final JTextField words = new JTextField();
    private final OpeningTable table;
    private final GamesHere games;
    private final JPanel answer = Widgets.panel("insets 0, gap 0, wrap", "[grow, fill]", "[grow, fill][grow, fill]");
    private final JPanel body = new JPanel(new BorderLayout());
    private Optional<Move> pointedAt = Optional.empty();
    private @Nullable Answer shown;
    private boolean stopped;

    /** What was played, as the library stood at a revision. */
    private record Answer(long revision, GameFilter among, Opening opening, boolean anyGames) {}

    ExplorerPane(Workbench workbench, ToolHost host) {
        super(new MigLayout("insets 0, gap 0, wrap", "[grow, fill]", "[][grow, fill]"));
        this.workbench = workbench;
        this.host = host;
        reading = workbench.jobs().latest();
        table = new OpeningTable(this::play, move -> {
            if (move.equals(pointedAt)) return;
            pointedAt = move;
            host.redrawBoard();
        });
        games = new GamesHere(workbench, table::clearSelection);
        table.getSelectionModel().addListSelectionListener(event -> {
            if (!event.getValueIsAdjusting()) listGames();
        });
        words.setToolTipText(Text.of("games.searchHelp"));
        Widgets.named(words, "explorerWords", Text.of("games.search"));
        Widgets.prompt(words, Text.of("games.search"));
        words.putClientProperty(FlatClientProperties.TEXT_FIELD_LEADING_ICON, Icons.SEARCH.icon());
        words.putClientProperty(FlatClientProperties.TEXT_FIELD_SHOW_CLEAR_BUTTON, true);
        Widgets.onEdit(words, Widgets.debounced(150, this::read));
        answer.add(Widgets.scroll(table), "h 0:28:, wmin 0");
        answer.add(games, "h 0:28:, wmin 0");
        add(words, "gap 10 10 8 8, wmin 0");
        add(body, "h 0:0:, wmin 0");
        host.appraiser().addListener(this::showValues);
    }

    /** Looks whether the library has changed, unless a look is under way or the user has stopped the last. */
    void watch() {
        if (!reading.isBusy() && !stopped) read();
    }

    void stop() {
        reading.cancel();
    }

    void read() {
        stopped = false;
        Position position = host.session().position();
        GameFilter among = GameFilter.of(words.getText());
        Answer known = isCurrent() && shown != null && shown.among.equals(among) ? shown : null;
        reading.run(Text.of("games.reading"), monitor -> {
                    long revision = StudyLibrary.of(workbench.folder()).revision();
                    if (known != null && known.revision == revision) return known;
                    GameIndex index = GameIndex.of(workbench.folder());
                    Opening opening = index.explore(position, among, monitor);
                    boolean anyGames = opening.reached().games() > 0
                            || index.find(GameFilter.ALL, GameColumn.STUDY, true, 0, monitor)
                                            .total()
                                    > 0;
                    return new Answer(revision, among, opening, anyGames);
                })
                .onDone(this::show)
                .onCancel(() -> {
                    if (reading.isBusy() || !isShowing()) return;
                    stopped = true;
                    shown = null;
                    Widgets.showOnly(body, GamesPane.cancelled(this::read));
                })
                .onFault(fault -> {
                    shown = null;
                    Widgets.showOnly(
                            body, Widgets.emptyPane(Icons.WARNING, Text.of("shelf.unreadable"), Text.describe(fault)));
                });
    }

    private void show(Answer fresh) {
        if (fresh.equals(shown)) return;
        boolean moved = !isCurrent();
        shown = fresh;
        if (moved) {
            pointedAt = Optional.empty();
            table.clearSelection();
            table.scrollRectToVisible(new Rectangle());
        }
        table.show(fresh.opening.moves());
        showValues();
        listGames();
        Widgets.showOnly(body, fresh.opening.reached().games() > 0 ? answer : whyNone(fresh));
    }

    private JComponent whyNone(Answer empty) {
        if (!empty.anyGames) {
            Action bringIn =
                    Actions.of(Text.of("shelf.importFiles"), Icons.IMPORT, new Imports(workbench)::chooseFiles);
            return Widgets.emptyPane(Icons.LIBRARY, Text.of("games.empty"), Text.of("games.emptyAdvice"), bringIn);
        }
        return empty.among.words().isBlank()
                ? Widgets.emptyPane(Icons.FLAG, Text.of("games.noneHere"), Text.of("games.noneHereAdvice"))
                : Widgets.emptyPane(Icons.SEARCH, Text.of("games.noMatch"), Text.of("games.noMatchAdvice"));
    }

    private void showValues() {
        table.showValues(host.appraiser()
                .appraisal()
                .filter(known -> shown != null && known.position().equals(shown.opening.position())));
    }

    private void listGames() {
        if (shown != null) games.list(shown.among.at(shown.opening.position(), table.selected()));
    }

    /** The table is a moment behind the board, and must not play or draw a move of the position before. */
    private boolean isCurrent() {
        return shown != null && shown.opening.position().equals(host.session().position());
    }

    /** If the tree has a mirror image of the move already, that is followed. */
    private void play(Move move) {
        if (!isCurrent()) return;
        Place place = host.session().place();
        host.session()
                .play(Mirrors.of(place.position(), move).stream()
                        .filter(twin -> place.child(twin).isPresent())
                        .findFirst()
                        .orElse(move));
    }

    Diagram decorate(Diagram diagram) {
        return diagram.pointingAt(pointedAt.filter(move -> isCurrent()), Tone.ACCENT);
    }
}
