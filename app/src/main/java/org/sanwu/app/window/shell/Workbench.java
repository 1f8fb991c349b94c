package org.sanwu.app.window.shell;

import java.awt.Cursor;
import java.awt.Window;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.Function;
import javax.swing.JFrame;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.text.Language;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.jobs.Jobs;
import org.sanwu.app.window.shell.look.Dialogs;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Look;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.home.HomeFault;
import org.sanwu.db.library.StudyLibrary;

/** What a page is given: the data folder, the shared services and the way to the other pages. Use it on the event thread. */
public final class Workbench {
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private final DataFolder folder;
    private final Settings settings;
    private final BiFunction<PageId, Workbench, Page> builder;
    private final StatusLine status = new StatusLine();
    /** Jobs wait for the first frame, from which opening the database would take a core. */
    private final CompletableFuture<Boolean> painted = new CompletableFuture<>();

    private final Jobs jobs = new Jobs(painted, this::showFault);
    private final Map<PageId, Page> pages = new EnumMap<>(PageId.class);
    private final List<Runnable> closeHooks = new ArrayList<>();
    private final Set<String> faultsInView = new HashSet<>();
    private final CompletableFuture<Launch.Sequel> closed = new CompletableFuture<>();
    private final Solving solving;
    private final Menus menus;
    private final MainWindow window;
    private @Nullable PageId current;
    private Optional<Rules> lastGame = Optional.empty();
    private boolean closing;
    private volatile boolean shutDown;

    Workbench(DataFolder folder, Settings settings, BiFunction<PageId, Workbench, Page> builder) {
        this.folder = folder;
        this.settings = settings;
        this.builder = builder;
        solving = new Solving(folder, jobs);
        menus = new Menus(this);
        window = new MainWindow(settings, menus.goTo(), status, jobs, () -> painted.complete(true));
        window.addWindowListener(new WindowAdapter() {
            @Override
            public void windowOpened(WindowEvent event) {
                // One that opens minimised is not painted.
                painted.completeOnTimeout(false, 5, TimeUnit.SECONDS);
            }

            @Override
            public void windowClosing(WindowEvent event) {
                close();
            }
        });
    }

    /** Whatever lies in it may be slow to open, so reach into it from a job. */
    public DataFolder folder() {
        return folder;
    }

    public Settings settings() {
        return settings;
    }

    public StatusLine status() {
        return status;
    }

    public Jobs jobs() {
        return jobs;
    }

    public Solving solving() {
        return solving;
    }

    /** The owner of any dialog. */
    public JFrame window() {
        return window;
    }

    public FileChoices files() {
        return new FileChoices(this);
    }

    public StudyHost studies() {
        return (StudyHost) page(PageId.ANALYSE);
    }

    public SearchHost search() {
        return (SearchHost) page(PageId.SEARCH);
    }

    /** The page, which is built if need be but not brought into view. */
    public Page page(PageId id) {
        Page page = pages.get(id);
        if (page == null) {
            page = build(id);
            pages.put(id, page);
            window.addPage(id, page.component());
        }
        return page;
    }

    private Page build(PageId id) {
        window.setCursor(Cursor.getPredefinedCursor(Cursor.WAIT_CURSOR));
        try {
            return builder.apply(id, this);
        } finally {
            window.setCursor(null);
        }
    }

    public void show(PageId id) {
        if (id == current) return;
        Page page = page(id);
        if (current != null) {
            lastGame = page(current).game();
            page(current).hidden();
        }
        current = id;
        window.showPage(id, menus.bar(id, page));
        settings.put("page", id);
        page.component().transferFocus();
        page.shown();
    }

    /** The {@link Page#game} of the page that the user came from. */
    public Optional<Rules> lastGame() {
        return lastGame;
    }

    public boolean isShowing(PageId id) {
        return id == current;
    }

    /** Runs on the event thread after tables have come or gone. */
    public void onTablesChanged(Runnable listener) {
        solving.onTablesChanged(listener);
    }

    /** Says what was done: in passing if there are no notes, and else in a dialog from which they can be copied. */
    public void report(Icons icon, String summary, List<String> notes) {
        if (notes.isEmpty()) status.flash(summary);
        else Dialogs.list(window, icon, summary, notes);
    }

    /** Makes a study in the background, adds it to the library and opens it. */
    public void addStudy(String title, Function<Monitor, Study> maker) {
        jobs.start(title, monitor -> StudyLibrary.of(folder).add(maker.apply(monitor)))
                .onDone(stored -> studies().openStudy(stored.id(), null));
    }

    /** Tells of a fault in a dialog, unless the same words are in view already. */
    public void showFault(FaultException fault) {
        String words = Text.describe(fault);
        if (shutDown || !faultsInView.add(words)) return;
        if (fault.fault().reason() == HomeFault.DAMAGED) {
            Repair.offer(this, () -> faultsInView.remove(words));
            return;
        }
        Dialogs.tell(window, Icons.WARNING, Text.of("shell.faultTitle"), words);
        faultsInView.remove(words);
    }

    public void setTheme(Look theme) {
        if (theme == Look.current()) return;
        settings.put("theme", theme);
        theme.apply();
        menus.themeChanged();
    }

    /** Opens the window again in a language, or with null in the system's. */
    public void setLanguage(@Nullable Language language) {
        settings.put(Menus.LANGUAGE, language == null ? "" : language);
        if (language != Text.language()) close(Launch.Sequel.REOPEN);
    }

    /**
     * Runs off the event thread before the window closes, after {@link Page#closing}. If it throws a fault, the user is
     * told and may keep the window open.
     */
    public void beforeClose(Runnable save) {
        closeHooks.add(save);
    }

    /** Saves, and closes the window and the folder. */
    public void close() {
        close(Launch.Sequel.QUIT);
    }

    void close(Launch.Sequel sequel) {
        if (closing) return;
        if (solving.isSolvingLarge()
                && !Dialogs.confirm(
                        window,
                        Text.of("shell.stillSolving"),
                        Text.of("shell.stillSolvingText"),
                        Text.of("shell.stopSolving"))) {
            return;
        }
        closing = true;
        List.copyOf(pages.values()).forEach(Page::closing);
        List<Runnable> hooks = List.copyOf(closeHooks);
        jobs.quietly(monitor -> runAll(hooks)).onEnd(() -> closing = false).onDone(faults -> {
            String stay = Text.of("shell.stay");
            if (faults.isEmpty()
                    || Dialogs.choose(
                                    window,
                                    Icons.WARNING,
                                    Text.of("shell.unsaved"),
                                    faults,
                                    stay,
                                    Text.of("shell.closeAnyway"))
                            == 1) {
                shutDown(sequel);
            }
        });
    }

    /** Runs every hook even if one fails, and returns the words for those that did. */
    private static String runAll(List<Runnable> hooks) {
        Set<String> faults = new LinkedHashSet<>();
        for (Runnable hook : hooks) {
            try {
                hook.run();
            } catch (RuntimeException e) {
                faults.add(Text.describe(e));
            }
        }
        return String.join("\n", faults);
    }

    void shutDown(Launch.Sequel sequel) {
        closing = true;
        shutDown = true;
        jobs.close();
        painted.complete(false);
        for (Window owned : window.getOwnedWindows()) owned.dispose();
        window.dispose();
        Runnable release = () -> {
            try {
                settings.flush();
                jobs.awaitStop(PATIENCE);
                folder.close();
            } finally {
                closed.complete(sequel);
            }
        };
        new Thread(release, "sanwu-close").start();
    }

    boolean isShutDown() {
        return shutDown;
    }

    /** Completes when the folder is closed, with what is to follow. */
    CompletableFuture<Launch.Sequel> closed() {
        return closed;
    }
}
