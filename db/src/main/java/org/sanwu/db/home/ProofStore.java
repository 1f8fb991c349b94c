package org.sanwu.db.home;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.zip.CRC32C;
import org.sanwu.analysis.engine.proving.PlacingKey;
import org.sanwu.analysis.engine.proving.PlacingProver;
import org.sanwu.analysis.engine.proving.Proofs;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.db.integrity.Sql;

/**
 * The proofs remembered in the database. They only save time, so backups leave them out, a damaged row counts as
 * absent, and a database that cannot be used never stops a proof.
 */
final class ProofStore implements Proofs {
    /** A fault may have taken seconds of retries, and a search asks hundreds of times. */
    private static final Duration REST_AFTER_FAULT = Duration.ofMinutes(1);

    private final Database database;
    private volatile long restsUntil = System.nanoTime();

    ProofStore(Database database) {
        this.database = database;
    }

    @Override
    public Optional<Outcome> outcome(Position position) {
        if (!PlacingProver.covers(position)) return Optional.empty();
        String text = text(position);
        // In plain JDBC, because jOOQ takes longer to load than most proofs take.
        return unlessFaulty(() -> database
                .readJdbc(connection -> new Sql(connection)
                        .list(
                                "SELECT outcome, checksum FROM proof WHERE position_text = ?",
                                row -> Map.entry(row.getString(1), row.getInt(2)),
                                text))
                .stream()
                .filter(row -> row.getValue() == checksum(text, row.getKey()))
                .map(row -> Outcome.valueOf(row.getKey()))
                .findFirst());
    }

    @Override
    public void remember(Position position, Outcome outcome) {
        String text = text(position);
        unlessFaulty(() -> database.writeJdbc(connection -> {
            new Sql(connection)
                    .update("MERGE INTO proof VALUES (?, ?, ?)", text, outcome.name(), checksum(text, outcome.name()));
            return Optional.empty();
        }));
    }

    private Optional<Outcome> unlessFaulty(Supplier<Optional<Outcome>> work) {
        if (System.nanoTime() - restsUntil < 0) return Optional.empty();
        try {
            return work.get();
        } catch (FaultException unusable) {
            restsUntil = System.nanoTime() + REST_AFTER_FAULT.toNanos();
            return Optional.empty();
        }
    }

    private static String text(Position position) {
        return PlacingKey.position(PlacingKey.of(position), position.rules()).toString();
    }

    private static int checksum(String text, String outcome) {
        CRC32C crc = new CRC32C();
        crc.update((text + " " + outcome).getBytes(StandardCharsets.UTF_8));
        return (int) crc.getValue();
    }
}
