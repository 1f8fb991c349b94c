package org.sanwu.analysis.notation;

import java.util.Locale;

/** Undoes what keyboards, input methods and word processors do to notation. */
public final class Typing {
    private static final int QUOTED = 60;

    private Typing() {}

    /** The ASCII character that was meant by a full-width form, a dash, an arrow, a times sign or an odd space. */
    public static char plain(char c) {
        if (c < 128) return c;
        if (c >= '！' && c <= '～') return (char) (c - '！' + '!');
        return switch (c) {
            case '‐', '‑', '‒', '–', '—', '―', '−', '→' -> '-';
            case '×', '✕' -> 'x';
            case '。' -> '.';
            case '“', '”' -> '"';
            case '\uFEFF', '\u200B' -> ' ';
            default -> Character.isSpaceChar(c) ? ' ' : c;
        };
    }

    /** Whether it shows as nothing, not even a gap: a direction mark, a soft hyphen, a joiner or a variation selector. */
    public static boolean isInvisible(char c) {
        if (c < 127 || plain(c) == ' ') return false;
        return Character.getType(c) == Character.FORMAT
                || (Character.isISOControl(c) && c != '\u0085')
                || (c >= '\uFE00' && c <= '\uFE0F')
                || c == '\u034F';
    }

    /** The text in plain lower-case characters, without invisible ones and without spaces at its ends. */
    public static String fold(String text) {
        StringBuilder letters = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            if (!isInvisible(text.charAt(i))) letters.append(plain(text.charAt(i)));
        }
        return letters.toString().replace("…", "...").toLowerCase(Locale.ROOT).strip();
    }

    /** The start of a text, short enough to quote in a fault. */
    public static String excerpt(String text) {
        if (text.codePointCount(0, text.length()) <= QUOTED) return text;
        return text.substring(0, text.offsetByCodePoints(0, QUOTED)) + "…";
    }
}
