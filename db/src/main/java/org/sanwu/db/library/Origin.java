package org.sanwu.db.library;

import java.time.Instant;
import java.util.UUID;

/**
 * What the library knows of a study beyond its content.
 *
 * @param id the one that it would like, or 0
 */
public record Origin(long id, String key, Instant created, Instant changed, boolean binned) {
    static Origin now(long id) {
        Instant now = Instant.now();
        return new Origin(id, UUID.randomUUID().toString(), now, now, false);
    }
}
