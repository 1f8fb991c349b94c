package org.sanwu.app.window.games;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Rectangle;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javax.swing.Action;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.diagram.Thumbnail;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Pane;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.db.games.GameColumn;
import org.sanwu.db.games.GameFilter;
import org.sanwu.db.games.GameIndex;
import org.sanwu.db.games.GameList;
import org.sanwu.db.library.StudyEntry;
import org.sanwu.db.library.StudyLibrary;

/** The library's games as a table, with the filters that only games have. The page around it supplies words and tag. */
public final class GamesPane extends Pane {
    private static final int FIRST_ROWS = 500;

    private final Workbench workbench;
    private final Action importFiles;
    private final Runnable changed;
    private final Lane reading;
    private final GameTable table = new GameTable(this::askAgain, this::openSelected);
    private final JScrollPane scroll = Widgets.scroll(table);
    private final JPanel body = new JPanel(new BorderLayout());
    private final JPanel choices = Widgets.panel("insets 0", "", "");
    private final JComboBox<Optional<Game>> rules =
            Widgets.choiceOrNone(List.of(Game.values()), Text.of("games.allRules"));
    private final JComboBox<Optional<Result>> result =
            Widgets.choiceOrNone(List.of(Result.values()), Text.of("games.anyResult"));
    private final JButton narrowed = Widgets.plain(new JButton());
    private final Action open = Actions.of(Text.of("shelf.open"), this::openSelected);
    private final Action merge = Actions.of(Text.of("games.merge"), this::merge);
    private final Action export;
    private final List<JComponent> buttons;
    private final Runnable askSoon = Widgets.debounced(120, this::askAgain);
    private GameFilter scope = GameFilter.ALL;
    private Wish page = new Wish(-1, "", "", false);
    private GameList list = GameList.EMPTY;
    private int limit = FIRST_ROWS;

    /** What the page around it last said. */
    private record Wish(long revision, String words, String tag, boolean inView) {}

    /** {@code exporter} writes studies under a name, and {@code changed} hears of a new {@link #total}. */
    public GamesPane(
            Workbench workbench,
            Action importFiles,
            BiConsumer<String, Supplier<List<Study>>> exporter,
            Runnable changed) {
        super("insets 0, wrap, gapy 8, hidemode 3, fill", "[grow, fill]", "");
        this.workbench = workbench;
        this.importFiles = importFiles;
        this.changed = changed;
        reading = workbench.jobs().latest();
        export = Actions.of(Text.of("games.export"), Icons.EXPORT, () -> {
            GameChoice chosen = chosen();
            exporter.accept(Text.of("games.tab"), () -> List.of(chosen.asStudy(index())));
        });
        buttons = List.of(new JButton(open), new JButton(merge), Widgets.toolButton(export));
        rules.getAccessibleContext().setAccessibleName(Text.describe(GameColumn.RULES));
        result.getAccessibleContext().setAccessibleName(Text.describe(GameColumn.RESULT));
        for (JComboBox<?> box : List.of(rules, result)) {
            box.addActionListener(event -> askAgain());
            choices.add(box, "wmin 70");
        }
        narrowed.setName("gamesScope");
        narrowed.setToolTipText(Text.of("games.dropFilter"));
        narrowed.setIconTextGap(UIScale.scale(8));
        narrowed.addActionListener(event -> narrow(GameFilter.ALL));
        narrowed.setVisible(false);
        scroll.getViewport().addChangeListener(event -> readMoreIfNeeded());
        add(narrowed, "growx 0, wmin 0");
        add(body, "grow, pushy, wmin 0, hmin 0");
        present(new JPanel());
    }

    public JComponent table() {
        return table;
    }

    public JComponent choices() {
        return choices;
    }

    public List<JComponent> buttons() {
        return buttons;
    }

    /** How many games match. Out of view they are counted only while there are words. */
    public int total() {
        return list.total();
    }

    /** Hears of the library's revision, of the page's own filters, and whether the table is in view. */
    public void follow(long revision, String words, String tag, boolean inView) {
        Wish before = page;
        page = new Wish(revision, words, tag, inView);
        choices.setVisible(inView);
        if (page.equals(before) || (!inView && words.isBlank())) return;
        if (page.equals(new Wish(revision, before.words, before.tag, before.inView))) read();
        else askSoon.run();
    }

    /** Keeps to the filter's study or position, until the user takes that away. */
    public void narrow(GameFilter filter) {
        scope = filter;
        rules.setSelectedIndex(0);
        result.setSelectedIndex(0);
        narrowed.setVisible(false);
        askAgain();
    }

    private GameFilter filter() {
        if (!page.inView) return GameFilter.of(page.words);
        return new GameFilter(
                page.words, page.tag, scope.study(), Widgets.chosen(rules), Widgets.chosen(result), scope.visit());
    }

    private GameIndex index() {
        return GameIndex.of(workbench.folder());
    }

    private void askAgain() {
        limit = FIRST_ROWS;
        table.clearSelection();
        table.scrollRectToVisible(new Rectangle());
        read();
    }

    private void readMoreIfNeeded() {
        if (reading.isBusy() || limit >= list.total() || !table.isShowing() || !table.isNearItsEnd()) return;
        limit *= 2;
        read();
    }

    private void read() {
        record Answer(GameList games, String study) {}
        GameFilter filter = filter();
        GameColumn order = table.order();
        boolean descending = table.isDescending();
        int rows = limit;
        reading.run(
                        Text.of("games.reading"),
                        monitor -> new Answer(
                                index().find(filter, order, descending, rows, monitor),
                                filter.study()
                                        .flatMap(id -> StudyLibrary.of(workbench.folder())
                                                .entry(id))
                                        .map(StudyEntry::title)
                                        .orElse("")))
                .onProgress(job -> {
                    if (job.share().isPresent() && list.total() == 0)
                        present(Widgets.emptyPane(Icons.LIBRARY, Text.of("games.reading"), ""));
                })
                .onDone(answer -> {
                    showScope(answer.study);
                    show(answer.games, filter);
                })
                .onCancel(() -> {
                    if (!reading.isBusy()) present(cancelled(this::read));
                })
                .onFault(fault ->
                        present(Widgets.emptyPane(Icons.WARNING, Text.of("shelf.unreadable"), Text.describe(fault))));
    }

    /** What stands in the place of games whose reading the user has stopped. */
    public static JComponent cancelled(Runnable goOn) {
        return Widgets.emptyPane(
                Icons.LIBRARY, Text.of("games.cancelled"), "", Actions.of(Text.of("games.goOn"), goOn));
    }

    private void showScope(String study) {
        Optional<GameFilter.Visit> visit = scope.visit();
        narrowed.setVisible(visit.isPresent() || scope.study().isPresent());
        narrowed.setIcon(visit.<Icon>map(at -> new Thumbnail(Diagram.of(at.position()), 56))
                .orElse(null));
        narrowed.setText(visit.map(at -> at.move()
                                .map(move -> Text.of("games.withMove", move))
                                .orElse(Text.of("games.atPosition")))
                        .orElse(Text.of("games.inStudy", study))
                + "   ×");
    }

    private void show(GameList games, GameFilter filter) {
        list = games;
        table.show(games.first());
        if (games.total() > 0) present(scroll);
        else if (filter.equals(GameFilter.ALL))
            present(Widgets.emptyPane(
                    Icons.LIBRARY, Text.of("games.empty"), Text.of("games.emptyAdvice"), importFiles));
        else present(Widgets.emptyPane(Icons.SEARCH, Text.of("games.noMatch"), Text.of("games.noMatchAdvice")));
        changed.run();
    }

    private void present(JComponent content) {
        List.of(open, merge, export).forEach(action -> action.setEnabled(content.equals(scroll)));
        Widgets.showOnly(body, content);
    }

    private void openSelected() {
        table.selected().stream().findFirst().ifPresent(game -> GameOpener.open(workbench, game, scope.visit()));
    }

    private GameChoice chosen() {
        return new GameChoice(filter(), list.total(), table.selected());
    }

    private void merge() {
        new MergeForm(chosen()).run(workbench);
    }
}
