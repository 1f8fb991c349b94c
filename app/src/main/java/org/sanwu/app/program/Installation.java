package org.sanwu.app.program;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;

/** Where the program's own files are. */
public final class Installation {
    static final String JAR = "sanwu.jar";

    private Installation() {}

    /** The folder of {@code sanwu.jar}, as the start script spelt it; empty when the classes come from elsewhere. */
    public static Optional<Path> folder() {
        Path first = Path.of(System.getProperty("java.class.path").split(File.pathSeparator, -1)[0])
                .toAbsolutePath();
        return first.endsWith(JAR) ? Optional.ofNullable(first.getParent()) : Optional.empty();
    }
}
