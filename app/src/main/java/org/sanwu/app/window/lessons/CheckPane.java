package org.sanwu.app.window.lessons;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Insets;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.app.publish.Wording;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.WholeGameOffer;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Pane;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.app.window.study.StudySession;
import org.sanwu.puzzles.lesson.check.LessonCheck;
import org.sanwu.puzzles.lesson.check.LessonRemark;
import org.sanwu.puzzles.lesson.marks.Lesson;

/** What "Check my lesson" found. A click on a finding goes to its node, and the list follows the edits that mend it. */
final class CheckPane extends Pane {
    /** More than anyone mends in one go; the rest are counted, and come up as these are mended. */
    private static final int MOST_LISTED = 100;

    private final Workbench workbench;
    private final StudySession session;
    private final Wording wording = new Wording(Text.language());
    private final Lane lane;
    private final WholeGameOffer offer;
    private @Nullable Study checked;

    CheckPane(Workbench workbench, StudySession session) {
        super("insets 8 10 8 10, wrap, gapy 6", "[0:0, grow, fill]", "");
        this.workbench = workbench;
        this.session = session;
        lane = workbench.jobs().latest();
        offer = new WholeGameOffer(workbench, false);
        workbench.onTablesChanged(() -> checked = null);
        session.addListener(change -> {
            if (!change.opened()) return;
            // The verdict on one study must not stand beside another.
            lane.cancel();
            checked = null;
            if (getComponentCount() > 0) say(Text.of("lessons.checking"));
        });
    }

    /** Checks the study, unless it is as it was last time. */
    void run() {
        Study study = session.study();
        if (study.equals(checked)) return;
        if (checked == null) say(Text.of("lessons.checking"));
        checked = study;
        lane.run(
                        Text.of("lessons.checking"),
                        monitor -> LessonCheck.of(
                                Lesson.of(study).study(), workbench.folder().values(monitor)))
                .onDone(check -> show(study, check))
                .onFault(fault -> giveUp(study, Text.describe(fault)))
                .onCancel(() -> giveUp(study, Text.of("lessons.checkCancelled")));
    }

    void stop() {
        if (lane.isBusy()) checked = null;
        lane.cancel();
    }

    private void giveUp(Study study, String why) {
        if (!study.equals(checked)) return;
        checked = null;
        say(why);
    }

    private void say(String words) {
        removeAll();
        add(Widgets.note(words), "wmin 0");
        revalidate();
        repaint();
    }

    private void show(Study study, LessonCheck check) {
        say(Text.of("lessons.checked", check.marks()));
        boolean sound = check.findings().isEmpty();
        JLabel verdict =
                Widgets.heading(Text.of("lessons.findings", check.findings().size()));
        verdict.setIcon(sound ? Icons.CHECK.icon(18, Tone.WIN) : Icons.WARNING.icon(18, Tone.FAULT));
        add(verdict, "wmin 0", 0);
        check.findings().stream().limit(MOST_LISTED).forEach(finding -> add(entry(study, finding), "wmin 0"));
        if (check.unverified().isEmpty()) return;
        JLabel apart =
                Widgets.heading(Text.of("lessons.unverified", check.unverified().size()));
        apart.setIcon(Icons.QUESTION.icon(18, Tone.UNKNOWN));
        add(apart, "wmin 0, gaptop 8");
        offer.offer(check.unverified().get(0).place().position().rules());
        add(offer, "wmin 0, hidemode 3");
        check.unverified().stream().limit(MOST_LISTED).forEach(finding -> add(entry(study, finding), "wmin 0"));
    }

    private JComponent entry(Study study, LessonRemark finding) {
        Chapter chapter = finding.chapter();
        String title = chapter.title().isBlank()
                ? Text.of("publish.chapter", study.indexOf(chapter.id()) + 1)
                : chapter.title();
        String node = finding.place().isRoot() ? Text.of("lessons.atStart") : Wording.move(finding.place());
        JButton jump = Widgets.plain(new JButton());
        jump.setAction(Actions.of(node + "  ·  " + title, Icons.NEXT, () -> session.goTo(finding.address())));
        jump.setHorizontalAlignment(SwingConstants.LEADING);
        jump.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_BORDERLESS);
        jump.setMargin(new Insets(3, 2, 3, 2));
        JPanel card = Widgets.card("insets 4 6 8 8, wrap, gapy 2", "[0:0, grow, fill]", "");
        card.add(Widgets.tint(Widgets.styled(jump, "bold"), Tone.ACCENT));
        card.add(Widgets.paragraph(wording.finding(finding)), "gapleft 4");
        return card;
    }
}
