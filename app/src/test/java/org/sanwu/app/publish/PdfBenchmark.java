package org.sanwu.app.publish;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import org.sanwu.analysis.tablebase.Tablebase;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.text.Language;
import org.sanwu.puzzles.lesson.marks.Lesson;

/** Exports lessons of 100 and 1,000 diagrams, the first of them in a cold process as the command line would. */
public final class PdfBenchmark {
    private PdfBenchmark() {}

    public static void main(String[] args) {
        System.setProperty("java.awt.headless", "true");
        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        Edition edition = new Edition(Edition.Copy.TEACHER, Edition.Paper.A4, false, Language.ENGLISH);
        for (int diagrams : new int[] {100, 1000, 100}) {
            Lesson lesson = Lesson.of(SampleLesson.withDiagrams(diagrams));
            long cpu = system.getProcessCpuTime();
            long wall = System.nanoTime();
            int bytes = Pdf.of(lesson, edition, Tablebase.NONE, Monitor.NONE).length;
            System.out.printf(
                    "%,5d diagrams: %5.1f s wall, %5.1f s CPU, %4.1f MB%n",
                    diagrams, (System.nanoTime() - wall) / 1e9, (system.getProcessCpuTime() - cpu) / 1e9, bytes / 1e6);
        }
    }
}
