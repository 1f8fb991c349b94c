package org.sanwu.app.window.welcome;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GridLayout;
import java.awt.Rectangle;
import java.awt.event.MouseListener;
import java.awt.event.MouseMotionListener;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.studies.tree.Mark;
import org.sanwu.app.diagram.Detail;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.diagram.DiagramCache;
import org.sanwu.app.diagram.DiagramPainter;
import org.sanwu.app.diagram.Hints;
import org.sanwu.app.text.Language;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.LessonHost;
import org.sanwu.app.window.shell.Page;
import org.sanwu.app.window.shell.PageId;
import org.sanwu.app.window.shell.WholeGameOffer;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Logo;
import org.sanwu.app.window.shell.look.Look;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.course.Course;

/** Says what the program is, and leads to a course, a puzzle, the board or a search. */
public final class WelcomePage implements Page {
    private static final String FORCED_WINS = "table:4v4 result:win winning:1 depth:[5 TO 15]";

    private final JComponent root;

    public WelcomePage(Workbench workbench) {
        JPanel cards = new JPanel(new GridLayout(1, 0, UIScale.scale(16), 0));
        cards.setOpaque(false);
        cards.add(card(
                lesson(),
                Text.of("welcome.course"),
                Text.of("welcome.courseText"),
                () -> workbench.show(PageId.LESSONS)));
        cards.add(card(
                puzzle(),
                Text.of("welcome.puzzle"),
                Text.of("welcome.puzzleText"),
                () -> workbench.show(PageId.PUZZLES)));
        cards.add(card(
                placing(),
                Text.of("welcome.board"),
                Text.of("welcome.boardText"),
                () -> workbench.show(PageId.ANALYSE)));
        cards.add(card(
                hit(),
                Text.of("welcome.search"),
                Text.of("welcome.searchText"),
                () -> workbench.search().openSearch(Game.WUFU.rules(), FORCED_WINS)));

        JPanel page = Widgets.panel("insets 12 28 12 28, wrap, gapy 18, align center 42%", "[0:1080:1080, fill]", "");
        page.add(masthead(), "wmin 0");
        page.add(beginning(workbench), "wmin 0");
        page.add(cards, "wmin 0");
        WholeGameOffer offer = new WholeGameOffer(workbench, false);
        offer.offer(Game.CHENGSAN.rules());
        page.add(offer, "wmin 0, hidemode 3");
        page.add(foot(workbench), "wmin 0");
        root = Widgets.scrollDown(page);
        workbench.status().show(root, Text.of("welcome.status"));
    }

    @Override
    public JComponent component() {
        return root;
    }

    private static JComponent masthead() {
        JLabel name = Widgets.label(Text.of("welcome.title"));
        name.putClientProperty(FlatClientProperties.STYLE, "font: bold +16");
        JPanel masthead = Widgets.panel("insets 0, gap 18 2", "[][grow, fill]", "[bottom][top]");
        masthead.add(new JLabel(Logo.icon(72)), "spany 2, aligny center");
        masthead.add(name, "wrap");
        masthead.add(Widgets.note(Text.of("welcome.tagline")), "wmin 0");
        return masthead;
    }

    private static JComponent beginning(Workbench workbench) {
        JPanel row = Widgets.panel("insets 0, gap 10", "", "");
        row.add(Widgets.label(Text.of("welcome.new")));
        for (Course course : Course.firsts())
            row.add(Widgets.primary(Actions.of(
                    Text.of("welcome.firstCourse", course.game()),
                    () -> ((LessonHost) workbench.page(PageId.LESSONS)).openCourse(course))));
        row.add(new JButton(Actions.of(Text.of("welcome.rules"), Icons.RULES, () -> workbench.show(PageId.RULES))));
        return row;
    }

    private static JComponent foot(Workbench workbench) {
        Language other = Text.language() == Language.ENGLISH ? Language.CHINESE : Language.ENGLISH;
        JPanel foot = Widgets.panel("insets 0, gap 10", "push[][]", "");
        foot.add(new JButton(
                Actions.of(other.text("shell.ownLanguage"), Icons.LANGUAGE, () -> workbench.setLanguage(other))));
        foot.add(new JButton(Actions.of(
                Text.of("welcome.theme"),
                Icons.THEME,
                () -> workbench.setTheme(Look.current() == Look.DARK ? Look.LIGHT : Look.DARK))));
        return foot;
    }

    /** A button with a picture and a sentence on it. */
    private static JButton card(Diagram diagram, String title, String text, Runnable open) {
        JButton card = Widgets.styled(new JButton(), "card");
        card.setLayout(new MigLayout("insets 0, wrap, gapy 6", "[grow, fill]", "[]12[][top]"));
        card.add(new Picture(diagram.bare()), "wmin 0");
        card.add(Widgets.heading(title), "wmin 0");
        JTextArea words = Widgets.note(text);
        words.setRows(4);
        // Without listeners of its own it lets clicks through to the button.
        for (MouseListener listener : words.getMouseListeners()) words.removeMouseListener(listener);
        for (MouseMotionListener listener : words.getMouseMotionListeners()) words.removeMouseMotionListener(listener);
        card.add(words, "wmin 0");
        card.setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        card.getAccessibleContext().setAccessibleName(title);
        card.getAccessibleContext().setAccessibleDescription(text);
        card.addActionListener(event -> open.run());
        return card;
    }

    private static Diagram lesson() {
        Diagram diagram = diagram("chengsan WWW/W.W/.../...B../..B/B../.B. w move 0 0");
        return diagram.with(Detail.PATTERNS)
                .withMarks(List.of(
                        new Mark.Arrow(Mark.Colour.GREEN, point(diagram, "d7"), point(diagram, "d6")),
                        new Mark.Ring(Mark.Colour.RED, point(diagram, "b2"))));
    }

    private static Diagram puzzle() {
        Diagram diagram = diagram("wufu ...../..B../.B..B/W...B/WW.W. w move 0 0");
        return diagram.withHints(Hints.NONE.label(point(diagram, "c2"), "?", Tone.ACCENT));
    }

    private static Diagram placing() {
        return diagram("chengsan W.B/.Wx/B.W/.W.BBB/x../.W./B.W w place 5 5");
    }

    private static Diagram hit() {
        Diagram diagram = diagram("wufu B..../...B./.W..B/W..B./WW... w move 0 0");
        return diagram.withHints(Hints.NONE.move(Notation.move(diagram.board(), "b3-b2xd2"), Tone.WIN));
    }

    private static Diagram diagram(String position) {
        return Diagram.of(Notation.position(position));
    }

    private static Point point(Diagram diagram, String name) {
        return Notation.point(diagram.board(), name);
    }

    private static final class Picture extends JComponent {
        private final Diagram diagram;
        private final DiagramCache cache = new DiagramCache();

        Picture(Diagram diagram) {
            this.diagram = diagram;
            setPreferredSize(UIScale.scale(new Dimension(226, 226)));
        }

        @Override
        protected void paintComponent(Graphics g) {
            cache.paint((Graphics2D) g, DiagramPainter.onScreen(), diagram, new Rectangle(getSize()));
        }
    }
}
