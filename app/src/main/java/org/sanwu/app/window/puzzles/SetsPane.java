package org.sanwu.app.window.puzzles;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.util.List;
import java.util.Optional;
import javax.swing.Action;
import javax.swing.DefaultListCellRenderer;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListCellRenderer;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.app.text.PuzzleWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.library.Exports;
import org.sanwu.app.window.library.Imports;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Lists;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.db.home.DataFolder;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.sets.PuzzleLibrary;
import org.sanwu.puzzles.sets.PuzzlePgn;
import org.sanwu.puzzles.sets.PuzzleSet;

/** The sets on the left, and the puzzles of the selected one on the right. */
final class SetsPane extends JPanel {
    private final Workbench workbench;
    private final TrainingModel model;
    private final TrainerPane trainer;
    private final JList<PuzzleSet> list = new JList<>();
    private final PuzzleGrid grid = new PuzzleGrid();
    private final ThemeChoice theme = new ThemeChoice();
    private final JLabel title = Widgets.heading("");
    private final Action mine = Actions.of(Text.of("trainer.sets.mine"), Icons.SEARCH, this::mine);
    private final Action importFiles;
    private final Action export = Actions.of(Text.of("trainer.sets.export"), Icons.EXPORT, this::export);
    private final Action rename = Actions.of(Text.of("trainer.sets.rename"), Icons.EDIT, this::rename);
    private final Action delete = Actions.of(Text.of("trainer.sets.delete"), Icons.DELETE, this::delete);
    private final Action train;
    private final Action solve = Actions.of(Text.of("trainer.sets.solve"), Icons.PUZZLES, this::solve);
    private final Action collect = Actions.of(Text.of("trainer.sets.collect"), Icons.ADD, this::collect);
    private final Action remove = Actions.of(Text.of("trainer.sets.remove"), Icons.CLOSE, this::removePuzzles);
    private @Nullable MineForm form;

    SetsPane(Workbench workbench, TrainingModel model, TrainerPane trainer) {
        super(new MigLayout("insets 12 16 12 16, gap 16 8, fill", "[240!, fill][grow, fill]", "[][grow, fill][]"));
        this.workbench = workbench;
        this.model = model;
        this.trainer = trainer;
        importFiles = Actions.of(Text.of("trainer.sets.import"), Icons.IMPORT, new Imports(workbench)::chooseFiles);
        train = Actions.of(
                Text.of("trainer.sets.train"),
                Icons.PLAY,
                () -> trainer.train(Optional.of(list.getSelectedValue().id()), theme.theme()));
        Widgets.named(list, "sets", Text.of("trainer.tab.sets"));
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setCellRenderer(cells());
        list.addListSelectionListener(event -> showSet());
        grid.addListSelectionListener(event -> enableActions());
        Lists.onOpen(grid, puzzle -> trainer.open(list.getSelectedValue(), puzzle));
        theme.addActionListener(event -> showPuzzles());

        add(new JButton(mine), "split 2, wmin 0");
        add(new JButton(importFiles), "wmin 0");
        add(title, "split 4, wmin 0, growx");
        add(theme, "w 170!");
        add(Widgets.toolbar(rename, export, delete), "growx 0");
        add(Widgets.primary(train), "growx 0, wrap");
        add(framed(list), "spany 2, growy, h 0:0");
        add(framed(grid), "w 0:0, h 0:0, wrap");
        add(Widgets.muted(Text.of("trainer.choose.advice")), "split 4, wmin 0, growx");
        for (Action action : List.of(remove, collect, solve)) add(new JButton(action), "growx 0");
        enableActions();
        model.addListener(this::fill);
    }

    Action[] actions() {
        return new Action[] {mine, importFiles, export, rename, delete, train, solve, collect, remove};
    }

    void importSet(Study study) {
        DataFolder folder = workbench.folder();
        workbench
                .jobs()
                .start(
                        Text.of("trainer.sets.checking"),
                        monitor -> PuzzleLibrary.of(folder).importSet(study, folder.values(monitor)))
                .onDone(imported -> {
                    imported.set().ifPresent(this::arrived);
                    int count = imported.set().map(set -> set.puzzles().size()).orElse(0);
                    String summary = imported.present()
                            ? Text.of("records.setPresent", study.title())
                            : Text.of(
                                    "trainer.sets.imported",
                                    count,
                                    imported.rejected().size());
                    workbench.report(
                            Icons.WARNING,
                            summary,
                            imported.rejected().stream()
                                    .map(PuzzleWords::rejection)
                                    .toList());
                });
    }

    private void export() {
        PuzzleSet set = list.getSelectedValue();
        String name = PuzzleWords.name(set);
        new Exports(workbench).pgn(name, () -> List.of(PuzzlePgn.study(name, set.puzzles())));
    }

    private static JPanel framed(JList<?> content) {
        return Widgets.scrollCard(Widgets.scroll(content), 6);
    }

    private static ListCellRenderer<PuzzleSet> cells() {
        DefaultListCellRenderer cell = Widgets.plain(new DefaultListCellRenderer());
        Icon builtIn = Icons.PUZZLES.icon();
        Icon own = Icons.FOLDER.icon();
        return (owner, set, index, selected, focused) -> {
            String text = Text.of(
                    "trainer.sets.entry",
                    Typing.excerpt(PuzzleWords.name(set)),
                    set.puzzles().size());
            cell.getListCellRendererComponent(owner, text, index, selected, focused);
            cell.setIcon(set.builtIn() ? builtIn : own);
            cell.setIconTextGap(UIScale.scale(8));
            cell.setPreferredSize(UIScale.scale(new Dimension(100, 32)));
            return cell;
        };
    }

    private void fill(TrainingModel.Roll roll) {
        PuzzleSet selected = list.getSelectedValue();
        list.setListData(roll.sets().toArray(PuzzleSet[]::new));
        select(roll, selected == null ? "" : selected.id());
    }

    private void select(TrainingModel.Roll roll, String setId) {
        list.setSelectedValue(roll.set(setId).orElse(roll.sets().get(0)), true);
    }

    private void arrived(PuzzleSet set) {
        model.refresh().onDone(roll -> select(roll, set.id()));
    }

    private void showSet() {
        PuzzleSet set = list.getSelectedValue();
        if (set != null) {
            title.setText(PuzzleWords.name(set));
            theme.offer(set, theme.theme());
        }
        showPuzzles();
    }

    private void showPuzzles() {
        PuzzleSet set = list.getSelectedValue();
        if (set != null) model.with(roll -> grid.show(theme.filter(set), roll.history()));
        enableActions();
    }

    private void enableActions() {
        PuzzleSet set = list.getSelectedValue();
        boolean own = set != null && !set.builtIn();
        boolean filled = set != null && !set.puzzles().isEmpty();
        int selected = set == null ? 0 : grid.getSelectedIndices().length;
        export.setEnabled(filled);
        train.setEnabled(filled);
        rename.setEnabled(own);
        delete.setEnabled(own);
        solve.setEnabled(selected == 1);
        collect.setEnabled(selected > 0);
        remove.setEnabled(own && selected > 0);
    }

    private void mine() {
        if (form == null) form = new MineForm();
        SwingUtilities.updateComponentTreeUI(form);
        form.ask(workbench, this::arrived);
    }

    private void solve() {
        trainer.open(list.getSelectedValue(), grid.getSelectedValue());
    }

    private void rename() {
        PuzzleSet set = list.getSelectedValue();
        Dialogs.ask(this, Text.of("trainer.sets.title"), set.title(), Text.of("trainer.rename"))
                .ifPresent(name -> model.changeSets(library -> library.edit(set, stored -> stored.withTitle(name))));
    }

    private void delete() {
        PuzzleSet set = list.getSelectedValue();
        String question = Text.of("trainer.sets.deleteTitle", PuzzleWords.name(set));
        if (Dialogs.confirm(this, question, Text.of("trainer.sets.deleteWarning"), Text.of("trainer.delete")))
            model.changeSets(library -> library.delete(set));
    }

    private void removePuzzles() {
        PuzzleSet set = list.getSelectedValue();
        List<Puzzle> puzzles = grid.getSelectedValuesList();
        String question = Text.of("trainer.sets.removeTitle", puzzles.size());
        if (Dialogs.confirm(this, question, Text.of("trainer.sets.deleteWarning"), Text.of("trainer.sets.remove")))
            model.changeSets(library -> library.edit(set, stored -> stored.without(puzzles)));
    }

    private void collect() {
        List<Puzzle> puzzles = grid.getSelectedValuesList();
        model.with(roll -> SetPicker.ask(this, roll.sets())
                .ifPresent(set -> model.changeSets(library -> library.edit(set, stored -> stored.with(puzzles)))
                        .onDone(done ->
                                workbench.status().flash(Text.of("trainer.sets.collected", PuzzleWords.name(set))))));
    }
}
