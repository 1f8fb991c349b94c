package org.sanwu.db.library;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.db.home.DataFolder;

/** A process that edits a study for as long as it lives, and prints the number of each edit that was saved. */
final class Scribe implements AutoCloseable {
    private final Process process;
    private final BufferedReader output;

    /** Edits the first chapter of study 1; a line on standard input makes it stop in good order. With a second argument it only waits for that line. */
    public static void main(String[] args) throws IOException {
        try (DataFolder folder = DataFolder.open(Path.of(args[0]))) {
            StudyLibrary library = StudyLibrary.of(folder);
            StoredStudy stored = library.load(1);
            if (args.length > 1) {
                System.out.println(0);
                System.in.read();
            }
            while (args.length == 1 && System.in.available() == 0) {
                stored = library.save(stored, next(stored.study(), 0));
                System.out.println(edits(stored.study(), 0));
            }
        }
        System.exit(0);
    }

    /** The study with one more line in a chapter's comment, long enough to spread over pieces. */
    static Study next(Study study, int chapter) {
        String line = (edits(study, chapter) + 1) + " " + "成三".repeat(100) + ".";
        return study.with(study.chapters()
                .get(chapter)
                .annotate(MovePath.ROOT, notes -> notes.withAfter((notes.after() + "\n" + line).strip())));
    }

    static int edits(Study study, int chapter) {
        return (int) study.chapters()
                .get(chapter)
                .root()
                .annotations()
                .after()
                .lines()
                .count();
    }

    Scribe(Path home, String... idle) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                Scribe.class.getName(),
                home.toString());
        builder.command().addAll(List.of(idle));
        process = builder.redirectErrorStream(true).start();
        output = process.inputReader();
    }

    long pid() {
        return process.pid();
    }

    /** Waits for the next report. Anything else that the process prints fails the test. */
    int saved() throws IOException {
        return Integer.parseInt(output.readLine());
    }

    enum End {
        IN_GOOD_ORDER,
        BY_SIGNAL,
        KILLED
    }

    /** Ends the process, and returns the last edit that it reported. */
    int end(End how, int known) throws IOException {
        switch (how) {
            case KILLED -> process.toHandle().destroyForcibly();
            case BY_SIGNAL -> process.toHandle().destroy();
            case IN_GOOD_ORDER -> {
                process.getOutputStream().write('\n');
                process.getOutputStream().flush();
            }
        }
        int last = output.lines()
                .filter(line -> how != End.BY_SIGNAL || line.matches("[0-9]+"))
                .mapToInt(Integer::parseInt)
                .max()
                .orElse(known);
        process.onExit().join();
        return last;
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
