package org.sanwu.analysis.work;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.fault.Reason;

/** A file that could not be read or written. The details are the path and the system's explanation. */
public enum FileFault implements Reason {
    CANNOT_READ,
    CANNOT_WRITE;

    @Override
    public boolean badInput() {
        return this == CANNOT_READ;
    }

    public FaultException because(Path path, IOException cause) {
        return new FaultException(with(path, explanation(cause)), cause);
    }

    /** The causes that the JDK reports by type alone, with the path as their whole message. */
    public enum Cause {
        NOT_FOUND,
        DENIED,
        IN_THE_WAY
    }

    /** What went wrong, without the path: a {@link Cause} or the system's own words. */
    public static Object explanation(IOException cause) {
        if (cause instanceof NoSuchFileException) return Cause.NOT_FOUND;
        if (cause instanceof AccessDeniedException) return Cause.DENIED;
        if (cause instanceof FileAlreadyExistsException) return Cause.IN_THE_WAY;
        String text = cause instanceof FileSystemException system ? system.getReason() : cause.getMessage();
        return text == null ? cause.getClass().getSimpleName() : text;
    }
}
