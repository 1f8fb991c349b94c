package org.sanwu.app.window.study;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Address;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.setup.SetupEditor;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.lesson.editing.NewStart;
import org.sanwu.puzzles.lesson.marks.Figure;
import org.sanwu.puzzles.lesson.marks.Question;

/** Uses the set-up editor for a new position, or for the open chapter's start, with a notice of what becomes of its moves. */
final class SettingUp {
    private static final int MOST_NAMED = 4;

    private final Workbench workbench;
    private final StudySession session;
    private final Stage stage;
    private final ChapterCommands chapters;
    private final Lane lane;
    private final SetupEditor editor;
    private final JTextArea notice = Widgets.paragraph("");
    private final Action done = Actions.of("", null, "ctrl ENTER", this::finish);
    private final JButton asNew = new JButton(Actions.of(Text.of("setup.asNew"), this::addAsNew));
    private boolean inPlace;

    SettingUp(Workbench workbench, StudySession session, Stage stage, ChapterCommands chapters, List<StudyTool> tools) {
        this.workbench = workbench;
        this.session = session;
        this.stage = stage;
        this.chapters = chapters;
        lane = workbench.jobs().latest();
        notice.setName("startNotice");
        JButton accept = Widgets.primary(done);
        accept.setName("setup.done");
        JPanel footer = Widgets.panel("insets 0, wrap, hidemode 3", "[0:0, grow, fill]", "");
        footer.add(notice, "wmin 0");
        footer.add(accept, "split 2");
        footer.add(new JButton(Actions.of(Text.of("shell.cancel"), stage::uncover)), "growx 0");
        footer.add(asNew);

        editor = new SetupEditor(workbench, footer);
        editor.bind(done);
        tools.forEach(tool -> tool.besideSetup().ifPresent(editor::setBeside));
        editor.onChange(() -> {
            refresh();
            tools.forEach(tool -> tool.setupChanged(editor.position().filter(any -> !editor.isPicture())));
        });
        editor.addHierarchyListener(event -> {
            if (editor.getParent() == null) tools.forEach(tool -> tool.setupChanged(Optional.empty()));
        });
    }

    /** Begins with what the diagram shows. As the chapter's start, the opening position keeps its hands if moves follow it. */
    void open(Diagram start, boolean ofChapter) {
        inPlace = ofChapter;
        notice.setVisible(inPlace);
        asNew.setVisible(inPlace);
        done.putValue(Action.NAME, inPlace ? Text.of("setup.inPlace") : Text.of("setup.done"));
        stage.cover(editor);
        editor.edit(start, inPlace && session.chapter().root().size() > 1);
    }

    private void refresh() {
        Optional<Position> start = editor.position();
        done.setEnabled(start.isPresent());
        asNew.setEnabled(start.isPresent());
        lane.cancel();
        if (!inPlace || start.isEmpty()) {
            notice.setText("");
            return;
        }
        Chapter chapter = session.chapter();
        lane.run(monitor -> NewStart.of(chapter, start.get())).onDone(found -> {
            Widgets.tint(notice, found.lost().isEmpty() ? null : Tone.FAULT);
            notice.setText(words(found));
        });
    }

    private void finish() {
        if (inPlace) editor.position().ifPresent(this::changeStart);
        else addAsNew();
    }

    private void addAsNew() {
        editor.position().ifPresent(start -> {
            stage.uncover();
            chapters.addSetUp(pictured(Chapter.of("", start)));
        });
    }

    private void changeStart(Position start) {
        stage.uncover();
        NewStart found = NewStart.of(session.chapter(), start);
        Chapter changed = pictured(found.chapter());
        if (changed.equals(session.chapter())) return;
        session.edit(Text.of("study.start.edit"), session.study().with(changed), Address.start(changed));
        workbench
                .status()
                .flash(Text.of("study.start.changed", found.lostMoves().count()));
    }

    private Chapter pictured(Chapter chapter) {
        return chapter.annotate(MovePath.ROOT, notes -> Figure.setFree(notes, editor.isPicture()));
    }

    private static String words(NewStart found) {
        List<String> lines = new ArrayList<>();
        int kept = found.chapter().root().size() - 1;
        if (found.lost().isEmpty()) {
            lines.add(Text.of("study.start.keepsAll", kept));
        } else {
            long written = found.lostMoves()
                    .filter(place ->
                            !(place.annotations().before() + place.annotations().after()).isBlank())
                    .count();
            long questions = found.lostMoves()
                    .filter(place -> Question.at(place).isPresent())
                    .count();
            lines.add(Text.of("study.start.illegal", named(found.lost(), Place::numberedMove)));
            lines.add(Text.of("study.start.loses", found.lostMoves().count(), written, questions, kept));
        }
        if (!found.followed().isEmpty())
            lines.add(Text.of(
                    "study.start.follows",
                    named(found.followed(), move -> move.old().numberedMove() + " → " + move.now())));
        if (!found.unanswered().isEmpty())
            lines.add(Text.of("study.start.unanswered", found.unanswered().size()));
        return String.join("\n", lines);
    }

    private static <T> List<String> named(List<T> items, Function<T, String> name) {
        return Stream.concat(
                        items.stream().limit(MOST_NAMED).map(name),
                        items.size() > MOST_NAMED ? Stream.of("…") : Stream.empty())
                .toList();
    }
}
