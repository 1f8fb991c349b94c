package org.sanwu.app;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The project's own files, for the tests that read them. Tests run in their module's folder. */
public final class Sources {
    public static final Path ROOT = Path.of("").toAbsolutePath().getParent();

    private Sources() {}

    public static List<Path> files(String folder, String suffix) {
        try (Stream<Path> files = Files.walk(ROOT.resolve(folder))) {
            return files.filter(file -> file.toString().endsWith(suffix))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static List<Path> mainFiles() {
        return Stream.of("analysis", "db", "puzzles", "app")
                .flatMap(module -> files(module + "/src/main/java", ".java").stream())
                .toList();
    }

    /** Every class of the main source, nested ones included. */
    public static List<Class<?>> mainClasses() {
        List<Class<?>> classes = new ArrayList<>();
        for (Path file : mainFiles()) {
            String name = file.toString()
                    .replace(File.separatorChar, '.')
                    .replaceAll(".*\\.src\\.main\\.java\\.|\\.java$", "");
            if (name.endsWith("package-info")) continue;
            try {
                classes.addAll(List.of(Class.forName(name, false, Sources.class.getClassLoader())
                        .getNestMembers()));
            } catch (ClassNotFoundException e) {
                throw new IllegalStateException(e);
            }
        }
        return classes;
    }

    public static String read(Path file) {
        try {
            return Files.readString(file).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
