package org.sanwu.app.window.shell;

import java.awt.Component;
import java.awt.event.HierarchyEvent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.BiConsumer;
import javax.swing.JLabel;
import org.jspecify.annotations.Nullable;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;

/** The words at the foot of the window. Each belongs to a component, and is shown only while that component is. */
public final class StatusLine {
    private record Words(String text, @Nullable Tone tone, long order) {}

    private final JLabel label = Widgets.label("");
    private final Map<Component, Words> said = new WeakHashMap<>();
    private final javax.swing.Timer fading = new javax.swing.Timer(5000, event -> endFlash());
    private final List<BiConsumer<String, @Nullable Tone>> listeners = new ArrayList<>();
    private @Nullable Words flash;
    private long count;

    public StatusLine() {
        label.setName("status");
        fading.setRepeats(false);
    }

    public void show(Component source, String text) {
        show(source, text, null);
    }

    /** Of all the components in view, the one that spoke last is heard. An empty text takes its words back. */
    public void show(Component source, String text, @Nullable Tone tone) {
        if (said.put(source, new Words(text, tone, count++)) == null) {
            source.addHierarchyListener(event -> {
                if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0) refresh();
            });
        }
        if (tone != null && source.isShowing()) flash = null;
        refresh();
    }

    /** Says for a few seconds that something was done, such as a copy or an export. */
    public void flash(String text) {
        flash = new Words(text, Tone.ACCENT, count);
        fading.restart();
        refresh();
    }

    public JLabel component() {
        return label;
    }

    /** The listener hears the words and their tone whenever they may have changed, to show them in another way. */
    public void addListener(BiConsumer<String, @Nullable Tone> listener) {
        listeners.add(listener);
    }

    private void endFlash() {
        flash = null;
        refresh();
    }

    private void refresh() {
        Words words = flash != null
                ? flash
                : said.entrySet().stream()
                        .filter(entry -> entry.getKey().isShowing()
                                && !entry.getValue().text().isEmpty())
                        .map(Map.Entry::getValue)
                        .max(Comparator.comparingLong(Words::order))
                        .orElse(new Words("", null, 0));
        label.setText(words.text().replace('\n', ' '));
        label.setIcon(words.tone() == Tone.FAULT ? Icons.WARNING.icon() : null);
        Widgets.tint(label, words.tone());
        listeners.forEach(listener -> listener.accept(words.text(), words.tone()));
    }
}
