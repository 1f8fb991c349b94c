package org.sanwu.app.program;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;

/**
 * Java's class-data archive beside the jar, which spares a start the reading and checking of several thousand classes. It
 * fits one Java and one build, so it cannot be shipped. The start scripts use it if it is there, and otherwise have Java
 * list the classes that the window loads. Nothing depends on it, so no failure here is reported.
 */
public final class ClassArchive {
    private static final String ARCHIVE = "sanwu.jsa";
    private static final String LIST = "sanwu.classlist";
    private static final String LISTING = "-XX:DumpLoadedClassList=";

    private ClassArchive() {}

    /** Java shares no classes at all when it is given an archive of another Java or another build. */
    public static void dropIfStale(Path program) {
        if (!System.getProperty("java.vm.info", "").contains("sharing"))
            program.resolve(ARCHIVE).toFile().delete();
    }

    /** Makes the archive if this process has listed its classes. That takes some seconds, so it is announced. */
    public static void makeIfListed(Path program, Runnable announce) {
        List<String> options = ManagementFactory.getRuntimeMXBean().getInputArguments();
        if (options.stream().noneMatch(option -> option.startsWith(LISTING))
                || options.contains("-Xshare:off")
                || !Files.isWritable(program)) return;
        announce.run();
        // The heap's size and collector decide the archive's layout.
        make(
                program,
                options.stream()
                        .filter(option -> option.startsWith("-X") && !option.startsWith(LISTING))
                        .toList());
    }

    /** Turns the list in the program's folder into the archive, for a Java that runs with these options. */
    public static void make(Path program, List<String> options) {

        // Java would crash on half an archive.
        Path partial = program.resolve(ARCHIVE + "." + ProcessHandle.current().pid());
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(options);
        command.addAll(List.of(
                "-Xshare:dump",
                "-XX:SharedClassListFile=" + program.resolve(LIST),
                "-XX:SharedArchiveFile=" + partial,
                "-cp",
                program.resolve(Installation.JAR).toString()));
        try {
            Process dump = new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            int status = dump.onExit().join().exitValue();
            // Java writes it read-only, and Windows would then refuse to delete it.
            partial.toFile().setWritable(true);
            if (status == 0) Files.move(partial, program.resolve(ARCHIVE), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException unusable) {
            // The next start is as slow as this one was, and tries again.
        } finally {
            partial.toFile().delete();
        }
    }
}
