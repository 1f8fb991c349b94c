package org.sanwu.app.publish.web;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.app.text.Language;
import org.sanwu.puzzles.course.Course;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.lesson.playback.Tour;

/**
 * Writes homework pages to {@code target/pages}, and tells their size and what they cost with the tables up to 4v4. The
 * arguments are a language and then courses, such as {@code course:wufu}, or PGN files.
 */
public final class WebPageBenchmark {
    private WebPageBenchmark() {}

    public static void main(String[] args) throws IOException {
        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        Language language = Language.of(args[0]);
        Path folder = Files.createDirectories(Path.of("target", "pages"));
        for (String source : List.of(args).subList(1, args.length)) {
            Study study = Course.named(source).isPresent()
                    ? Course.named(source).get().load(language.locale())
                    : Pgn.read(Files.readString(Path.of(source)));
            Lesson lesson = Lesson.of(study);
            String name = source.replaceAll(".*[/\\\\]", "").replace(':', '-') + "-" + args[0] + ".html";
            long cpu = system.getProcessCpuTime();
            Path page = Files.writeString(
                    folder.resolve(name), WebPage.homework(lesson, language, SmallTables.values(), 1));
            System.out.printf(
                    "%-32s %3d tasks, %5.1f s CPU, %4d kB%n",
                    name,
                    new Tour(lesson).questions().size(),
                    (system.getProcessCpuTime() - cpu) / 1e9,
                    Files.size(page) / 1000);
        }
    }
}
