package org.sanwu.app.window.lessons;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.ListSelectionModel;
import net.miginfocom.swing.MigLayout;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.app.publish.Wording;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.app.window.study.ToolHost;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.lesson.playback.Playback;
import org.sanwu.puzzles.lesson.playback.Tour;

/** A lesson as an exercise: its chapters with what has been solved in each, beside the player. */
public final class PupilView extends JPanel implements Player.Audience {
    private static final int TITLE_WIDTH = 140;

    private final Playback playback;
    private final Consumer<Playback> record;
    private final Runnable leave;
    private final Wording wording = new Wording(Text.language());
    private final JList<Lesson.Section> chapters;
    private final JLabel score = Widgets.muted("");
    private final Player player;
    private boolean following;

    /** {@code record} hears of each step and answer. */
    PupilView(Workbench workbench, Playback playback, Consumer<Playback> record, Runnable leave) {
        super(new MigLayout("insets 10 16 14 20, gap 16 8, hidemode 3", "[grow, fill]", "[][grow, fill]"));
        this.playback = playback;
        this.record = record;
        player = new Player(workbench, playback, this);
        this.leave = () -> {
            player.stop();
            leave.run();
        };
        Lesson lesson = playback.tour().lesson();
        chapters = new JList<>(lesson.sections().toArray(Lesson.Section[]::new));
        chapters.getAccessibleContext().setAccessibleName(Text.of("publish.contents"));
        chapters.setOpaque(false);
        chapters.setRequestFocusEnabled(false);
        chapters.setFixedCellWidth(1);
        chapters.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        chapters.setCellRenderer((list, section, index, selected, focused) -> cell(section, selected));
        chapters.addListSelectionListener(event -> {
            if (!following && chapters.getSelectedValue() != null) player.goTo(chapters.getSelectedValue());
        });
        JScrollPane list = Widgets.clearScroll(chapters);
        list.setVisible(lesson.sections().size() > 1);
        score.setName("lessonScore");

        JPanel head = Widgets.panel("insets 0", "[][grow][]", "");
        head.add(Widgets.toolButton(Actions.of(Text.of("lessons.leave"), Icons.CLOSE, this.leave)));
        head.add(Widgets.heading(wording.title(lesson)), "wmin 0");
        head.add(score);
        add(head, "wrap");
        JPanel body = Widgets.panel("insets 0, gap 16, hidemode 3, fill", "", "[fill]");
        body.add(list, "width 224!");
        body.add(player, "grow, push");
        add(body);
    }

    /** Plays a lesson as a pupil would in the place of the Analyse page, and records nothing. */
    public static void rehearse(Workbench workbench, ToolHost host, Lesson lesson, Chapter first) {
        PupilView view = new PupilView(workbench, Player.unrecorded(lesson, first), unrecorded -> {}, host::uncover);
        host.cover(view);
        view.start();
    }

    private JComponent cell(Lesson.Section section, boolean selected) {
        List<Tour.Stop> questions = playback.questions().stream()
                .filter(stop -> stop.section().number() == section.number())
                .toList();
        long solved = solved(questions);
        JPanel cell = Widgets.panel("insets 7 8 7 8, gap 8", "[16!, right][grow][24!, right]", "[top]");
        if (selected) {
            cell.putClientProperty(FlatClientProperties.STYLE, "arc: 8; background: $Sanwu.selection");
        }
        JTextArea title = Widgets.paragraph(Typing.excerpt(wording.title(section)));
        title.setSize(UIScale.scale(TITLE_WIDTH), Short.MAX_VALUE);
        cell.add(Widgets.muted(String.valueOf(section.number())));
        cell.getAccessibleContext().setAccessibleName(wording.title(section));
        cell.add(title, "width " + TITLE_WIDTH + "!");
        if (solved > 0 && solved == questions.size()) cell.add(new JLabel(Icons.CHECK.icon(16, Tone.WIN)));
        else if (!questions.isEmpty()) cell.add(Widgets.caption(solved + "/" + questions.size()));
        return cell;
    }

    private long solved(List<Tour.Stop> questions) {
        return questions.stream()
                .filter(stop -> playback.solved(stop).isPresent())
                .count();
    }

    void close() {
        leave.run();
    }

    void start() {
        player.start();
    }

    @Override
    public boolean isClass() {
        return false;
    }

    @Override
    public void changed(Playback now) {
        following = true;
        chapters.setSelectedIndex(now.stop().section().number() - 1);
        chapters.ensureIndexIsVisible(chapters.getSelectedIndex());
        following = false;
        chapters.repaint();
        List<Tour.Stop> questions = now.questions();
        score.setText(questions.isEmpty() ? "" : Text.of("publish.score", solved(questions), questions.size()));
        record.accept(now);
    }

    @Override
    public void finished() {
        List<Tour.Stop> questions = playback.questions();
        long unaided = questions.stream()
                .filter(stop -> playback.solved(stop).orElse(false))
                .count();
        if (!questions.isEmpty()) {
            Dialogs.tell(
                    this,
                    Icons.FLAG,
                    Text.of("lessons.finished"),
                    Text.of("lessons.summary", solved(questions), questions.size(), unaided));
        }
        leave.run();
    }
}
