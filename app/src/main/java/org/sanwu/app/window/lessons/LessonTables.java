package org.sanwu.app.window.lessons;

import org.sanwu.analysis.endgames.solver.Solver;
import org.sanwu.analysis.tablebase.Tablebase;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.puzzles.lesson.check.Referee;

/** The tables as lessons use them: a missing one up to 4v4 is solved on the spot, so ask only from a job. */
final class LessonTables {
    private LessonTables() {}

    static Tablebase of(Workbench workbench, Monitor monitor) {
        return new Solver(workbench.folder().tables()).onDemand(monitor);
    }

    static Referee referee(Workbench workbench, Monitor monitor) {
        return new Referee(of(workbench, monitor), monitor);
    }
}
