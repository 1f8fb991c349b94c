package org.sanwu.app.window.lessons;

import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JTextField;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.app.publish.ChapterChoice;
import org.sanwu.app.publish.Edition;
import org.sanwu.app.publish.PageLayout;
import org.sanwu.app.publish.Wording;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Settings;
import org.sanwu.app.window.shell.look.Pane;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.lesson.marks.Lesson;

/** The choices of the Publish window. All but the chapters are remembered. */
final class EditionForm extends Pane {
    private static final String PAPER = "publish.paper";
    private static final String COPY = "publish.copy";

    private static final String SIZE = "publish.size";
    /** A longer menu would not fit the screen, and numbers can still be typed. */
    private static final int MOST_LISTED = 30;

    private final Settings settings;
    private final JComboBox<Edition.Copy> copy = Widgets.choice(List.of(Edition.Copy.values()), Text::describe);
    private final JComboBox<PageLayout.Paper> paper =
            Widgets.choice(List.of(PageLayout.Paper.values()), Text::describe);
    private final JComboBox<Integer> perRow = Widgets.choice(
            IntStream.rangeClosed(1, PageLayout.MOST_PER_ROW).boxed().toList(),
            count -> Text.of("lessons.inRows", count));
    private final JComboBox<PageLayout.Size> size = Widgets.choice(List.of(PageLayout.Size.values()), Text::describe);
    private final JTextField chapters = new JTextField();
    private final Map<Edition.Choice, JCheckBox> choices = new EnumMap<>(Edition.Choice.class);

    EditionForm(Settings settings, Supplier<Lesson> lesson, Runnable changed) {
        super("insets 10 12 8 12, gap 8 6, wrap 4", "[][0:0, grow, fill, sg field]12[][0:0, grow, fill, sg field]", "");
        this.settings = settings;
        Runnable chosen = () -> {
            remember();
            changed.run();
        };
        copy.setSelectedItem(settings.get(COPY, Edition.Copy.TEACHER));
        paper.setSelectedItem(settings.get(PAPER, PageLayout.Paper.local()));
        size.setSelectedItem(settings.get(SIZE, PageLayout.Size.MEDIUM));
        recallRows();
        for (JComboBox<?> box : List.of(paper, perRow, size)) box.addActionListener(event -> chosen.run());
        copy.addActionListener(event -> {
            recallRows();
            chosen.run();
        });
        Forms.labelled(this, Text.of("lessons.copy"), copy, "");
        Forms.labelled(this, Text.of("lessons.paper"), paper, "");
        Forms.labelled(this, Text.of("lessons.diagrams"), perRow, "");
        Forms.labelled(this, Text.of("lessons.diagramSize"), size, "");

        chapters.setName("publishedChapters");
        Widgets.prompt(chapters, Text.of("lessons.allChapters"));
        Widgets.onEdit(chapters, Widgets.debounced(500, changed));
        JButton choose = new JButton(Text.of("lessons.chooseChapters"));
        choose.addActionListener(event -> menu(lesson.get()).show(choose, 0, choose.getHeight()));
        Forms.labelled(this, Text.of("lessons.publishedChapters"), chapters, "span, split 2, growx");
        add(choose, "growx 0");

        JPanel boxes = Widgets.panel("insets 0, gap 8", "", "");
        for (Edition.Choice choice : Edition.Choice.values()) {
            JCheckBox box = Forms.check(Text.describe(choice), on -> chosen.run());
            box.setSelected(settings.get(key(choice), false));
            choices.put(choice, box);
            boxes.add(box, "wmin 0");
        }
        add(boxes, "span, wmin 0");
    }

    boolean isWorksheet() {
        return Widgets.chosen(copy) == Edition.Copy.WORKSHEET;
    }

    /** Throws if the chapters cannot be read. */
    Edition edition(Lesson lesson) {

        PageLayout layout = new PageLayout(Widgets.chosen(paper), Widgets.chosen(perRow), Widgets.chosen(size));
        Set<Edition.Choice> ticked = choices.entrySet().stream()
                .filter(box -> box.getValue().isSelected())
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
        return new Edition(Widgets.chosen(copy), chapters(lesson), ticked, layout, Edition.languageOf(lesson));
    }

    private ChapterChoice chapters(Lesson lesson) {
        String typed = chapters.getText();
        return typed.isBlank() ? ChapterChoice.ALL : ChapterChoice.parse(typed, lesson);
    }

    /** The chapters by their titles. Ticking one writes its number into the field. */
    private JPopupMenu menu(Lesson lesson) {
        List<Integer> typed;
        try {
            typed = chapters(lesson).numbers();
        } catch (FaultException unreadable) {
            typed = List.of();
        }
        Set<Integer> ticked = new HashSet<>(typed);
        JPopupMenu menu = new JPopupMenu();
        Wording wording = new Wording(Text.language());
        ChapterChoice.choices(lesson).stream().limit(MOST_LISTED).forEach(section -> {
            JCheckBoxMenuItem item = Widgets.plain(new JCheckBoxMenuItem());
            item.setText(Typing.excerpt(wording.numbered(section)));
            item.setSelected(ticked.contains(section.number()));
            item.putClientProperty("CheckBoxMenuItem.doNotCloseOnMouseClick", true);
            item.addActionListener(event -> {
                if (!ticked.remove(section.number())) ticked.add(section.number());
                chapters.setText(new ChapterChoice(List.copyOf(ticked)).toString());
            });
            menu.add(item);
        });
        return menu;
    }

    /** A worksheet has its own number of diagrams in a row. */
    private String rowsKey() {
        return isWorksheet() ? "publish.worksheet_rows" : "publish.rows";
    }

    private void recallRows() {
        perRow.setSelectedItem(
                settings.get(rowsKey(), PageLayout.usual(isWorksheet()).perRow()));
    }

    private void remember() {
        settings.put(COPY, Widgets.chosen(copy));
        settings.put(PAPER, Widgets.chosen(paper));
        settings.put(rowsKey(), Widgets.chosen(perRow));
        settings.put(SIZE, Widgets.chosen(size));
        choices.forEach((choice, box) -> settings.put(key(choice), box.isSelected()));
    }

    private static String key(Edition.Choice choice) {
        return "publish." + choice.name().toLowerCase(Locale.ROOT);
    }
}
