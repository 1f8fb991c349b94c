package org.sanwu.analysis.fault;

import java.util.List;

/** Why something was refused or failed. Each subject lists its reasons in an enum. */
public interface Reason {
    String name();

    /** Whether the user's input is to blame, as opposed to work that failed. */
    default boolean badInput() {
        return true;
    }

    default Fault with(Object... details) {
        return new Fault(this, List.of(details));
    }

    default FaultException exception(Object... details) {
        return new FaultException(List.of(with(details)));
    }
}
