package org.sanwu.app.window.shell;

import java.awt.Component;
import java.awt.Container;
import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.accessibility.AccessibleContext;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.text.BadLocationException;
import javax.swing.text.JTextComponent;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.app.window.board.BoardView;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.RichText;

/**
 * A user's eyes and hands. Mouse events go to the window by position, so a covered or clipped target is missed as it
 * would be by a user, but they do not pass through the X server, which makes them quick and steady on a busy machine.
 */
public abstract class Hands {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    abstract void checkHealth();

    /** Asks something on the event thread. */
    public <T> T get(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, SwingUtilities::invokeLater)
                .orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .join();
    }

    /** Does something on the event thread. For anything that opens a modal dialog, use {@link #post}. */
    public void run(Runnable work) {
        get(() -> {
            work.run();
            return true;
        });
    }

    /** Does something on the event thread, and returns when it is done or waits in a dialog. */
    public void post(Runnable work) {
        SwingUtilities.invokeLater(work);
        run(() -> {});
        checkHealth();
    }

    /** Waits for a condition, which is asked on the event thread. */
    public void await(String what, BooleanSupplier condition) {
        awaitValue(what, () -> Optional.of(true).filter(unused -> condition.getAsBoolean()));
    }

    public <T> T awaitValue(String what, Supplier<Optional<T>> question) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            Optional<T> answer = get(question);
            checkHealth();
            if (answer.isPresent()) return answer.get();
            if (System.nanoTime() > deadline)
                throw new AssertionError("waited in vain for " + what + "; in view: " + texts());
            LockSupport.parkNanos(15_000_000);
        }
    }

    /** Waits for a label, button or text in view that contains these words. */
    public void awaitText(String words) {
        await(
                "the words “" + words + "”",
                () -> inView().anyMatch(component -> text(component).contains(words)));
    }

    /** Waits for a formatted text in view that contains these words. */
    public RichText awaitWords(String words) {
        return find(RichText.class, text -> {
            try {
                return text.getText(0, text.getDocument().getLength())
                        .replaceAll("\\s+", " ")
                        .contains(words);
            } catch (BadLocationException e) {
                throw new AssertionError(e);
            }
        });
    }

    /** The texts of all labels, buttons and text components in view. */
    public List<String> texts() {
        return get(
                () -> inView().map(Hands::text).filter(text -> !text.isEmpty()).toList());
    }

    public <T> T find(Class<T> type) {
        return find(type, any -> true);
    }

    /** The component in view with this name, text or accessible name. */
    public <T extends Component> T find(Class<T> type, String name) {
        return awaitValue(name, () -> first(type, component -> isCalled(component, name)));
    }

    public <T> T find(Class<T> type, Predicate<T> test) {
        return awaitValue(type.getSimpleName(), () -> first(type, test));
    }

    /** Clicks the enabled button with this name, text or accessible name. */
    public void click(String name) {
        // A pane that refreshes may replace or disable the button just after it was found.
        AtomicBoolean pressed = new AtomicBoolean();
        while (!pressed.get()) {
            AbstractButton target = awaitValue(
                    "the button " + name,
                    () -> first(AbstractButton.class, button -> button.isEnabled() && isCalled(button, name)));
            post(() -> {
                if (!target.isShowing() || !target.isEnabled()) return;
                pressed.set(true);
                SwingUtilities.getWindowAncestor(target).validate();
                target.scrollRectToVisible(new Rectangle(target.getSize()));
                Point2D middle = new Point2D.Double(target.getWidth() / 2.0, target.getHeight() / 2.0);
                mouse(target, MouseEvent.MOUSE_MOVED, middle, 0, MouseEvent.NOBUTTON, 0);
                mouse(target, MouseEvent.MOUSE_PRESSED, middle, InputEvent.BUTTON1_DOWN_MASK, MouseEvent.BUTTON1, 1);
                mouse(target, MouseEvent.MOUSE_RELEASED, middle, 0, MouseEvent.BUTTON1, 1);
            });
        }
    }

    public void click(Component target) {
        click(target, get(() -> new Rectangle(target.getSize())), 1);
    }

    /** Clicks the middle of a part of a component, such as a list's cell, once or twice. */
    public void click(Component target, Rectangle part, int times) {
        run(() -> {
            SwingUtilities.getWindowAncestor(target).validate();
            if (target instanceof JComponent scrolled) scrolled.scrollRectToVisible(part);
        });
        Point2D middle = new Point2D.Double(part.getCenterX(), part.getCenterY());
        for (int count = 1; count <= times; count++) stroke(target, middle, middle, MouseEvent.BUTTON1, 0, count);
    }

    /** The board in view. */
    public BoardView board() {
        return find(BoardView.class);
    }

    /** Clicks points of the board in view, such as {@code "a1", "a4"}. */
    public void clickPoints(String... names) {
        for (String name : names) drag(name, name, MouseEvent.BUTTON1, 0);
    }

    /** Clicks the points of moves such as {@code "d2-d3xg1"}. */
    public void play(String... moves) {
        for (String move : moves) {
            if (move.equals("pass")) click("pass");
            else clickPoints(move.replaceFirst("^x", "").split("[-x]", -1));
        }
    }

    public void drag(String from, String to) {
        drag(from, to, MouseEvent.BUTTON1, 0);
    }

    /** Drags between two points with a button and modifiers, such as {@code BUTTON3} and {@code SHIFT_DOWN_MASK}. */
    public void drag(String from, String to, int button, int modifiers) {
        BoardView board = board();
        Function<String, Point2D> centre = name -> get(() -> {
            SwingUtilities.getWindowAncestor(board).validate();
            return board.centre(Notation.point(board.diagram().board(), name));
        });
        stroke(board, centre.apply(from), centre.apply(to), button, modifiers, 1);
    }

    /** Presses a mouse button at one place of a component and lets it go at another. */
    public void stroke(Component target, Point2D from, Point2D to, int button, int modifiers, int count) {
        int held = modifiers | InputEvent.getMaskForButton(button);
        post(() -> mouse(target, MouseEvent.MOUSE_MOVED, from, modifiers, MouseEvent.NOBUTTON, 0));
        // One turn of the event thread: a new dialog's focus arriving between press and release would disarm a button.
        post(() -> {
            mouse(target, MouseEvent.MOUSE_PRESSED, from, held, button, count);
            if (!from.equals(to)) mouse(target, MouseEvent.MOUSE_DRAGGED, to, held, MouseEvent.NOBUTTON, 0);
            mouse(target, MouseEvent.MOUSE_RELEASED, to, modifiers, button, count);
        });
        if (from.equals(to)) post(() -> mouse(target, MouseEvent.MOUSE_CLICKED, to, modifiers, button, count));
    }

    private static void mouse(Component target, int id, Point2D place, int modifiers, int button, int count) {
        if (!target.isShowing()) return;
        // Not by way of the screen, where the window manager may be moving the window just now.
        int x = (int) place.getX();
        int y = (int) place.getY();
        Component holder = target;
        for (; !(holder instanceof Window); holder = holder.getParent()) {
            x += holder.getX();
            y += holder.getY();
        }
        boolean popup = id == MouseEvent.MOUSE_PRESSED && button == MouseEvent.BUTTON3;
        holder.dispatchEvent(
                new MouseEvent(holder, id, System.currentTimeMillis(), modifiers, x, y, count, popup, button));
    }

    public void focus(Component target) {
        await("the focus", () -> {
            if (!target.isFocusOwner()) target.requestFocus();
            return target.isFocusOwner();
        });
    }

    /** Replaces the text of the field with this name or accessible name, and leaves the focus there. */
    public void fill(String name, String text) {
        JTextComponent field = find(JTextComponent.class, name);
        focus(field);
        post(() -> {
            field.selectAll();
            field.replaceSelection(text);
        });
    }

    /** Types into whatever has the focus. */
    public void type(String text) {
        for (char letter : text.toCharArray()) key(KeyEvent.KEY_TYPED, 0, KeyEvent.VK_UNDEFINED, letter);
    }

    /** Presses keys such as {@code "ENTER"} or {@code "ctrl Z"}. */
    public void press(String... shortcuts) {
        for (String shortcut : shortcuts) {
            KeyStroke stroke = Actions.stroke(shortcut);
            int modifiers = stroke.getModifiers() & -InputEvent.SHIFT_DOWN_MASK;
            key(KeyEvent.KEY_PRESSED, modifiers, stroke.getKeyCode(), KeyEvent.CHAR_UNDEFINED);
            key(KeyEvent.KEY_RELEASED, modifiers, stroke.getKeyCode(), KeyEvent.CHAR_UNDEFINED);
        }
    }

    private void key(int id, int modifiers, int code, char letter) {
        KeyboardFocusManager focus = KeyboardFocusManager.getCurrentKeyboardFocusManager();
        Component owner = awaitValue(
                "the focus",
                () -> Optional.ofNullable(focus.getFocusOwner())
                        .or(() -> Optional.ofNullable(focus.getFocusedWindow())));
        post(() -> owner.dispatchEvent(new KeyEvent(owner, id, System.currentTimeMillis(), modifiers, code, letter)));
    }

    private static <T> Optional<T> first(Class<T> type, Predicate<T> test) {
        return inView().filter(type::isInstance).map(type::cast).filter(test).findFirst();
    }

    /** Every component in view, those of the newest window first. */
    private static Stream<Component> inView() {
        List<Window> windows = new ArrayList<>(List.of(Window.getWindows()));
        Collections.reverse(windows);
        return windows.stream().flatMap(Hands::showing);
    }

    private static Stream<Component> showing(Component component) {
        if (!component.isShowing()) return Stream.empty();
        Component[] children = component instanceof Container container ? container.getComponents() : new Component[0];
        return Stream.concat(Stream.of(component), Stream.of(children).flatMap(Hands::showing));
    }

    private static boolean isCalled(Component component, String name) {
        AccessibleContext context = component.getAccessibleContext();
        return name.equals(component.getName())
                || name.equals(text(component))
                || (context != null && name.equals(context.getAccessibleName()));
    }

    private static String text(Component component) {
        String text = null;
        if (component instanceof JLabel label) text = label.getText();
        if (component instanceof AbstractButton button) text = button.getText();
        if (component instanceof JTextComponent field) text = field.getText();
        return text == null ? "" : text;
    }
}
