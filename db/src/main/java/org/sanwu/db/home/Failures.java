package org.sanwu.db.home;

import java.io.IOException;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.h2.api.ErrorCode;
import org.h2.mvstore.DataUtils;
import org.h2.mvstore.MVStoreException;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.work.FileFault;

/** Tells apart the ways in which the disk and H2 fail. */
final class Failures {
    private static final Set<Integer> LOST_CONNECTION = Set.of(
            ErrorCode.CONNECTION_BROKEN_1,
            ErrorCode.DATABASE_IS_CLOSED,
            ErrorCode.DATABASE_CALLED_AT_SHUTDOWN,
            ErrorCode.DATABASE_ALREADY_OPEN_1,
            ErrorCode.DATABASE_IS_IN_EXCLUSIVE_MODE,
            ErrorCode.ERROR_OPENING_DATABASE_1,
            ErrorCode.OBJECT_CLOSED);

    private static final Set<Integer> IN_USE = Set.of(
            ErrorCode.DATABASE_ALREADY_OPEN_1, ErrorCode.CONNECTION_BROKEN_1, ErrorCode.ERROR_OPENING_DATABASE_1);
    private static final Set<Integer> STOPPING =
            Set.of(DataUtils.ERROR_CLOSED, DataUtils.ERROR_TRANSACTION_ILLEGAL_STATE);
    private static final Pattern STORE_ERROR = Pattern.compile("MVStoreException: .*?\\[[0-9.]+/([0-9]{1,3})]");

    private Failures() {}

    static FaultException of(Path folder, IOException cause) {
        Object explanation = FileFault.explanation(cause);
        return new FaultException(
                ofDisk(cause).map(reason -> reason.with(folder)).orElse(HomeFault.CANNOT_USE.with(folder, explanation)),
                cause);
    }

    /** The fault that an exception from the database stands for; nothing if it is a mistake in our own SQL. */
    static Optional<FaultException> ofDatabase(Path folder, Exception failure) {
        // H2 wraps it, and a small heap must not be taken for a damaged file.
        for (Throwable cause : causes(failure).toList()) {
            if (cause instanceof OutOfMemoryError error) throw error;
        }
        return ofDisk(failure)
                .or(() -> ofEngine(failure))
                .map(reason -> new FaultException(reason.with(folder), failure));
    }

    /** Whether the process that served the database has gone, so that connecting again may succeed. */
    static boolean lostConnection(Exception failure) {
        return causes(failure)
                .anyMatch(e -> (e instanceof SQLException sql && LOST_CONNECTION.contains(sql.getErrorCode()))
                        || STOPPING.contains(storeError(e)));
    }

    /** The code of an error of H2's store, or 0. From another process it arrives only as the end of a message. */
    private static int storeError(Throwable failure) {
        if (failure instanceof MVStoreException store) return store.getErrorCode();
        Matcher code = STORE_ERROR.matcher(failure instanceof SQLException ? String.valueOf(failure.getMessage()) : "");
        return code.find() ? Integer.parseInt(code.group(1)) : 0;
    }

    /** Whether a failure to open the database says nothing about what its file holds. */
    static boolean isOutsideTheFile(Exception failure) {
        // H2 keeps its lock on some files that it has failed to read.
        if (causes(failure).anyMatch(OverlappingFileLockException.class::isInstance)) return false;
        return ofDisk(failure).isPresent()
                || causes(failure).anyMatch(e -> e instanceof SQLException sql && IN_USE.contains(sql.getErrorCode()));
    }

    // Java gives no error number, and an error that another process served arrives as text alone.
    private static Optional<HomeFault> ofDisk(Exception failure) {
        String text = causes(failure).map(Throwable::toString).collect(Collectors.joining("\n"));
        if (text.matches("(?s).*(No space left|not enough space|quota exceeded|File too large|空间不足|没有空间).*"))
            return Optional.of(HomeFault.DISK_FULL);
        if (text.matches("(?s).*(AccessDeniedException|Permission denied|Read-only file system|Access is denied).*"))
            return Optional.of(HomeFault.READ_ONLY);
        return Optional.empty();
    }

    private static Optional<HomeFault> ofEngine(Exception failure) {
        // H2 waits for a row that an index names, and reports the wait.
        if (causes(failure)
                .anyMatch(e -> e instanceof SQLException sql
                        && sql.getErrorCode() == ErrorCode.ROW_NOT_FOUND_IN_PRIMARY_INDEX))
            return Optional.of(HomeFault.DAMAGED);
        for (Throwable cause : causes(failure).toList()) {
            switch (storeError(cause)) {
                case DataUtils.ERROR_WRITING_FAILED -> {
                    return Optional.of(HomeFault.DISK_FULL);
                }
                case DataUtils.ERROR_READING_FAILED, DataUtils.ERROR_FILE_CORRUPT, DataUtils.ERROR_CHUNK_NOT_FOUND -> {
                    return Optional.of(HomeFault.DAMAGED);
                }
                default -> {}
            }
            switch (cause instanceof SQLException sql ? sql.getErrorCode() : 0) {
                // Our SQL is generated from the schema, so a table or column that is gone is not its mistake.
                case ErrorCode.FILE_CORRUPTED_1,
                        ErrorCode.FILE_VERSION_ERROR_1,
                        ErrorCode.TABLE_OR_VIEW_NOT_FOUND_1,
                        ErrorCode.TABLE_OR_VIEW_NOT_FOUND_DATABASE_EMPTY_1,
                        ErrorCode.COLUMN_NOT_FOUND_1 -> {
                    return Optional.of(HomeFault.DAMAGED);
                }
                case ErrorCode.DATABASE_IS_READ_ONLY -> {
                    return Optional.of(HomeFault.READ_ONLY);
                }
                case ErrorCode.LOCK_TIMEOUT_1 -> {
                    return Optional.of(HomeFault.BUSY);
                }
                default -> {}
            }
        }
        return lostConnection(failure) ? Optional.of(HomeFault.BUSY) : Optional.empty();
    }

    private static Stream<Throwable> causes(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause).limit(20);
    }
}
