package org.sanwu.app.window.study;

import static javax.swing.JSplitPane.HORIZONTAL_SPLIT;
import static javax.swing.JSplitPane.VERTICAL_SPLIT;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.KeyboardFocusManager;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.sanwu.app.window.shell.Settings;
import org.sanwu.app.window.shell.look.Widgets;

/**
 * Arranges the page. A short study has its outline, tree and comment in one column beside the board. A long one is laid
 * out like slides if the window is wide enough: the outline has a column, and the comment lies under tree and board.
 */
final class Panes extends JPanel {
    private static final int MOST_STACKED = 3;
    private static final int LEAST_SPREAD_WIDTH = 1150;
    private static final int LEAST_BOARD = 300;

    private final Settings settings;
    private final OutlinePane outline;
    private final TreePane tree;
    private final CommentPane comment;
    private final BoardPane board;
    private final JPanel work = new JPanel(new BorderLayout());

    /** It stays so when chapters are deleted, as panes should not jump under the user's hand. */
    private boolean longStudy;

    private boolean spread;

    Panes(
            Settings settings,
            StudySession session,
            OutlinePane outline,
            TreePane tree,
            CommentPane comment,
            BoardPane board,
            JComponent tools) {
        super(new BorderLayout());
        this.settings = settings;
        this.outline = outline;
        this.tree = tree;
        this.comment = comment;
        this.board = board;
        add(new Split(HORIZONTAL_SPLIT, settings, "panes.tools", width -> width - within(335, width * 29 / 100, 460))
                .of(work, 600, tools, 280));
        session.addListener(change -> {
            boolean now = session.study().chapters().size() > MOST_STACKED || (longStudy && !change.opened());
            if (now != longStudy) revalidate();
            longStudy = now;
        });
        arrange();
    }

    @Override
    public void doLayout() {
        if (spread != (longStudy && getWidth() >= UIScale.scale(LEAST_SPREAD_WIDTH))) {
            spread = !spread;
            Component focused =
                    KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
            arrange();
            if (focused != null && isAncestorOf(focused)) focused.requestFocusInWindow();
        }
        super.doLayout();
    }

    private void arrange() {
        work.removeAll();
        work.add(spread ? spreadOut() : stacked());
        comment.setWide(spread);
        work.repaint();
    }

    private JComponent stacked() {

        tree.setBorder(Widgets.rule(1, 0, 1, 0));
        Split written = new Split(
                        VERTICAL_SPLIT, settings, "panes.comment", height -> height - within(150, height * 2 / 5, 300))
                .of(tree, 90, comment, 110);
        Split column = new Split(VERTICAL_SPLIT, settings, "panes.outline", height -> outline.getPreferredSize().height)
                .of(outline, 100, written, 210);

        JPanel framed = new JPanel(new BorderLayout());
        framed.setBorder(Widgets.rule(0, 0, 0, 1));
        framed.add(column);
        return new Split(HORIZONTAL_SPLIT, settings, "panes.column", width -> within(270, width * 36 / 100, 520))
                .of(framed, 260, board, LEAST_BOARD);
    }

    private JComponent spreadOut() {
        tree.setBorder(Widgets.rule(0, 1, 1, 1));
        Split position = new Split(
                        HORIZONTAL_SPLIT, settings, "panes.spread_tree", width -> within(220, width * 37 / 100, 460))
                .of(tree, 200, board, LEAST_BOARD);
        Split slide = new Split(
                        VERTICAL_SPLIT,
                        settings,
                        "panes.spread_comment",
                        height -> height - within(150, height * 27 / 100, 300))
                .of(position, 300, comment, 110);
        return new Split(
                        HORIZONTAL_SPLIT, settings, "panes.spread_outline", width -> within(225, width * 25 / 100, 320))
                .of(outline, 170, slide, 505);
    }

    private static int within(int least, int wanted, int most) {
        return Math.max(UIScale.scale(least), Math.min(wanted, UIScale.scale(most)));
    }
}
