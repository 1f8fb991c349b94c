package org.sanwu.app.window.homework;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.studies.records.RecordFile;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Drops;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.homework.Assignment;
import org.sanwu.puzzles.homework.Code;
import org.sanwu.puzzles.homework.Inbox;
import org.sanwu.puzzles.homework.Receipt;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.training.Pupil;
import org.sanwu.puzzles.training.Pupils;

/** Takes in pasted codes and dropped files, reports on them, and asks whose the unknown names are. */
final class HandingIn {
    private final Workbench workbench;
    private final Lane lane;
    private final Supplier<Optional<Assignment>> shown;
    private final Runnable changed;

    /** What was found, a line for each file that gave nothing, and the class. */
    private record Post(List<Receipt> receipts, List<String> notes, List<Pupil> pupils) {}

    HandingIn(Workbench workbench, Lane lane, Supplier<Optional<Assignment>> shown, Runnable changed) {
        this.workbench = workbench;
        this.lane = lane;
        this.shown = shown;
        this.changed = changed;
    }

    void ask() {
        JTextArea chat = new JTextArea();
        chat.setLineWrap(true);
        chat.getAccessibleContext().setAccessibleName(Text.of("homework.codes"));
        JLabel found = Widgets.muted(Text.of("homework.codesFound", 0));
        Widgets.onEdit(
                chat,
                Widgets.debounced(
                        200,
                        () -> found.setText(Text.of(
                                "homework.codesFound", Code.find(chat.getText()).size()))));
        JPanel form = Widgets.panel("insets 0, wrap, gapy 8", "[560!, fill]", "");
        form.add(Widgets.paragraph(Text.of("homework.codesAdvice")), "w 560!, h 36!");
        form.add(new JScrollPane(chat), "h 280!");
        form.add(found, "split 2");
        Consumer<List<Path>> dropped = files -> {
            if (files.isEmpty()) return;
            if (chat.getText().isBlank()) SwingUtilities.getWindowAncestor(form).setVisible(false);
            files(files);
        };
        Drops.onField(chat, dropped);
        String choose = Text.of("homework.chooseFiles");
        form.add(
                new JButton(Actions.of(
                        choose,
                        Icons.IMPORT,
                        () -> dropped.accept(workbench.files().open(choose)))),
                "growx 0");
        if (Dialogs.form(workbench.window(), Text.of("homework.handIn"), form, Text.of("homework.count")))
            text(chat.getText());
    }

    void text(String chat) {
        take((inbox, notes) -> inbox.receive(codesIn(chat, Text.of("shelf.pasted"), notes)));
    }

    void files(List<Path> files) {
        take((inbox, notes) -> {
            List<Code> codes = new ArrayList<>();
            for (Path file : files) {
                String name = String.valueOf(file.getFileName());
                try {
                    for (Code code : codesIn(RecordFile.read(file).text(), name, notes))
                        codes.add(new Code(name + ", " + code.context(), code.digits()));
                } catch (FaultException unreadable) {
                    notes.add(Text.describe(unreadable));
                }
            }
            return inbox.receive(codes);
        });
    }

    private static List<Code> codesIn(String text, String source, List<String> notes) {
        List<Code> codes = Code.find(text);
        if (codes.isEmpty()) notes.add(Text.of("homework.noCode", source));
        return codes;
    }

    /** The work may add to the notes. */
    private void take(BiFunction<Inbox, List<String>, List<Receipt>> work) {
        DataFolder folder = workbench.folder();
        lane.run(Text.of("homework.judging"), monitor -> {
                    Inbox inbox = new Inbox(folder.database(), new Judge(folder.values(monitor)));
                    List<String> notes = new ArrayList<>();
                    return new Post(work.apply(inbox, notes), notes, new Pupils(folder.database()).inClass());
                })
                .onEnd(changed)
                .onDone(this::report);
    }

    private void report(Post post) {
        List<String> lines = new ArrayList<>(post.notes());
        List<Receipt.UnknownName> unknown = new ArrayList<>();
        Set<Pupil> counted = new HashSet<>();
        int repeated = 0;
        for (Receipt receipt : post.receipts()) {
            if (receipt instanceof Receipt.Refused refused) {
                lines.add(Text.of("homework.refused", refused.whose(), refused.fault()));
            } else if (receipt instanceof Receipt.UnknownName stranger) {
                unknown.add(stranger);
            } else if (receipt instanceof Receipt.Counted entry) {
                if (!shown.get().equals(Optional.of(entry.assignment())))
                    lines.add(Text.of(
                            "homework.otherAssignment",
                            entry.pupil().name(),
                            entry.assignment().title()));
                else if (entry.news()) counted.add(entry.pupil());
                else repeated++;
            }
        }
        String summary = Text.of("homework.counted", counted.size(), repeated);
        if (!unknown.isEmpty()) askWhose(summary, lines, unknown, post.pupils());
        else workbench.report(Icons.WARNING, summary, lines.stream().distinct().toList());
    }

    private void askWhose(String summary, List<String> lines, List<Receipt.UnknownName> unknown, List<Pupil> pupils) {
        Map<String, Pupil> owners = NameMatching.ask(workbench.window(), summary, lines, unknown, pupils);
        if (owners.isEmpty()) return;
        take((inbox, notes) -> {
            Pupils store = new Pupils(workbench.folder().database());
            List<Receipt> receipts = new ArrayList<>();
            owners.forEach((name, chosen) -> {
                Pupil owner = chosen.equals(NameMatching.NEW)
                        ? store.called(name).stream().findFirst().orElseGet(() -> store.add(name))
                        : chosen;
                for (Receipt.UnknownName code : unknown) {
                    if (code.handIn().name().equals(name)) receipts.add(inbox.receive(code.handIn(), owner));
                }
            });
            return receipts;
        });
    }
}
