package org.sanwu.analysis.studies.records;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import org.sanwu.analysis.studies.pgn.Problem;
import org.sanwu.analysis.studies.pgn.Source;
import org.sanwu.analysis.work.FileFault;

/** The bytes of a user's file, and the encoding in which they are read: one that was assumed, or the user's choice. */
public final class RecordFile {
    static final char LOST = '\uFFFD';
    static final int MOST_MEGABYTES = 100;
    static final int MOST_BYTES = MOST_MEGABYTES * 1_000_000;

    private static final int PREVIEW_LINES = 40;
    private static final int PREVIEW_BEFORE = 40;
    private static final int PREVIEW_WIDTH = 240;

    private final String name;
    private final byte[] bytes;
    private final Charset encoding;
    private final boolean chosen;

    private RecordFile(String name, byte[] bytes, Charset encoding, boolean chosen) {
        this.name = name;
        this.bytes = bytes;
        this.encoding = encoding;
        this.chosen = chosen;
    }

    public static RecordFile read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            if (Files.size(file) > MOST_BYTES) throw RecordFault.TOO_LARGE.exception(file.toString(), MOST_MEGABYTES);
            return read(file.toString(), in);
        } catch (IOException e) {
            throw FileFault.CANNOT_READ.because(file, e);
        }
    }

    /** Problems carry the name. */
    public static RecordFile read(String name, InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(MOST_BYTES + 1);
        if (bytes.length > MOST_BYTES) throw RecordFault.TOO_LARGE.exception(name, MOST_MEGABYTES);
        return of(name, bytes);
    }

    static RecordFile of(String name, byte[] bytes) {
        return new RecordFile(name, bytes, Encodings.assumed(bytes), false);
    }

    /** The same in the user's choice of encoding. A byte order mark outweighs it, as one choice may serve many files. */
    public RecordFile in(Charset choice) {
        return new RecordFile(name, bytes, Encodings.marked(bytes).orElse(choice), true);
    }

    String name() {
        return name;
    }

    public Charset encoding() {
        return encoding;
    }

    /** Whether another encoding might be the right one: it is text, but not sound Unicode, and has no mark. */
    public boolean isDoubtful() {
        return Encodings.marked(bytes).isEmpty()
                && !(Encodings.isUnicode(encoding) && Encodings.isSound(bytes, encoding))
                && text().indexOf('\0') < 0;
    }

    /** The first lines on which encodings can differ, or else the first lines of all. */
    public String preview() {
        String text = text();
        boolean plain = firstBeyondAscii(text) < 0;
        return text.lines()
                .filter(line -> plain || firstBeyondAscii(line) >= 0)
                .limit(PREVIEW_LINES)
                .map(line -> {
                    int from = Math.max(0, firstBeyondAscii(line) - PREVIEW_BEFORE);
                    int to = Math.min(line.length(), from + PREVIEW_WIDTH);
                    return (from > 0 ? "…" : "") + line.substring(from, to) + (to < line.length() ? "…" : "");
                })
                .collect(Collectors.joining("\n"));
    }

    /** Without a byte order mark, and without the end-of-file marks and padding of old programs. */
    public String text() {
        String text = new String(bytes, encoding);
        int end = text.length();
        while (end > 0 && (text.charAt(end - 1) == '\u001A' || text.charAt(end - 1) == '\0')) end--;
        return text.substring(end > 0 && text.charAt(0) == '\uFEFF' ? 1 : 0, end);
    }

    /** What the user should know about its {@link #text}, at the first character that may be wrong. */
    Optional<Problem> warning(String text) {
        boolean assumed = !chosen && !Encodings.isUnicode(encoding);
        if (!assumed && (text.indexOf(LOST) < 0 || Encodings.isSound(bytes, encoding))) return Optional.empty();
        int at = assumed ? Math.max(0, firstBeyondAscii(text)) : text.indexOf(LOST);
        Source before = new Source(name, text.substring(0, at));
        RecordFault reason = assumed ? RecordFault.ENCODING_ASSUMED : RecordFault.DAMAGED_TEXT;
        return Optional.of(before.warning(before.length(), reason.with(encoding.name())));
    }

    private static int firstBeyondAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > 127) return i;
        }
        return -1;
    }
}
