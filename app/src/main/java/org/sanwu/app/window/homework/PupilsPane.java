package org.sanwu.app.window.homework;

import com.formdev.flatlaf.util.UIScale;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.sanwu.analysis.studies.records.RecordFile;
import org.sanwu.app.text.PuzzleWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.library.EncodingChooser;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Drops;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Lists;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.training.Pupil;
import org.sanwu.puzzles.training.Pupils;
import org.sanwu.puzzles.training.TrainingFault;

/** The list of pupils, which the trainer and the lessons share. */
final class PupilsPane extends JPanel {
    private final Workbench workbench;
    private final Lane lane;
    private final JList<Pupil> list = new JList<>();
    private final JLabel count = Widgets.heading("");
    private final Action rename = Actions.of(Text.of("homework.rename"), Icons.EDIT, this::rename);
    private final Action delete = Actions.of(Text.of("homework.deletePupils"), Icons.DELETE, this::delete);

    private record ListFile(RecordFile file, String text, boolean doubtful) {}

    PupilsPane(Workbench workbench, Lane lane) {
        super(new MigLayout("insets 14 24 16 24, wrap, gapy 10", "[grow, fill]", "[][][grow, fill]"));
        this.workbench = workbench;
        this.lane = lane;
        Widgets.named(list, "pupils", Text.of("homework.pupils"));
        list.setLayoutOrientation(JList.VERTICAL_WRAP);
        list.setVisibleRowCount(0);
        list.setFixedCellWidth(UIScale.scale(260));
        list.setCellRenderer(Lists.labelled(PuzzleWords::name));
        list.addListSelectionListener(event -> selected());
        Lists.onOpen(list, pupil -> rename());
        Drops drops = new Drops(this::importFiles, this::askForNames);
        list.setTransferHandler(drops);
        setTransferHandler(drops);
        JPanel head = Widgets.panel("insets 0", "[]push[][]16[][]", "");
        head.add(count);
        head.add(new JButton(rename));
        head.add(new JButton(delete));
        head.add(new JButton(Actions.of(
                Text.of("homework.importNames"),
                Icons.IMPORT,
                () -> importFiles(
                        workbench.files().open(Text.of("homework.importNames"), "csv", "tsv", "txt", "xlsx", "xls")))));
        head.add(Widgets.primary(Actions.of(Text.of("homework.addPupils"), Icons.ADD, () -> askForNames(""))));
        add(head);
        add(Widgets.note(Text.of("homework.pupilsAdvice")), "wmin 0");
        add(Widgets.scrollCard(Widgets.scroll(list), 8));
        selected();
    }

    void refresh() {
        change(pupils -> {});
    }

    private void change(Consumer<Pupils> change) {
        lane.run(monitor -> {
                    change.accept(pupils());
                    return pupils().all();
                })
                .onDone(all -> {
                    list.setListData(all.toArray(Pupil[]::new));
                    count.setText(Text.of(
                            "homework.pupilCount",
                            all.stream()
                                    .filter(pupil -> !pupil.name().isEmpty())
                                    .count()));
                });
    }

    private Pupils pupils() {
        return new Pupils(workbench.folder().database());
    }

    private void selected() {
        rename.setEnabled(list.getSelectedIndices().length == 1);
        delete.setEnabled(!list.isSelectionEmpty());
    }

    /** Shows the names in a text, to be corrected and then added. */
    void askForNames(String text) {
        List<String> names = NamesForm.ask(this, text);
        if (names.isEmpty()) return;
        lane.run(monitor -> pupils().addAll(names)).onDone(refusals -> {
            String summary = Text.of("homework.pupilsAdded", names.size() - refusals.size());
            workbench.report(
                    Icons.INFO, summary, refusals.stream().map(Text::describe).toList());
        });
        refresh();
    }

    private void importFiles(List<Path> files) {
        if (files.isEmpty()) return;
        Path path = files.get(0);
        lane.run(monitor -> {
                    RecordFile file = RecordFile.read(path);
                    String text = file.text().indexOf('\0') >= 0 ? Workbooks.text(path) : file.text();
                    // Refused before a dialog tries to show it.
                    if (text.length() > NamesForm.MOST_CHARACTERS) throw TrainingFault.LIST_TOO_LONG.exception();
                    return new ListFile(file, text, file.isDoubtful());
                })
                .onDone(read -> {
                    Optional<String> text = read.doubtful()
                            ? EncodingChooser.ask(workbench, String.valueOf(path.getFileName()), read.file(), false)
                                    .map(choice ->
                                            read.file().in(choice.encoding()).text())
                            : Optional.of(read.text());
                    text.ifPresent(this::askForNames);
                    importFiles(files.subList(1, files.size()));
                });
    }

    private void rename() {
        Pupil pupil = list.getSelectedValue();
        Dialogs.ask(this, Text.of("homework.name"), pupil.name(), Text.of("trainer.rename"))
                .ifPresent(name -> change(pupils -> pupils.rename(pupil, name)));
    }

    private void delete() {
        List<Pupil> chosen = list.getSelectedValuesList();
        String question = Text.of("homework.deletePupilsTitle", chosen.size(), PuzzleWords.name(chosen.get(0)));
        if (Dialogs.confirm(this, question, Text.of("homework.deletePupilsWarning"), Text.of("trainer.delete")))
            change(pupils -> chosen.forEach(pupils::delete));
    }
}
