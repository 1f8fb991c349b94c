package org.sanwu.analysis.studies.records;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.studies.pgn.Problem;
import org.sanwu.analysis.studies.pgn.Source;
import org.sanwu.analysis.work.FileFault;
import org.sanwu.analysis.work.Monitor;

/**
 * Reads our PGN, Sanmill's PGN, FEN and puzzle packs, PlayOK records, bare move lists and lists of positions. What is wrong with one
 * game becomes a {@link Problem} of the {@link Reading}; only a file that cannot be read at all is thrown.
 */
public final class Records {

    private Records() {}

    /**
     * Reads a file in the encoding that it has been given, with a warning if that is in doubt. The rules are for the games
     * that name none; without them the three default games are tried.
     */
    public static Reading read(RecordFile file, @Nullable Rules rules, Monitor monitor) {
        String text = file.text();
        if (text.indexOf('\0') >= 0) throw RecordFault.NOT_TEXT.exception(file.name());
        Reading reading = read(file.name(), text, rules, monitor);
        return file.warning(text).map(reading::after).orElse(reading);
    }

    /** The text of a file in any supported encoding. */
    public static String text(Path file) {
        try {
            return RecordFile.of(file.toString(), Files.readAllBytes(file)).text();
        } catch (IOException e) {
            throw FileFault.CANNOT_READ.because(file, e);
        }
    }

    /** Reads pasted text; problems carry the name. */
    public static Reading read(String name, String text, @Nullable Rules rules, Monitor monitor) {
        if (text.length() > RecordFile.MOST_BYTES)
            throw RecordFault.TOO_LARGE.exception(name, RecordFile.MOST_MEGABYTES);
        if (PuzzlePack.isJson(text)) return PuzzlePack.read(name, text, rules, monitor);
        return new RecordReader(new Source(name, text), rules).read(monitor);
    }
}
