package org.sanwu.app.window.lessons;

import com.formdev.flatlaf.util.SystemInfo;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Font;
import java.awt.GraphicsConfiguration;
import java.awt.Window;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.event.WindowListener;
import javax.swing.Action;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.UIManager;
import javax.swing.WindowConstants;
import net.miginfocom.swing.MigLayout;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.app.publish.Wording;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.lesson.playback.Playback;

/** Shows a lesson on the whole screen, for keys or a clicker. */
final class Presenter implements Player.Audience {
    /** The height of screen at which the type has its ordinary size. */
    private static final float PLAIN_HEIGHT = 560;

    private final JFrame frame;
    private final Wording wording = new Wording(Text.language());
    private final JLabel heading = Widgets.label("");
    private final JProgressBar way = new JProgressBar();
    private final Player player;

    private Presenter(Workbench workbench, Playback playback) {
        frame = new JFrame(
                wording.title(playback.tour().lesson()), workbench.window().getGraphicsConfiguration());
        player = new Player(workbench, playback, this);
        Action leave = Actions.of(Text.of("lessons.leave"), Icons.CLOSE, frame::dispose);
        Action escape = Actions.of("", null, "ESCAPE", () -> {
            if (!player.resume()) frame.dispose();
        });
        JPanel curtain = new JPanel();
        curtain.setBackground(Color.BLACK);
        way.setMaximum(playback.tour().size() - 1);

        JPanel content =
                new JPanel(new MigLayout("insets 14 28 10 28, wrap, gapy 8", "[grow, fill]", "[][grow, fill][][]"));
        content.add(heading, "split 2, growx, wmin 0");
        content.add(Widgets.toolButton(leave), "growx 0");
        content.add(player);
        content.add(
                Widgets.muted(Text.of("lessons.presenterKeys", Actions.describe(Actions.stroke("ctrl RIGHT")))),
                "wmin 0");
        content.add(way);
        // A clicker's third button sends a full stop to blank the screen.
        Actions.bind(content, escape, Actions.of("", null, "PERIOD", () -> curtain.setVisible(!curtain.isVisible())));
        Actions.bind(content, Actions.of("", null, "V", player::toggleValues));
        Widgets.onResize(content, () -> {
            float zoom = Math.max(1, content.getHeight() / UIScale.scale(PLAIN_HEIGHT));
            heading.setFont(UIManager.getFont("Label.font").deriveFont(Font.BOLD, UIScale.scale(18 * zoom)));
            player.setZoom(zoom);
        });
        frame.setName("presenter");
        frame.setIconImages(workbench.window().getIconImages());
        frame.setContentPane(content);
        frame.setGlassPane(curtain);
        frame.setUndecorated(true);
        frame.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        closeWith(workbench.window());
    }

    static void open(Workbench workbench, Lesson lesson, Chapter first) {
        new Presenter(workbench, Player.unrecorded(lesson, first)).show();
    }

    private void closeWith(Window main) {
        WindowListener closer = new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                main.removeWindowListener(this);
                player.stop();
                if (frame.isDisplayable()) frame.dispose();
            }
        };
        main.addWindowListener(closer);
        frame.addWindowListener(closer);
    }

    private void show() {
        GraphicsConfiguration screen = frame.getGraphicsConfiguration();
        frame.setBounds(screen.getBounds());
        // On Windows a frame of the screen's size covers it, and exclusive mode would end at a click on another screen.
        if (!SystemInfo.isWindows && screen.getDevice().isFullScreenSupported())
            screen.getDevice().setFullScreenWindow(frame);
        else frame.setVisible(true);
        player.start();
    }

    @Override
    public boolean isClass() {
        return true;
    }

    @Override
    public void changed(Playback playback) {
        Lesson lesson = playback.tour().lesson();
        Lesson.Section section = playback.stop().section();
        heading.setText(
                lesson.sections().size() == 1
                        ? wording.title(lesson)
                        : (section.title().isBlank() ? "" : section.number() + "  ") + wording.title(section));
        way.setValue(playback.index());
    }

    @Override
    public void finished() {
        frame.dispose();
    }
}
