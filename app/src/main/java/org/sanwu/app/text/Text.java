package org.sanwu.app.text;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.Locale;

/** Text in the user's language. An export in another language asks a {@link Language} directly. */
public final class Text {
    private static volatile Language language = Language.of(Locale.getDefault().getLanguage());

    private Text() {}

    public static Language language() {
        return language;
    }

    public static void speak(Language chosen) {
        language = chosen;
    }

    /** See {@link Language#text}. */
    public static String of(String key, Object... arguments) {
        return language.text(key, arguments);
    }

    /** See {@link Language#describe}. */
    public static String describe(Object value) {
        return language.describe(value);
    }

    public static String day(LocalDate day) {
        return DateTimeFormatter.ofLocalizedDate(FormatStyle.MEDIUM)
                .withLocale(language.locale())
                .format(day);
    }

    /** The day and the minute, in the user's time zone. */
    public static String time(Instant time) {
        return DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT)
                .withLocale(language.locale())
                .format(time.atZone(ZoneId.systemDefault()));
    }

    public static ValueWords values() {
        return new ValueWords(language);
    }
}
