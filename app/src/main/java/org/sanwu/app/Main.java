package org.sanwu.app;

import java.io.BufferedWriter;
import java.io.Console;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.sanwu.app.cli.Sanwu;
import org.sanwu.app.cli.Terminal;
import org.sanwu.app.window.pages.Pages;
import org.sanwu.app.window.shell.Launch;

/** Starts the command line, which opens the workbench when it is given no command. */
public final class Main {
    private Main() {}

    @SuppressWarnings(
            "SystemConsoleNull") // The property makes JDK 22 to 24 return null without a terminal, as others do.
    public static void main(String[] args) {
        System.setProperty("jdk.console", "java.base");
        // Rows are UTF-8 whatever the locale; only a Windows console needs its own code page.
        Console console = System.console();
        Charset charset = console != null && File.separatorChar == '\\' ? console.charset() : StandardCharsets.UTF_8;
        Terminal terminal = new Terminal(
                System.in, writer(FileDescriptor.out, charset), writer(FileDescriptor.err, charset), console != null);
        System.exit(Sanwu.run(terminal, home -> Launch.open(home, Pages::build), args));
    }

    private static PrintWriter writer(FileDescriptor stream, Charset charset) {
        return new PrintWriter(new BufferedWriter(new OutputStreamWriter(new FileOutputStream(stream), charset)));
    }
}
