package org.sanwu.app.text;

import java.text.MessageFormat;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.stream.Collectors;
import org.sanwu.analysis.board.Pattern;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.endgames.files.TableId;
import org.sanwu.analysis.endgames.outcomes.LayerId;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.values.Assessment;
import org.sanwu.analysis.work.ByteSize;

/** The languages that the program speaks. */
public enum Language {
    ENGLISH(Locale.ENGLISH),
    CHINESE(Locale.SIMPLIFIED_CHINESE);

    private static final ResourceBundle SUBJECTS = ResourceBundle.getBundle("text-subjects", Locale.ROOT);

    private final Locale locale;

    Language(Locale locale) {
        this.locale = locale;
    }

    /** The language for a tag such as {@code zh} or {@code zh-CN}; English for any that we do not speak. */
    public static Language of(String tag) {
        return tag.toLowerCase(Locale.ROOT).startsWith("zh") ? CHINESE : ENGLISH;
    }

    public Locale locale() {
        return locale;
    }

    /** A bundle under {@code text/}, such as {@code rules}. */
    public ResourceBundle bundle(String name) {
        // The default lookup would answer a request for English in Chinese on a Chinese system.
        return ResourceBundle.getBundle(
                "text." + name,
                locale,
                ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
    }

    /**
     * The text for a key, whose first word names its bundle. Arguments go into {@link MessageFormat} places after
     * {@link #describe}; apostrophes need no doubling.
     */
    public String text(String key, Object... arguments) {
        String pattern = bundle(key.substring(0, key.indexOf('.'))).getString(key);
        if (arguments.length == 0) return pattern;
        Object[] shown = Arrays.stream(arguments)
                .map(value -> value instanceof Number ? value : describe(value))
                .toArray();
        return new MessageFormat(pattern.replace("'", "''"), locale).format(shown);
    }

    /** Joins sentences as the language does, leaving out the empty ones. */
    public String sentences(String... sentences) {
        return Arrays.stream(sentences)
                .filter(sentence -> !sentence.isEmpty())
                .collect(Collectors.joining(text("common.betweenSentences")));
    }

    /** Words for a fault, an enum constant, a pattern, a list, a value, a size or a duration; else the value's own text. */
    public String describe(Object value) {
        if (value instanceof FaultException e)
            return e.faults().stream().map(this::describe).collect(Collectors.joining("\n"));
        if (value instanceof Fault fault)
            return text(key((Enum<?>) fault.reason()), fault.details().toArray());
        if (value instanceof Enum<?> constant) return text(key(constant));
        if (value instanceof Pattern pattern) {
            List<Point> points = pattern.points();
            return text("board.pattern", pattern.kind(), points.get(0), points.get(points.size() - 1));
        }
        if (value instanceof Collection<?> items)
            return items.stream().map(this::describe).collect(Collectors.joining(text("common.comma")));
        if (value instanceof Assessment assessment) return new ValueWords(this).headline(assessment);
        if (value instanceof LayerId layer) return text("outcomes.layer", layer.stones());
        if (value instanceof TableId table) return table.material().toString();
        if (value instanceof ByteSize size) return size(size.bytes());
        if (value instanceof Duration duration) return duration(duration);
        return value.toString();
    }

    /** A constant's key, such as {@code rules.Side.WHITE}: its type's bundle, its type and its name. */
    public static String key(Enum<?> constant) {
        Class<?> type = constant.getDeclaringClass();
        Class<?> outer = type.getEnclosingClass();
        String name = outer == null ? type.getSimpleName() : outer.getSimpleName() + "." + type.getSimpleName();
        return SUBJECTS.getString(name) + "." + type.getSimpleName() + "." + constant.name();
    }

    private String size(long bytes) {
        if (bytes < 1 << 20) return text("common.kibibytes", (bytes + 1023) / 1024);
        return bytes < 1 << 30
                ? text("common.mebibytes", Math.round(bytes / 0x1p20))
                : text("common.gibibytes", bytes / 0x1p30);
    }

    private String duration(Duration duration) {
        long seconds = Math.max(1, Math.round(duration.toMillis() / 1e3));
        if (seconds < 100) return text("common.seconds", seconds);
        return seconds < 6000
                ? text("common.minutes", Math.round(seconds / 60.0))
                : text("common.hours", seconds / 3600.0);
    }
}
