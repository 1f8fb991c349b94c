package org.sanwu.app.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.work.FileFault;

/** The lines of standard input, without blank ones and {@code #} comments, read as they arrive. */
final class InputLines {
    private final Terminal terminal;
    private @Nullable BufferedReader reader;
    private long number;

    InputLines(Terminal terminal) {
        this.terminal = terminal;
    }

    /** The number of the line last returned. */
    long number() {
        return number;
    }

    @Nullable
    String next() {
        try {
            if (reader == null) reader = open(terminal.in());
            while (true) {
                // A program that talks to us through a pipe waits for each answer before it asks again.
                if (!reader.ready()) terminal.out().flush();
                String line = reader.readLine();
                if (line == null) return null;
                number++;
                String plain = Typing.fold(line);
                if (!plain.isEmpty() && !plain.startsWith("#")) return line;
            }
        } catch (IOException e) {
            throw FileFault.CANNOT_READ.because(Path.of("-"), e);
        }
    }

    /** UTF-8, or the UTF-16 that Windows tools write, known by its mark or by the zero beside the first letter. */
    private static BufferedReader open(InputStream in) throws IOException {
        PushbackInputStream stream = new PushbackInputStream(in, 2);
        byte[] start = stream.readNBytes(2);
        stream.unread(start);
        Charset charset = StandardCharsets.UTF_8;
        if (start.length == 2 && (start[0] == (byte) 0xfe || start[0] == 0)) charset = StandardCharsets.UTF_16BE;
        else if (start.length == 2 && (start[0] == (byte) 0xff || start[1] == 0)) charset = StandardCharsets.UTF_16LE;
        return new BufferedReader(new InputStreamReader(stream, charset));
    }
}
