package org.sanwu.db.home;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.db.home.Recovery.Basis;
import org.sanwu.db.integrity.Harm;
import org.sanwu.db.integrity.Mending;
import org.sanwu.db.integrity.RowChecks;
import org.sanwu.db.integrity.Sql;
import org.sanwu.db.integrity.StoredTable;

/**
 * Gathers all that is sound. The newest of the database and its automatic backups that can be read gives every sound
 * row, and the older ones only what is then missing. It changes none of them.
 */
final class Rescue {
    private final Path folder;
    private final DatabaseFile file;

    /**
     * What the file says of itself.
     *
     * @param odd whether its list of migrations is not ours
     * @param stuckAt if it has lost its latest writes, when the last that it has was made
     */
    private record Survey(List<Migration> applied, boolean odd, Optional<Instant> stuckAt) {}

    Rescue(Path folder) {
        this.folder = folder;
        file = DatabaseFile.of(folder);
    }

    /** Copies the file alone, and returns whether nothing is missing. */
    boolean copyIfSound(Draft draft) throws IOException, SQLException {
        Survey survey = survey().filter(found -> !found.odd() && found.stuckAt().isEmpty())
                .orElse(null);
        if (survey == null) return false;
        Mending mending = new Mending(draft.sql(), draft.copy(this::connect, survey.applied(), false));
        return mending.isWhole() && mending.finish().isEmpty();
    }

    Recovery into(Draft draft, boolean withFile) throws IOException, SQLException {
        Deque<Path> copies = new ArrayDeque<>(AutomaticBackups.copies(folder));
        Survey survey = withFile ? survey().orElse(null) : null;
        Instant fileTime = survey == null ? Instant.MIN : survey.stuckAt().orElse(Instant.MAX);
        Basis basis = Basis.NOTHING;
        Instant backup = null;
        Set<String> lacking = null;
        while (lacking == null
                && !copies.isEmpty()
                && AutomaticBackups.time(copies.element()).isAfter(fileTime)) {
            Path copy = copies.pop();
            lacking = load(copy, draft).orElse(null);
            if (lacking == null) continue;
            basis = Basis.AUTOMATIC_BACKUP;
            backup = AutomaticBackups.time(copy);
        }
        List<Fault> harms = new ArrayList<>();
        if (lacking == null && survey != null) {
            lacking = draft.copy(this::connect, survey.applied(), false);
            basis = Basis.DAMAGED_FILE;
            if (survey.stuckAt().isPresent()) harms.add(Harm.LATEST_LOST.with());
        }
        if (lacking == null) draft.create();

        Mending mending = new Mending(draft.sql(), lacking == null ? Set.of() : lacking);
        while (!mending.isWhole() && !copies.isEmpty()) {
            Path copy = copies.pop();
            try (Draft donor = Draft.inMemory()) {
                boolean used = load(copy, donor).isPresent() && mending.fillFrom(donor.sql());
                if (used && basis == Basis.DAMAGED_FILE) backup = AutomaticBackups.time(copy);
            }
        }
        harms.addAll(mending.finish());
        draft.finish();
        if (basis == Basis.DAMAGED_FILE && harms.isEmpty() && survey != null && !survey.odd()) basis = Basis.SOUND_FILE;
        return new Recovery(basis, Optional.ofNullable(backup), List.copyOf(harms), Optional.empty());
    }

    private Connection connect() throws SQLException {
        try {
            return file.connectReadOnly();
        } catch (SQLException e) {
            if (!Failures.lostConnection(e) || !Files.exists(file.lock())) throw e;
            return file.connectShared();
        }
    }

    /** Nothing if the file cannot be opened as a database. */
    private Optional<Survey> survey() throws IOException, SQLException {
        if (!Files.exists(file.data())) return Optional.empty();
        Connection connection;
        try {
            connection = connect();
        } catch (SQLException e) {
            if (Failures.isOutsideTheFile(e)) throw e;
            return Optional.empty();
        } catch (RuntimeException | AssertionError damage) {
            return Optional.empty();
        }
        try {
            if (StoredTable.all(new Sql(connection)).isEmpty()) return Optional.empty();
            Optional<List<Migration>> applied = applied(connection);
            return Optional.of(new Survey(applied.orElse(Migration.bundled()), applied.isEmpty(), stuckAt(connection)));
        } catch (SQLException damage) {
            return Optional.empty();
        } finally {
            Connections.discard(connection);
        }
    }

    private Optional<List<Migration>> applied(Connection connection) throws IOException {
        try {
            return Optional.of(Schema.applied(folder, connection));
        } catch (SQLException | RuntimeException damage) {
            return Optional.empty();
        }
    }

    private Optional<Instant> stuckAt(Connection connection) throws IOException {
        boolean stuck = false;
        try {
            stuck = RowChecks.knowsLastWrite(new Sql(connection)) && Seal.isBroken(file, connection);
            return stuck ? Optional.of(Turn.lastTime(connection)) : Optional.empty();
        } catch (SQLException | RuntimeException damagedOrOfFormatOne) {
            return stuck ? Optional.of(Instant.EPOCH) : Optional.empty();
        }
    }

    /** Fills the draft from an automatic backup and returns the tables that lost rows; nothing if it is unreadable. */
    private Optional<Set<String>> load(Path copy, Draft draft) throws IOException, SQLException {
        try (Draft script = Draft.inMemory()) {
            Optional<List<Migration>> applied = AutomaticBackups.load(copy, script.sql())
                    ? applied(script.sql().connection())
                    : Optional.empty();
            return applied.isEmpty()
                    ? Optional.empty()
                    : Optional.of(draft.copy(script::connect, applied.get(), false));
        }
    }
}
