package org.sanwu.analysis.studies.records;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sanwu.analysis.notation.Typing;

/** Tells which encoding bytes are in. Short files defeat every detector, so all but Unicode is only a first offer. */
public final class Encodings {
    private static final Charset CHINESE = Charset.forName("GB18030");
    private static final Charset WESTERN = Charset.forName("windows-1252");
    private static final int SAMPLE = 4096;

    private Encodings() {}

    /** The encoding that a user names; throws a {@link RecordFault}. */
    public static Charset named(String name) {
        try {
            return Charset.forName(Typing.fold(name));
        } catch (IllegalArgumentException unknown) {
            throw RecordFault.UNKNOWN_ENCODING.exception(Typing.excerpt(name));
        }
    }

    static boolean isUnicode(Charset encoding) {
        return encoding.name().startsWith("UTF-");
    }

    /** The encoding that a byte order mark states. */
    static Optional<Charset> marked(byte[] bytes) {
        if (startsWith(bytes, 0xFF, 0xFE, 0, 0) || startsWith(bytes, 0, 0, 0xFE, 0xFF))
            return Optional.of(Charset.forName("UTF-32"));
        if (startsWith(bytes, 0xFF, 0xFE) || startsWith(bytes, 0xFE, 0xFF)) return Optional.of(StandardCharsets.UTF_16);
        return startsWith(bytes, 0xEF, 0xBB, 0xBF) ? Optional.of(StandardCharsets.UTF_8) : Optional.empty();
    }

    static Charset assumed(byte[] bytes) {
        return marked(bytes)
                .or(() -> unmarkedUtf16(bytes))
                .orElseGet(
                        () -> isMostlyUtf8(bytes) ? StandardCharsets.UTF_8 : looksChinese(bytes) ? CHINESE : WESTERN);
    }

    static boolean isSound(byte[] bytes, Charset encoding) {
        try {
            encoding.newDecoder().decode(ByteBuffer.wrap(bytes));
            return true;
        } catch (CharacterCodingException damaged) {
            return false;
        }
    }

    private static boolean startsWith(byte[] bytes, int... start) {
        return bytes.length >= start.length
                && IntStream.range(0, start.length).allMatch(i -> (bytes[i] & 0xFF) == start[i]);
    }

    /** UTF-16 shows in the zero half of each space and line end. */
    private static Optional<Charset> unmarkedUtf16(byte[] bytes) {
        int[] zeros = new int[2];
        for (int i = 0; i + 1 < Math.min(bytes.length, SAMPLE); i += 2) {
            if ((bytes[i] == 0 || bytes[i + 1] == 0) && " \n\r".indexOf(bytes[i] | bytes[i + 1]) >= 0)
                zeros[bytes[i] == 0 ? 0 : 1]++;
        }
        if (zeros[1] > 2 * zeros[0]) return Optional.of(StandardCharsets.UTF_16LE);
        return zeros[0] > 2 * zeros[1] ? Optional.of(StandardCharsets.UTF_16BE) : Optional.empty();
    }

    /** A few broken bytes must not turn the rest into nonsense. */
    private static boolean isMostlyUtf8(byte[] bytes) {
        String text = new String(bytes, StandardCharsets.UTF_8);
        if (text.indexOf(RecordFile.LOST) < 0 || isSound(bytes, StandardCharsets.UTF_8)) return true;
        return text.chars().filter(c -> c >= 0x800 && c != RecordFile.LOST).count()
                >= 3 * text.chars().filter(c -> c == RecordFile.LOST).count();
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
}
