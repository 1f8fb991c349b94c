package org.sanwu.app.cli;

import java.io.BufferedWriter;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.Properties;

/**
 * The standard streams of one run.
 *
 * @param interactive whether a person is watching, so that a progress line may be redrawn in place
 */
public record Terminal(InputStream in, PrintWriter out, PrintWriter err, boolean interactive) {
    /** The streams of this process. */
    @SuppressWarnings("SystemConsoleNull") // The property makes JDK 22 to 24 return null without a terminal too.
    static Terminal ofProcess() {
        System.setProperty("jdk.console", "java.base");
        return new Terminal(
                System.in,
                writer(FileDescriptor.out, "stdout"),
                writer(FileDescriptor.err, "stderr"),
                System.console() != null);
    }

    /** Text is UTF-8 whatever the locale; only a Windows console needs its own code page. */
    private static PrintWriter writer(FileDescriptor descriptor, String name) {
        OutputStream stream = new FileOutputStream(descriptor);
        Optional<Charset> codePage =
                File.separatorChar == '\\' ? consolePage(System.getProperties(), name) : Optional.empty();
        return new PrintWriter(new BufferedWriter(
                codePage.isPresent()
                        ? new ConsoleWriter(stream, codePage.get())
                        : new OutputStreamWriter(stream, StandardCharsets.UTF_8)));
    }

    /** Empty for a stream that goes to a file or a pipe. There Java 17 names no encoding, and later ones the system's. */
    static Optional<Charset> consolePage(Properties system, String stream) {
        return Optional.ofNullable(
                        system.getProperty("sun." + stream + ".encoding", system.getProperty(stream + ".encoding")))
                .filter(name -> !name.equals(system.getProperty("native.encoding")) && Charset.isSupported(name))
                .map(Charset::forName);
    }

    /** Prints a line to standard error at once, after whatever standard output holds. */
    void tell(String line) {
        out.flush();
        err.println(line);
        err.flush();
    }
}
