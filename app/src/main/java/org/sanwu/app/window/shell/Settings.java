package org.sanwu.app.window.shell;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.work.AtomicFile;

/** The user's preferences and last places. A change reaches the disk a moment later. Any thread may use it. */
public final class Settings {
    private static final String FILE = "settings.properties";

    private final Path file;
    private final Properties values = new Properties();
    private final AtomicBoolean changed = new AtomicBoolean();
    private final Executor soon = CompletableFuture.delayedExecutor(500, TimeUnit.MILLISECONDS);

    Settings(Path folder) {
        file = folder.resolve(FILE);
        try (Reader in = Files.newBufferedReader(file)) {
            values.load(in);
        } catch (IOException | IllegalArgumentException absentOrDamaged) {
            values.clear();
        }
    }

    public String get(String key, String otherwise) {
        return values.getProperty(key, otherwise);
    }

    public int get(String key, int otherwise) {
        String text = get(key, "");
        return text.matches("-?[0-9]{1,9}") ? Integer.parseInt(text) : otherwise;
    }

    public boolean get(String key, boolean otherwise) {
        return Boolean.parseBoolean(get(key, String.valueOf(otherwise)));
    }

    public <E extends Enum<E>> E get(String key, E otherwise) {
        return Stream.of(otherwise.getDeclaringClass().getEnumConstants())
                .filter(constant -> constant.name().equals(get(key, "")))
                .findFirst()
                .orElse(otherwise);
    }

    public Rules get(String key, Rules otherwise) {
        try {
            return Notation.rules(get(key, otherwise.toString()));
        } catch (FaultException garbled) {
            return otherwise;
        }
    }

    /** Keeps an enum constant by its name and anything else by its text. */
    public void put(String key, Object value) {
        String text = value instanceof Enum<?> constant ? constant.name() : value.toString();
        if (!text.equals(values.setProperty(key, text)) && !changed.getAndSet(true)) soon.execute(this::flush);
    }

    synchronized void flush() {
        if (!changed.getAndSet(false)) return;
        try {
            AtomicFile.write(file, out -> values.store(new OutputStreamWriter(out, StandardCharsets.UTF_8), null));
        } catch (FaultException unwritable) {
            // A preference is not worth a dialog. The user hears of such a folder when work cannot be saved.
        }
    }
}
