package org.sanwu.app.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.Map;

/** Writes in a Windows console's code page, with plain punctuation in the place of any that the page lacks. */
final class ConsoleWriter extends Writer {
    private static final Map<Character, String> PLAIN = Map.ofEntries(
            Map.entry('“', "\""),
            Map.entry('”', "\""),
            Map.entry('‘', "'"),
            Map.entry('’', "'"),
            Map.entry('…', "..."),
            Map.entry('–', "-"),
            Map.entry('—', "-"),
            Map.entry('−', "-"),
            Map.entry('·', "-"),
            Map.entry('×', "x"),
            Map.entry('›', ">"),
            Map.entry('→', "->"),
            Map.entry('←', "<-"),
            Map.entry('\u00A0', " "),
            Map.entry('\u202F', " "));

    private final Writer out;
    private final CharsetEncoder page;

    ConsoleWriter(OutputStream stream, Charset codePage) {
        out = new OutputStreamWriter(stream, codePage);
        page = codePage.newEncoder();
    }

    @Override
    public void write(char[] text, int offset, int length) throws IOException {
        StringBuilder shown = new StringBuilder(length);
        for (int i = offset; i < offset + length; i++) {
            String plain = PLAIN.get(text[i]);
            if (plain == null || page.canEncode(text[i])) shown.append(text[i]);
            else shown.append(plain);
        }
        out.append(shown);
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
