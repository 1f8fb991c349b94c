package org.sanwu.analysis.fault;

import java.util.List;

/** Carries one or more faults to whoever can tell the user. */
public final class FaultException extends RuntimeException {
    private final transient List<Fault> faults;

    public FaultException(List<Fault> faults) {
        super(faults.toString());
        this.faults = List.copyOf(faults);
    }

    public FaultException(Fault fault, Throwable cause) {
        super(fault.toString(), cause);
        this.faults = List.of(fault);
    }

    public List<Fault> faults() {
        return faults;
    }

    /** The first fault. */
    public Fault fault() {
        return faults.get(0);
    }
}
