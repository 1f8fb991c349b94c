package org.sanwu.analysis.fault;

import java.util.List;

/** A reason with the things at fault: points, patterns, sides, numbers, names or further faults. */
public record Fault(Reason reason, List<Object> details) {
    public Fault {
        details = List.copyOf(details);
    }

    /** The details of one type, such as the points that a board should light up. */
    public <T> List<T> details(Class<T> type) {
        return details.stream().filter(type::isInstance).map(type::cast).toList();
    }

    @Override
    public String toString() {
        return reason.name() + details;
    }
}
