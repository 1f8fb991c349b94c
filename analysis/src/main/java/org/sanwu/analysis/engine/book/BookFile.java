package org.sanwu.analysis.engine.book;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UTFDataFormatException;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipException;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.work.AtomicFile;
import org.sanwu.analysis.work.FileFault;

/**
 * A book as a file named after its rules. Inside gzip, whose checksum guards it, stand the format's name and the rules'
 * name, and then each entry's distance from the one before, as {@link DataOutputStream} writes them.
 */
public final class BookFile {
    private static final String FORMAT = "Sanwu book 1";

    private BookFile() {}

    public static Path in(Path folder, Rules rules) {
        return folder.resolve(rules + ".book");
    }

    static Optional<Book> shipped(Rules rules) {
        Path name = in(Path.of(""), rules);
        try (InputStream in = BookFile.class.getResourceAsStream("/books/" + name)) {
            return in == null ? Optional.empty() : Optional.of(read(in, rules, name));
        } catch (IOException e) {
            throw FileFault.CANNOT_READ.because(name, e);
        }
    }

    /** The folder's book for the rules; throws if it is missing or damaged. */
    public static Book read(Path folder, Rules rules) {
        Path file = in(folder, rules);
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, rules, file);
        } catch (IOException e) {
            throw FileFault.CANNOT_READ.because(file, e);
        }
    }

    private static Book read(InputStream zipped, Rules rules, Path file) throws IOException {
        try (DataInputStream in = new DataInputStream(new GZIPInputStream(zipped, 1 << 16))) {
            if (!in.readUTF().equals(FORMAT) || !in.readUTF().equals(rules.toString()))
                throw BookFault.DAMAGED.exception(file, rules.toString());
            LongBuffer steps = ByteBuffer.wrap(in.readAllBytes()).asLongBuffer();
            long[] entries = new long[steps.remaining()];
            steps.get(entries);
            for (int i = 1; i < entries.length; i++) entries[i] += entries[i - 1];
            return new Book(rules, entries);
        } catch (ZipException | EOFException | UTFDataFormatException e) {
            throw new FaultException(BookFault.DAMAGED.with(file, rules.toString()), e);
        }
    }

    static void write(Path folder, Book book) {
        long[] entries = book.packed();
        ByteBuffer steps = ByteBuffer.allocate(Long.BYTES * entries.length);
        for (int i = 0; i < entries.length; i++) steps.putLong(i == 0 ? entries[0] : entries[i] - entries[i - 1]);
        AtomicFile.write(in(folder, book.rules()), file -> {
            try (DataOutputStream out = new DataOutputStream(new GZIPOutputStream(file))) {
                out.writeUTF(FORMAT);
                out.writeUTF(book.rules().toString());
                out.write(steps.array());
            }
        });
    }
}
