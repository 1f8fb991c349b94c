package org.sanwu.app.window.homework;

import java.awt.Component;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.publish.ChapterChoice;
import org.sanwu.app.publish.Wording;
import org.sanwu.app.text.PuzzleWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.lessons.LessonList;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Lists;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.db.home.DataFolder;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.lesson.playback.Tour;
import org.sanwu.puzzles.sets.PuzzleLibrary;
import org.sanwu.puzzles.sets.PuzzlePgn;
import org.sanwu.puzzles.sets.PuzzleSet;

/** Asks which lesson or puzzle set to assign, which of its chapters, and under what title. */
final class AssignForm {
    private final JComboBox<Source> sources;
    private final JList<Part> parts = new JList<>();
    private final JTextField title = new JTextField();
    private final JLabel total = Widgets.muted("");
    private String suggested = "";

    /** A lesson that has tasks, or a puzzle set. */
    record Source(String name, Study study, List<Part> parts) {
        boolean isOneTaskEach() {
            return parts.stream().allMatch(part -> part.tasks() == 1);
        }
    }

    /** A chapter, or one position of a lesson that has a single chapter. */
    record Part(int number, String name, int tasks) {}

    AssignForm(List<Source> all) {
        sources = Widgets.choice(all, Source::name);
    }

    /** All that can be assigned: the user's lessons, the courses and the puzzle sets. For a job. */
    static List<Source> sources(DataFolder folder, Monitor monitor) {
        List<Source> sources = new ArrayList<>();
        for (Lesson lesson : LessonList.all(folder, monitor))
            sources.add(source(new Wording(Text.language()).title(lesson), lesson));
        for (PuzzleSet set : PuzzleLibrary.of(folder).sets()) {
            if (set.puzzles().isEmpty()) continue;
            String name = Text.of("homework.set", PuzzleWords.name(set));
            sources.add(source(name, Lesson.of(PuzzlePgn.study(name, set.puzzles()))));
        }
        sources.removeIf(source -> source.parts().stream().allMatch(part -> part.tasks() == 0));
        return sources;
    }

    private static Source source(String name, Lesson lesson) {
        Map<String, List<Tour.Stop>> byChapter = new Tour(lesson)
                .questions().stream()
                        .collect(Collectors.groupingBy(task -> task.chapter().id()));
        List<Part> parts = new ArrayList<>();
        for (Lesson.Section section : ChapterChoice.choices(lesson)) {
            List<Tour.Stop> tasks = section.chapters().stream()
                    .flatMap(chapter -> byChapter.getOrDefault(chapter.id(), List.of()).stream())
                    .toList();
            String label =
                    section.title().isBlank() && !tasks.isEmpty() ? TaskWords.prompt(tasks.get(0)) : section.title();
            parts.add(new Part(section.number(), label, tasks.size()));
        }
        return new Source(name, lesson.study(), parts);
    }

    /** The chosen chapters under the chosen title. */
    Optional<Study> ask(Component parent) {
        sources.setMaximumRowCount(14);
        sources.addActionListener(event -> showParts());
        Widgets.named(parts, "chapters", Text.of("homework.chapters"));
        parts.setCellRenderer(
                Lists.labelled(part -> Text.of("homework.part", part.number(), Typing.excerpt(part.name()))
                        + (source().isOneTaskEach() ? "" : Text.of("homework.partTasks", part.tasks()))));
        parts.addListSelectionListener(event -> chosen());
        JPanel form = Widgets.panel("insets 0, wrap 2, gapy 8", "[][460!, fill]", "");
        Widgets.addRow(form, Text.of("homework.source"), sources, "w 460!");
        form.add(Widgets.label(Text.of("homework.chapters")), "top, gaptop 4");
        form.add(new JScrollPane(parts), "w 460!, h 270!");
        form.add(total, "skip, w 460!");
        Widgets.addRow(form, Text.of("homework.title"), title, "w 460!");
        showParts();
        if (!Dialogs.form(parent, Text.of("homework.assign"), form, Text.of("homework.assignVerb")))
            return Optional.empty();
        return Optional.of(choice().of(source().study())
                .withTitle(
                        title.getText().isBlank()
                                ? source().name()
                                : title.getText().strip()));
    }

    private Source source() {
        return Widgets.chosen(sources);
    }

    private ChapterChoice choice() {
        List<Integer> numbers =
                parts.getSelectedValuesList().stream().map(Part::number).toList();
        return numbers.size() == source().parts().size() ? ChapterChoice.ALL : new ChapterChoice(numbers);
    }

    private void showParts() {
        parts.setListData(source().parts().toArray(Part[]::new));
        parts.setSelectionInterval(0, source().parts().size() - 1);
    }

    private void chosen() {
        ChapterChoice choice = choice();
        total.setText(Text.of(
                "homework.chosen",
                source().parts().stream()
                        .filter(part -> choice.has(part.number()))
                        .mapToInt(Part::tasks)
                        .sum()));
        String suggestion = source().name()
                + (choice.equals(ChapterChoice.ALL) ? "" : " (" + Typing.excerpt(choice.toString()) + ")");
        // A title that the teacher has typed stays.
        if (title.getText().isEmpty() || title.getText().equals(suggested)) title.setText(suggestion);
        suggested = suggestion;
    }
}
