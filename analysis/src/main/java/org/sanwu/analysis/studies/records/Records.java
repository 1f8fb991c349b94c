package org.sanwu.analysis.studies.records;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.studies.pgn.Problem;
import org.sanwu.analysis.studies.pgn.Source;
import org.sanwu.analysis.work.FileFault;
import org.sanwu.analysis.work.Monitor;

/**
 * Reads our PGN, Sanmill's PGN and FEN, PlayOK records, bare move lists and lists of positions. What is wrong with one
 * game becomes a {@link Problem} of the {@link Reading}; only a file that cannot be read at all is thrown.
 */
public final class Records {
    private static final int MOST_MEGABYTES = 100;
    private static final int MOST_BYTES = MOST_MEGABYTES * 1_000_000;

    private Records() {}

    /** Reads a file. The rules are for the games that name none; without them the three default games are tried. */
    public static Reading read(Path file, @Nullable Rules rules, Monitor monitor) {
        try (InputStream in = Files.newInputStream(file)) {
            if (Files.size(file) > MOST_BYTES) throw RecordFault.TOO_LARGE.exception(file.toString(), MOST_MEGABYTES);
            return read(file.toString(), in, rules, monitor);
        } catch (IOException e) {
            throw FileFault.CANNOT_READ.because(file, e);
        }
    }

    /** Reads bytes in any supported encoding; problems carry the name. */
    public static Reading read(String name, InputStream in, @Nullable Rules rules, Monitor monitor) throws IOException {
        byte[] bytes = in.readNBytes(MOST_BYTES + 1);
        if (bytes.length > MOST_BYTES) throw RecordFault.TOO_LARGE.exception(name, MOST_MEGABYTES);
        Decoded decoded = Decoded.of(bytes);
        if (decoded.text().indexOf('\0') >= 0) throw RecordFault.NOT_TEXT.exception(name);
        Source source = new Source(name, decoded.text());
        RecordReader reader = new RecordReader(source, rules);
        decoded.warning(name).ifPresent(reader::report);
        return reader.read(monitor);
    }

    /** The text of a file in any supported encoding. */
    public static String text(Path file) {
        try {
            return Decoded.of(Files.readAllBytes(file)).text();
        } catch (IOException e) {
            throw FileFault.CANNOT_READ.because(file, e);
        }
    }

    /** Reads pasted text; problems carry the name. */
    public static Reading read(String name, String text, @Nullable Rules rules, Monitor monitor) {
        if (text.length() > MOST_BYTES) throw RecordFault.TOO_LARGE.exception(name, MOST_MEGABYTES);
        return new RecordReader(new Source(name, text), rules).read(monitor);
    }
}
