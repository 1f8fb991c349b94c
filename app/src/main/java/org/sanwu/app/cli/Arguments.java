package org.sanwu.app.cli;

import java.io.File;
import java.util.List;
import java.util.Map;

/** The arguments as they were typed. Java passes them through the system's code page, which may lack their letters. */
final class Arguments {
    /** {@code sanwu.cmd} hands over its command line in this variable, which Java reads as Unicode. */
    static final String VARIABLE = "SANWU_ARGUMENTS";

    private Arguments() {}

    static List<String> ofProcess(String... given) {
        return recover(
                List.of(given),
                File.separatorChar == '\\',
                System.getenv(),
                System.getProperty("sun.java.command", ""));
    }

    /**
     * Refuses arguments that have lost letters, as they would name other files.
     *
     * @param unexpanded the command line before Java took each {@code ?} in it for a wildcard
     */
    static List<String> recover(
            List<String> given, boolean windows, Map<String, String> environment, String unexpanded) {
        String line = environment.get(VARIABLE);
        if (windows && line != null && given.isEmpty()) return WindowsCommandLine.arguments(line);
        if (windows && unexpanded.contains("?")) throw CliFault.LETTERS_LOST_ON_WINDOWS.exception();
        for (String argument : given) {
            if (argument.contains("\uFFFD")) throw CliFault.LETTERS_LOST.exception(argument);
        }
        return given;
    }
}
