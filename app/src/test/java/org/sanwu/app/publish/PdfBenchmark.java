package org.sanwu.app.publish;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.app.text.Language;
import org.sanwu.puzzles.lesson.marks.Lesson;

/**
 * Exports lessons of 100 and 1,000 diagrams, the first of them in a cold process as the command line would, and then
 * lessons of one long paragraph. The argument {@code text} leaves the diagrams out.
 */
public final class PdfBenchmark {
    private PdfBenchmark() {}

    public static void main(String[] args) {
        System.setProperty("java.awt.headless", "true");
        if (args.length == 0) {
            for (int diagrams : new int[] {100, 1000, 100})
                measure(diagrams + " diagrams", SampleLesson.withDiagrams(diagrams));
        }
        for (String sentence :
                List.of("Both sides watch their lines. ", "双方都要留意对方的棋形。", "Not a1-a4, but **this**. ", "x")) {
            for (int letters : new int[] {100_000, 400_000}) {
                measure(
                        letters + " letters of " + sentence,
                        SampleLesson.withComment(sentence.repeat(letters / sentence.length())));
            }
        }
    }

    private static void measure(String name, Study study) {
        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        Edition edition = new Edition(Edition.Copy.TEACHER, Edition.Paper.A4, false, Language.ENGLISH);
        Lesson lesson = Lesson.of(study);
        long cpu = system.getProcessCpuTime();
        long wall = System.nanoTime();
        int bytes = Pdf.of(lesson, edition, SmallTables.noValues()).length;
        System.out.printf(
                "%5.1f s wall, %5.1f s CPU, %4.1f MB: %s%n",
                (System.nanoTime() - wall) / 1e9, (system.getProcessCpuTime() - cpu) / 1e9, bytes / 1e6, name);
    }
}
