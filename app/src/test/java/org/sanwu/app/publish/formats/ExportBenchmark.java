package org.sanwu.app.publish.formats;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.app.publish.Edition;
import org.sanwu.app.publish.SampleLesson;
import org.sanwu.app.text.Language;

/** Exports a lesson of 100 diagrams to each format in a new process, as the command line would. */
public final class ExportBenchmark {
    private ExportBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length > 0) {
            measure(Format.valueOf(args[0]));
            return;
        }
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        for (Format format : Format.values()) {
            List<String> command = new ArrayList<>(List.of(java, "-Djava.awt.headless=true"));
            command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
            command.addAll(List.of(
                    "-cp", System.getProperty("java.class.path"), ExportBenchmark.class.getName(), format.name()));
            if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0)
                throw new IllegalStateException(format + " failed");
        }
    }

    private static void measure(Format format) {
        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        Study study = SampleLesson.withDiagrams(100);
        Edition edition = SampleLesson.edition(Edition.Copy.TEACHER, Language.ENGLISH);

        long cpu = system.getProcessCpuTime();
        long wall = System.nanoTime();
        int bytes = format.bytes(study, edition, SmallTables.noValues()).length;
        System.out.printf(
                "%-4s %5.1f s wall, %5.1f s CPU, %4.1f MB%n",
                format, (System.nanoTime() - wall) / 1e9, (system.getProcessCpuTime() - cpu) / 1e9, bytes / 1e6);
    }
}
