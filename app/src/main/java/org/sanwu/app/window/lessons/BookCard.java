package org.sanwu.app.window.lessons;

import java.text.BreakIterator;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JProgressBar;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.diagram.Thumbnail;
import org.sanwu.app.publish.Wording;
import org.sanwu.app.text.Language;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.RichText;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.lesson.playback.Tour;

/** One lesson on the shelf: its first diagram, what it is about, how far the pupil has come, and what can be done with it. */
final class BookCard {
    private static final int LONGEST_BLURB = 170;

    private BookCard() {}

    /** The first action is the primary one, the second gets a button too, and the rest go into a menu. */
    static JComponent of(LessonList.Book book, List<Action> actions) {
        Lesson lesson = book.lesson();
        String title = new Wording(Text.language()).title(lesson);
        List<Tour.Stop> questions = book.tour().questions();
        int solved = (int) questions.stream()
                .filter(stop -> book.progress().solved().containsKey(stop.questionId()))
                .count();
        RichText blurb = new RichText("blurb");
        blurb.setMarkdown(blurb(lesson.description()));

        JPanel card = Widgets.card("insets 16, gap 16 6, hidemode 3", "[][grow, fill]", "[][][grow, top][][]");
        card.add(new JLabel(new Thumbnail(cover(lesson), 148)), "spany 5, top");
        card.add(Widgets.heading(title), "cell 1 0, wmin 0");
        card.add(
                Widgets.muted(Text.of("lessons.size", lesson.sections().size(), questions.size())), "cell 1 1, wmin 0");
        card.add(blurb, "cell 1 2, wmin 0");
        if (book.progress().bookmark().isPresent() && !questions.isEmpty()) {
            JProgressBar bar = new JProgressBar(0, questions.size());
            bar.setValue(solved);
            card.add(bar, "cell 1 3, growx, wmin 0");
            card.add(Widgets.muted(Text.of("publish.score", solved, questions.size())), "cell 1 3, growx 0, gapleft 8");
        }
        card.add(buttons(book, title, actions), "cell 1 4, wmin 0");
        return card;
    }

    private static JComponent buttons(LessonList.Book book, String title, List<Action> actions) {
        JPanel row = Widgets.panel("insets 4 0 0 0, gap 8", "", "");
        JButton play = Widgets.primary(actions.get(0));
        JButton second = new JButton(actions.get(1));
        JPopupMenu menu = new JPopupMenu();
        actions.stream().skip(2).forEach(menu::add);
        AbstractButton more = Widgets.toolButton(Actions.of(Text.of("lessons.more"), Icons.MORE, () -> {}));
        more.addActionListener(event -> menu.show(more, 0, more.getHeight()));
        play.setName("play " + book.id());
        second.setName("present " + book.id());
        more.setName("more " + book.id());
        for (AbstractButton button : List.of(play, second, more)) {
            button.getAccessibleContext().setAccessibleDescription(title);
            row.add(button);
        }
        return row;
    }

    private static String blurb(String description) {
        String first = description.strip().split("\n\\s*\n", 2)[0];
        int room = Text.language() == Language.CHINESE ? LONGEST_BLURB / 2 : LONGEST_BLURB;
        if (first.length() <= room) return first;
        BreakIterator sentences =
                BreakIterator.getSentenceInstance(Text.language().locale());
        sentences.setText(first);
        int end = sentences.preceding(room);
        return end > 0 ? first.substring(0, end) : first.substring(0, first.offsetByCodePoints(room, -1)) + "…";
    }

    /** The first illustrated position that has stones enough to look like a game. */
    private static Diagram cover(Lesson lesson) {
        List<Place> shown =
                lesson.sections().get(0).places().filter(Lesson::isIllustrated).toList();
        Place place = shown.stream()
                .filter(each -> Integer.bitCount(each.position().stones(Side.WHITE)) >= 3)
                .findFirst()
                .orElse(shown.isEmpty() ? lesson.study().chapters().get(0).top() : shown.get(0));
        return Diagram.of(place.position());
    }
}
