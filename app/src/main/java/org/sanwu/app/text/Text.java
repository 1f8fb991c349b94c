package org.sanwu.app.text;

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

    public static ValueWords values() {
        return new ValueWords(language);
    }
}
