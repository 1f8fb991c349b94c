package org.sanwu.db.home;

import static org.sanwu.db.schema.Tables.PROOF;

import java.nio.charset.StandardCharsets;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.zip.CRC32C;
import org.sanwu.analysis.engine.proving.PlacingKey;
import org.sanwu.analysis.engine.proving.PlacingProver;
import org.sanwu.analysis.engine.proving.Proofs;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.tablebase.Outcome;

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
        return unlessFaulty(() -> database.readJdbc(connection -> {
            try (PreparedStatement query =
                    connection.prepareStatement("SELECT outcome, checksum FROM proof WHERE position_text = ?")) {
                query.setString(1, text);
                try (ResultSet row = query.executeQuery()) {
                    if (!row.next() || row.getInt(2) != checksum(text, row.getString(1))) return Optional.empty();
                    return Optional.of(Outcome.valueOf(row.getString(1)));
                }
            }
        }));
    }

    @Override
    public void remember(Position position, Outcome outcome) {
        String text = text(position);
        unlessFaulty(() -> {
            database.write(sql -> {
                sql.deleteFrom(PROOF).where(PROOF.POSITION_TEXT.eq(text)).execute();
                sql.insertInto(PROOF)
                        .values(text, outcome.name(), checksum(text, outcome.name()))
                        .execute();
            });
            return Optional.empty();
        });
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
