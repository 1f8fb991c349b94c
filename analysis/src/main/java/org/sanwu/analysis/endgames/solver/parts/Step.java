package org.sanwu.analysis.endgames.solver.parts;

import java.util.List;
import org.sanwu.analysis.work.Monitor;

/** A piece of a unit's work. It needs only the tables below the unit and the parts that it reads. */
interface Step {
    List<Part> reads();

    /** None for the step that writes a table. */
    List<Part> writes();

    /** About how many nanoseconds one thread needs. */
    double work();

    void run(Workshop workshop, Monitor monitor);
}
