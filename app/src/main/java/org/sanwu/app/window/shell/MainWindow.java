package org.sanwu.app.window.shell;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JMenuBar;
import javax.swing.JPanel;
import javax.swing.WindowConstants;
import net.miginfocom.swing.MigLayout;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.jobs.Job;
import org.sanwu.app.window.shell.jobs.Jobs;
import org.sanwu.app.window.shell.look.Widgets;

/** The frame: rail, the page in view and the status line. It remembers its place on the screen. */
final class MainWindow extends JFrame {
    /** A job that ends sooner than this is not shown. */
    private static final Duration MOMENT = Duration.ofMillis(350);

    private final Settings settings;
    private final NavigationRail rail;
    private final JPanel pages;

    MainWindow(Settings settings, Map<PageId, Action> goTo, StatusLine status, Jobs jobs, Runnable painted) {
        super(Text.of("shell.name"));
        this.settings = settings;
        rail = new NavigationRail(goTo);
        pages = new JPanel(new CardLayout()) {
            @Override
            public void paint(Graphics g) {
                super.paint(g);
                painted.run();
            }
        };
        JPanel foot = Widgets.styled(
                new JPanel(new MigLayout("insets 0 12 0 8, gapx 16, hidemode 3", "[grow, fill][]", "[28!, center]")),
                "chrome");
        foot.setBorder(Widgets.rule(1, 0, 0, 0));
        foot.add(status.component(), "wmin 0");
        List<JobView> views = List.of(new JobView(false), new JobView(false));
        views.forEach(foot::add);
        jobs.addListener(() -> showJobs(jobs, views));
        add(rail, BorderLayout.WEST);
        add(pages, BorderLayout.CENTER);
        add(foot, BorderLayout.SOUTH);
        setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        restoreBounds();
        addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                rememberBounds();
            }

            @Override
            public void componentMoved(ComponentEvent event) {
                rememberBounds();
            }
        });
    }

    private static void showJobs(Jobs jobs, List<JobView> views) {
        Iterator<Job<?>> shown = jobs.running().stream()
                .filter(job -> !job.title().isEmpty()
                        && !job.isCancelled()
                        && job.elapsed().compareTo(MOMENT) > 0)
                .iterator();
        for (JobView view : views) view.show(shown.hasNext() ? Optional.of(shown.next()) : Optional.empty());
    }

    void addPage(PageId id, JComponent page) {
        pages.add(page, id.name());
    }

    void showPage(PageId id, JMenuBar menus) {
        ((CardLayout) pages.getLayout()).show(pages, id.name());
        rail.select(id);
        setJMenuBar(menus);
        getRootPane().revalidate();
    }

    private void restoreBounds() {
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        setMinimumSize(new Dimension(
                Math.min(screen.width, UIScale.scale(1024)), Math.min(screen.height, UIScale.scale(620))));
        Rectangle last = new Rectangle(
                settings.get("window.x", 0),
                settings.get("window.y", 0),
                settings.get("window.width", 0),
                settings.get("window.height", 0));
        // The screen on which it last stood may be gone.
        boolean reachable = screens().anyMatch(one -> one.contains(last.getCenterX(), last.y + 20));
        if (!last.isEmpty() && reachable) {
            setBounds(last.x, last.y, Math.min(last.width, desktop().width), Math.min(last.height, desktop().height));
        } else {
            setSize(Math.min(screen.width, UIScale.scale(1360)), Math.min(screen.height, UIScale.scale(820)));
            setLocationRelativeTo(null);
        }
        if (settings.get("window.maximised", false)) setExtendedState(MAXIMIZED_BOTH);
    }

    /** All screens together. */
    private static Rectangle desktop() {
        return screens().reduce(Rectangle::union).orElseThrow();
    }

    private static Stream<Rectangle> screens() {
        return Stream.of(GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices())
                .map(device -> device.getDefaultConfiguration().getBounds());
    }

    private void rememberBounds() {
        if (!isShowing()) return;
        boolean maximised = (getExtendedState() & MAXIMIZED_BOTH) != 0;
        settings.put("window.maximised", maximised);
        if (maximised) return;
        settings.put("window.x", getX());
        settings.put("window.y", getY());
        settings.put("window.width", getWidth());
        settings.put("window.height", getHeight());
    }
}
