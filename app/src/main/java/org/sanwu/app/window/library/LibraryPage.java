package org.sanwu.app.window.library;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.Action;
import javax.swing.ButtonGroup;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JMenu;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.JToggleButton;
import net.miginfocom.swing.MigLayout;
import org.sanwu.analysis.rules.Game;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.drill.DrillReminder;
import org.sanwu.app.window.games.GamesPane;
import org.sanwu.app.window.shell.Page;
import org.sanwu.app.window.shell.PageId;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Lists;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.db.games.GameFilter;
import org.sanwu.db.home.HomeFault;
import org.sanwu.db.library.StudyEntry;
import org.sanwu.db.library.StudyLibrary;

/**
 * Lists the studies, latest first, to be searched, opened, copied and binned; or in their place the games that they hold.
 * It follows changes from any process.
 */
public final class LibraryPage implements Page {
    private static final int WATCH_MILLISECONDS = 1000;

    private final Workbench workbench;
    private final Imports imports;
    private final LibraryActions actions;
    private final Lane reading;
    private final JPanel root =
            new JPanel(new MigLayout("insets 18 24 8 24, wrap, gapy 10, hidemode 3", "[grow, fill]"));
    private final DrillReminder reminder;
    private final JTextField words = new JTextField();
    private final JComboBox<String> tag =
            Widgets.choice(List.of(""), name -> name.isEmpty() ? Text.of("shelf.allTags") : name);
    private final JToggleButton bin = new JToggleButton(Text.of("shelf.bin", 0), Icons.DELETE.icon());
    private final JPanel buttons = Widgets.panel("insets 0, gap 4", "", "");
    private final JPanel body = new JPanel(new BorderLayout());
    private final JList<StudyEntry> list = new JList<>();
    private final JScrollPane scroll = Widgets.scroll(list);
    private final JToggleButton studiesTab = new JToggleButton(Text.of("games.studies"), true);
    private final JToggleButton gamesTab = new JToggleButton(Text.of("games.tab"));
    private final GamesPane games;
    private final Action newStudy;
    private final Action importFiles;
    private StudyListing listing = StudyListing.UNREAD;
    private String fault = "";

    public LibraryPage(Workbench workbench) {
        this.workbench = workbench;
        imports = new Imports(workbench);
        actions = new LibraryActions(workbench, this::read);
        reading = workbench.jobs().latest();
        newStudy = Actions.of(
                Text.of("shelf.newStudy"),
                Icons.ADD,
                "ctrl N",
                () -> NewGame.ask(workbench, Text.of("shelf.newStudyTitle"), Game.CHENGSAN.rules())
                        .ifPresent(workbench.studies()::openPosition));
        importFiles = Actions.of(Text.of("shelf.importFiles"), Icons.IMPORT, "ctrl shift O", imports::chooseFiles);
        games = new GamesPane(workbench, importFiles, new Exports(workbench)::pgn, this::refresh);
        prepareList();
        JPanel head = Widgets.panel("insets 0", "[]20[]0[]push[][]", "[center]");
        head.add(Widgets.title(Text.describe(PageId.LIBRARY)));
        ButtonGroup views = new ButtonGroup();
        for (JToggleButton tab : List.of(studiesTab, gamesTab)) {
            tab.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TAB);
            tab.addActionListener(event -> refresh());
            views.add(tab);
            head.add(tab, "h 34!");
        }
        gamesTab.setName("libraryGames");
        head.add(new JButton(importFiles));
        head.add(Widgets.primary(newStudy));
        root.add(head);
        reminder = new DrillReminder(workbench);
        root.add(reminder, "wmin 0");
        root.add(filters(), "wmin 0");
        root.add(body, "growy, pushy, wmin 0, hmin 0");
        root.setTransferHandler(imports.dropHandler());
        Watch.whileOpen(workbench, WATCH_MILLISECONDS, () -> {
            if (root.isShowing() && !reading.isBusy()) read();
        });
    }

    private JComponent filters() {
        words.setName("libraryWords");
        words.putClientProperty(FlatClientProperties.TEXT_FIELD_LEADING_ICON, Icons.SEARCH.icon());
        words.putClientProperty(FlatClientProperties.TEXT_FIELD_SHOW_CLEAR_BUTTON, true);
        words.addActionListener(event -> (gamesTab.isSelected() ? games.table() : list).requestFocusInWindow());
        Widgets.onEdit(words, this::refresh);
        Widgets.named(tag, "libraryTag", Text.of("shelf.tags"));
        tag.addActionListener(event -> refresh());
        bin.setName("libraryBin");
        bin.addActionListener(event -> refresh());
        JPanel row = Widgets.panel("insets 0, hidemode 3", "[120:260:260, fill][90:130:130, fill][]push[]", "");
        List.of(words, tag, bin, games.choices(), buttons).forEach(row::add);
        return row;
    }

    private void prepareList() {
        Widgets.named(list, "studies", Text.describe(PageId.LIBRARY));
        list.setCellRenderer(new StudyCell());
        list.setFixedCellHeight(UIScale.scale(StudyCell.HEIGHT));
        list.setFixedCellWidth(UIScale.scale(300));
        list.putClientProperty(FlatClientProperties.STYLE, "background: $Panel.background");
        list.setTransferHandler(imports.dropHandler());
        list.addListSelectionListener(event -> select());
        Lists.onOpen(list, entry -> actions.openSelected());
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                int index = list.locationToIndex(event.getPoint());
                if (!event.isPopupTrigger() || index < 0) return;
                if (!list.isSelectedIndex(index)) list.setSelectedIndex(index);
                JPopupMenu menu = new JPopupMenu();
                actions.of(bin.isSelected()).forEach(menu::add);
                menu.show(list, event.getX(), event.getY());
            }

            @Override
            public void mouseReleased(MouseEvent event) {
                mousePressed(event);
            }
        });
    }

    private void read() {
        StudyListing known = listing;
        reading.run(monitor -> known.refreshed(StudyLibrary.of(workbench.folder())))
                .onDone(fresh -> show(fresh, ""))
                .onFault(failure -> {
                    boolean news = fault.isEmpty();
                    show(StudyListing.UNREAD, Text.describe(failure));
                    // The window answers this one with an offer to recover.
                    if (news && failure.fault().reason().equals(HomeFault.DAMAGED)) workbench.showFault(failure);
                });
    }

    private void show(StudyListing fresh, String failure) {
        if (fresh.equals(listing) && failure.equals(fault)) return;
        listing = fresh;
        fault = failure;
        Widgets.refill(tag, Stream.concat(Stream.of(""), fresh.tags().stream()).toList(), Widgets.chosen(tag));
        refresh();
    }

    /** Brings the page into view with the games of one study or one position. */
    public void showGames(GameFilter filter) {
        gamesTab.setSelected(true);
        games.narrow(filter);
        tag.setSelectedIndex(0);
        words.setText(filter.words());
        refresh();
        workbench.show(PageId.LIBRARY);
    }

    /** The commands on studies rest while none can be seen. */
    private void select() {
        actions.select(gamesTab.isSelected() ? List.of() : list.getSelectedValuesList());
    }

    private void refresh() {
        boolean ofGames = gamesTab.isSelected();
        String search = ofGames ? Text.of("games.search") : Text.of("shelf.search");
        words.getAccessibleContext().setAccessibleName(search);
        Widgets.prompt(words, search);
        words.setToolTipText(ofGames ? Text.of("games.searchHelp") : null);
        games.follow(listing.revision(), words.getText(), Widgets.chosen(tag), ofGames);
        gamesTab.setText(words.getText().isBlank() ? Text.of("games.tab") : Text.of("games.matching", games.total()));
        bin.setVisible(!ofGames);
        tag.setEnabled((ofGames || !bin.isSelected()) && tag.getItemCount() > 1);
        buttons.removeAll();
        JComponent content = ofGames ? gameView() : studyView();
        select();
        Widgets.showOnly(body, content);
        root.revalidate();
        root.repaint();
    }

    private JComponent gameView() {
        games.buttons().forEach(buttons::add);
        workbench.status().show(root, games.total() == 0 ? "" : Text.of("games.count", games.total()));
        return fault.isEmpty() ? games : emptyPane(false);
    }

    private JComponent studyView() {
        boolean binned = bin.isSelected();
        Set<Long> chosen =
                list.getSelectedValuesList().stream().map(StudyEntry::id).collect(Collectors.toSet());
        List<StudyEntry> shown = listing.select(binned, words.getText(), binned ? "" : Widgets.chosen(tag));
        list.setListData(shown.toArray(StudyEntry[]::new));
        list.setSelectedIndices(IntStream.range(0, shown.size())
                .filter(i -> chosen.contains(shown.get(i).id()))
                .toArray());
        if (list.isSelectionEmpty() && !shown.isEmpty()) list.setSelectedIndex(0);
        bin.setText(Text.of("shelf.bin", listing.select(true, "", "").size()));
        actions.of(binned)
                .forEach(action -> buttons.add(
                        binned || action.equals(actions.open) ? new JButton(action) : Widgets.toolButton(action)));
        workbench.status().show(root, shown.isEmpty() ? "" : Text.of("shelf.count", shown.size()));
        return shown.isEmpty() ? emptyPane(binned) : scroll;
    }

    private JComponent emptyPane(boolean binned) {
        if (!fault.isEmpty()) return Widgets.emptyPane(Icons.WARNING, Text.of("shelf.unreadable"), fault);
        if (listing.equals(StudyListing.UNREAD)) return new JPanel();
        if (!binned && !words.getText().isBlank() && games.total() > 0)
            return Widgets.emptyPane(
                    Icons.SEARCH,
                    Text.of("shelf.noMatch"),
                    Text.of("games.butMatching", games.total()),
                    Actions.of(Text.of("games.showMatching", games.total()), () -> gamesTab.doClick(0)));
        if (!listing.select(binned, "", "").isEmpty())
            return Widgets.emptyPane(Icons.SEARCH, Text.of("shelf.noMatch"), Text.of("shelf.noMatchAdvice"));
        return binned
                ? Widgets.emptyPane(Icons.DELETE, Text.of("shelf.binEmpty"), Text.of("shelf.binAdvice"))
                : Widgets.emptyPane(
                        Icons.LIBRARY, Text.of("shelf.empty"), Text.of("shelf.emptyAdvice"), newStudy, importFiles);
    }

    @Override
    public JComponent component() {
        return root;
    }

    @Override
    public List<Action> fileActions() {
        Backups backups = new Backups(workbench);
        return List.of(
                newStudy,
                importFiles,
                Actions.of(Text.of("shelf.importInEncoding"), imports::chooseFilesAndEncoding),
                Actions.of(Text.of("shelf.importClipboard"), Icons.PASTE, "ctrl V", imports::paste),
                Actions.of(Text.of("shelf.backUp"), backups::backUp),
                Actions.of(Text.of("shelf.restoreBackup"), backups::restore));
    }

    @Override
    public List<JMenu> menus() {
        return List.of(Actions.menu(
                Text.of("shelf.menu"),
                Actions.of(Text.of("shelf.search"), Icons.SEARCH, "ctrl F", words::requestFocusInWindow),
                null,
                actions.open,
                actions.details,
                actions.duplicate,
                actions.export,
                null,
                actions.bin,
                actions.restore,
                actions.delete));
    }

    @Override
    public void shown() {
        read();
        reminder.refresh();
        words.requestFocusInWindow();
    }
}
