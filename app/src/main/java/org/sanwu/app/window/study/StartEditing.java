package org.sanwu.app.window.study;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JTextArea;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Address;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.lesson.editing.NewStart;
import org.sanwu.puzzles.lesson.marks.Figure;
import org.sanwu.puzzles.lesson.marks.Question;

/** Gives the open chapter another start position, and says beforehand what would become of its moves. */
final class StartEditing {
    private static final int MOST_NAMED = 4;

    private final Workbench workbench;
    private final StudySession session;
    private final Lane lane;
    private final JTextArea notice = Widgets.paragraph("");

    StartEditing(Workbench workbench, StudySession session) {
        this.workbench = workbench;
        this.session = session;
        lane = workbench.jobs().latest();
        notice.setName("startNotice");
    }

    JComponent notice() {
        return notice;
    }

    /** Says what this start would keep and lose. */
    void consider(Optional<Position> start) {
        lane.cancel();
        if (start.isEmpty()) {
            notice.setText("");
            return;
        }
        Chapter chapter = session.chapter();
        lane.run(monitor -> NewStart.of(chapter, start.get())).onDone(found -> {
            Widgets.tint(notice, found.lost().isEmpty() ? null : Tone.FAULT);
            notice.setText(words(found));
        });
    }

    void apply(Position start, boolean picture) {
        NewStart found = NewStart.of(session.chapter(), start);
        Chapter changed = found.chapter().annotate(MovePath.ROOT, notes -> Figure.setFree(notes, picture));
        if (changed.equals(session.chapter())) return;
        session.edit(Text.of("study.start.edit"), session.study().with(changed), Address.start(changed));
        workbench
                .status()
                .flash(Text.of("study.start.changed", found.lostMoves().count()));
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
