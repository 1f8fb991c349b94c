package org.sanwu.db.library;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.db.home.DataFolder;

/** A process that edits a study for as long as it lives, and prints the number of each edit that was saved. */
final class Scribe implements AutoCloseable {
    private final Process process;
    private final BufferedReader output;

    /** Edits the first chapter of study 1; a line on standard input makes it stop in good order. */
    public static void main(String[] args) throws IOException {
        try (DataFolder folder = DataFolder.open(Path.of(args[0]))) {
            StudyLibrary library = StudyLibrary.of(folder);
            StoredStudy stored = library.load(1);
            while (System.in.available() == 0) {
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

    Scribe(Path home) throws IOException {
        process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Scribe.class.getName(),
                        home.toString())
                .redirectErrorStream(true)
                .start();
        output = process.inputReader();
    }

    long pid() {
        return process.pid();
    }

    /** Waits for the next report. Anything else that the process prints fails the test. */
    int saved() throws IOException {
        return Integer.parseInt(output.readLine());
    }

    /** Ends the process, with SIGKILL or in good order, and returns the last edit that it reported. */
    int end(boolean kill, int known) throws IOException {
        if (kill) {
            process.toHandle().destroyForcibly();
        } else {
            process.getOutputStream().write('\n');
            process.getOutputStream().flush();
        }
        int last = output.lines().mapToInt(Integer::parseInt).max().orElse(known);
        process.onExit().join();
        return last;
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
