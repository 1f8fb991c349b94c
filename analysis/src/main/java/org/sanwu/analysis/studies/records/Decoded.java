package org.sanwu.analysis.studies.records;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sanwu.analysis.studies.pgn.Problem;
import org.sanwu.analysis.studies.pgn.Source;

/**
 * A file's text, in the encoding that its bytes suggest.
 *
 * @param western whether it was neither Unicode nor Chinese, which leaves a guess
 */
record Decoded(String text, boolean western) {
    private static final char LOST = '\uFFFD';
    private static final int SAMPLE = 4096;

    static Decoded of(byte[] bytes) {
        Optional<Charset> wide = wideCharset(bytes);
        String text = new String(bytes, wide.orElse(StandardCharsets.UTF_8));
        if (wide.isPresent() || startsWith(bytes, 0xEF, 0xBB, 0xBF) || isMostlySound(text, bytes))
            return new Decoded(bare(text), false);
        if (looksChinese(bytes)) return new Decoded(bare(new String(bytes, Charset.forName("GB18030"))), false);
        return new Decoded(bare(new String(bytes, Charset.forName("windows-1252"))), true);
    }

    /** Without a byte order mark, and without the end-of-file marks and padding of old programs. */
    private static String bare(String text) {
        int end = text.length();
        while (end > 0 && (text.charAt(end - 1) == '\u001A' || text.charAt(end - 1) == '\0')) end--;
        return text.substring(end > 0 && text.charAt(0) == '\uFEFF' ? 1 : 0, end);
    }

    private static Optional<Charset> wideCharset(byte[] bytes) {
        if (startsWith(bytes, 0xFF, 0xFE, 0, 0) || startsWith(bytes, 0, 0, 0xFE, 0xFF))
            return Optional.of(Charset.forName("UTF-32"));
        if (startsWith(bytes, 0xFF, 0xFE) || startsWith(bytes, 0xFE, 0xFF)) return Optional.of(StandardCharsets.UTF_16);
        // Without a mark, UTF-16 shows in the zero half of each space and line end.
        int[] zeros = new int[2];
        for (int i = 0; i + 1 < Math.min(bytes.length, SAMPLE); i += 2) {
            if ((bytes[i] == 0 || bytes[i + 1] == 0) && " \n\r".indexOf(bytes[i] | bytes[i + 1]) >= 0)
                zeros[bytes[i] == 0 ? 0 : 1]++;
        }
        if (zeros[1] > 2 * zeros[0]) return Optional.of(StandardCharsets.UTF_16LE);
        return zeros[0] > 2 * zeros[1] ? Optional.of(StandardCharsets.UTF_16BE) : Optional.empty();
    }

    private static boolean startsWith(byte[] bytes, int... start) {
        return bytes.length >= start.length
                && IntStream.range(0, start.length).allMatch(i -> (bytes[i] & 0xFF) == start[i]);
    }

    /** Whether it is UTF-8, if need be with a few broken bytes, which must not turn the rest into nonsense. */
    private static boolean isMostlySound(String text, byte[] bytes) {
        if (text.indexOf(LOST) < 0 || Arrays.equals(text.getBytes(StandardCharsets.UTF_8), bytes)) return true;
        return text.chars().filter(c -> c >= 0x800 && c != LOST).count()
                >= 3 * text.chars().filter(c -> c == LOST).count();
    }

    /** Whether high bytes mostly come in pairs, as in GB18030, rather than alone among letters. */
    private static boolean looksChinese(byte[] bytes) {
        int balance = 0;
        for (int i = 0; i < bytes.length; i++) {
            if (bytes[i] >= 0) continue;
            int lead = bytes[i] & 0xFF;
            int trail = ++i < bytes.length ? bytes[i] & 0xFF : 0;
            boolean fourBytes = trail >= '0' && trail <= '9' && i + 1 < bytes.length && bytes[i + 1] < 0;
            if (fourBytes) i += 2;
            // Lead A8 holds the en dash.
            balance += trail >= 0x80 || fourBytes || (lead == 0xA8 && trail >= '@') ? 2 : -1;
        }
        return balance > 0;
    }

    /** What the user should know, at the first character that may be wrong. */
    Optional<Problem> warning(String name) {
        int at = western ? (int) text.chars().takeWhile(c -> c < 128).count() : text.indexOf(LOST);
        if (at < 0) return Optional.empty();
        Source before = new Source(name, text.substring(0, at));
        return Optional.of(before.warning(
                before.length(), (western ? RecordFault.WESTERN_TEXT : RecordFault.DAMAGED_TEXT).with()));
    }
}
