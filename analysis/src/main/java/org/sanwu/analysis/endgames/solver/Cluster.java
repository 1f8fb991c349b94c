package org.sanwu.analysis.endgames.solver;

import java.util.ServiceLoader;
import org.sanwu.analysis.tablebase.TableFault;

/** Computers that share the folder of tables and do many tasks at once. An optional module provides them. */
public interface Cluster extends Runner, AutoCloseable {
    /** The service that the module offers. */
    interface Connector {
        /** Asks for so many threads and bytes for each task, unless the cluster's own settings say otherwise. */
        Cluster connect(String master, int threads, long memory);
    }

    /** Throws {@link TableFault#NO_SPARK} if the module is not there. */
    static Connector connector() {
        return ServiceLoader.load(Connector.class).findFirst().orElseThrow(TableFault.NO_SPARK::exception);
    }

    /** The threads of one task. */
    int threads();

    /** The bytes that one task may use. */
    long memory();

    @Override
    void close();
}
