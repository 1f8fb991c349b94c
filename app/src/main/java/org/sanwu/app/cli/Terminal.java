package org.sanwu.app.cli;

import java.io.InputStream;
import java.io.PrintWriter;

/**
 * The standard streams of one run.
 *
 * @param interactive whether a person is watching, so that a progress line may be redrawn in place
 */
public record Terminal(InputStream in, PrintWriter out, PrintWriter err, boolean interactive) {
    /** Prints a line to standard error at once, after whatever standard output holds. */
    void tell(String line) {
        out.flush();
        err.println(line);
        err.flush();
    }
}
