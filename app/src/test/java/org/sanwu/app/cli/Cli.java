package org.sanwu.app.cli;

import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.sanwu.analysis.SmallTables;
import org.sanwu.app.Main;
import org.sanwu.db.home.DataFolder;

/** One run of the command line inside the test's process. */
public record Cli(int status, String out, String err) {
    /** Runs on a data folder of its own, such as a {@code @TempDir}. */
    public static Cli run(Path home, String... args) {
        return pipe(new byte[0], home, args);
    }

    public static Cli pipe(String input, Path home, String... args) {
        return pipe(input.getBytes(StandardCharsets.UTF_8), home, args);
    }

    public static Cli pipe(byte[] input, Path home, String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] all = Stream.concat(Stream.of(args), Stream.of("--home", home.toString()))
                .toArray(String[]::new);
        int status = Sanwu.run(
                new Terminal(new ByteArrayInputStream(input), new PrintWriter(out), new PrintWriter(err), false),
                folder -> {},
                all);
        return new Cli(
                status, out.toString().replace("\r\n", "\n"), err.toString().replace("\r\n", "\n"));
    }

    /** Points a data folder at the small tables that all tests share, so that they are solved only once. */
    public static Path withSharedTables(Path home) {
        try (DataFolder folder = DataFolder.open(home)) {
            folder.setTablesDirectory(SmallTables.STORE.directory());
        }
        return home;
    }

    /** The command that starts the program in a process of its own. */
    public static ProcessBuilder process(List<String> jvmOptions, Path home, String... args) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(jvmOptions);
        command.addAll(
                List.of("-Duser.language=en", "-cp", System.getProperty("java.class.path"), Main.class.getName()));
        command.addAll(List.of(args));
        command.addAll(List.of("--home", home.toString()));
        return new ProcessBuilder(command);
    }

    public List<String> lines() {
        return out.lines().toList();
    }
}
