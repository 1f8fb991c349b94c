package org.sanwu.db.home;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.h2.engine.Constants;
import org.sanwu.db.integrity.Connector;
import org.sanwu.db.integrity.Mending;
import org.sanwu.db.integrity.RowChecks;
import org.sanwu.db.integrity.Sql;

/** Connects to a database, which is first made, upgraded or checked as need be. */
final class Opening {
    private final Path folder;
    private final DatabaseFile file;

    Opening(Path folder) {
        this.folder = folder;
        file = DatabaseFile.of(folder);
    }

    /** For reading and writing, while nobody else can begin to use the database. */
    Connection shared(boolean suspect) throws IOException, SQLException {
        if (!Files.exists(file.data())) create();
        Fingerprint fingerprint = Fingerprint.of(file);
        if (fingerprint == Fingerprint.CHANGED) replace(this::rewrite);
        Files.deleteIfExists(file.fingerprint());

        Connection connection = file.connectShared();
        boolean ready = false;
        try {
            boolean remote = DatabaseFile.isRemote(connection);
            List<Migration> applied = applied(connection);
            if (applied.size() == Migration.bundled().size()) {
                // The process that serves the database has checked it.
                if (suspect || !remote) check(connection, suspect || fingerprint == Fingerprint.NONE);
                ready = true;
                return connection;
            }
            if (remote) throw HomeFault.IN_USE.exception(folder);
            replace(draft -> {
                upgrade(draft, file::connectShared, applied);
                new Sql(connection).execute("SHUTDOWN");
            });
            return file.connectShared();
        } finally {
            if (!ready) Connections.discard(connection);
        }
    }

    /** For a folder that is read-only or full. A file that would have to be rewritten is copied into memory. */
    Connection readOnly(boolean suspect) throws IOException, SQLException {
        Fingerprint fingerprint = Fingerprint.of(file);
        if (fingerprint == Fingerprint.CHANGED) return inMemory(this::rewrite);
        Connection connection = file.connectReadOnly();
        boolean ready = false;
        try {
            List<Migration> applied = applied(connection);
            if (applied.size() < Migration.bundled().size())
                return inMemory(draft -> upgrade(draft, file::connectReadOnly, applied));
            check(connection, suspect || fingerprint == Fingerprint.NONE);
            ready = true;
            return connection;
        } finally {
            if (!ready) Connections.discard(connection);
        }
    }

    private void create() throws IOException, SQLException {
        // An empty database in the place of a lost one would soon push the automatic backups out.
        if (Files.exists(file.seal())) throw HomeFault.DAMAGED.exception(folder);
        replace(Draft::create);
    }

    private List<Migration> applied(Connection connection) throws IOException, SQLException {
        List<Migration> applied = Schema.applied(folder, connection);
        if (Seal.isBroken(file, connection)) throw HomeFault.DAMAGED.exception(folder);
        return applied;
    }

    /** A file that is as it was closed may have been harmed while it was open. If it is large, its next copy tells. */
    private void check(Connection connection, boolean thoroughly) throws IOException, SQLException {
        if (!thoroughly && !file.isSmall()) return;
        connection.setAutoCommit(false);
        connection.setTransactionIsolation(Constants.TRANSACTION_SNAPSHOT);
        Sql sql = new Sql(connection);
        if (!(thoroughly ? RowChecks.isSound(sql) : RowChecks.areWhole(sql))) throw HomeFault.DAMAGED.exception(folder);
        connection.commit();
    }

    private void upgrade(Draft draft, Connector source, List<Migration> applied) throws IOException, SQLException {
        if (!new Mending(draft.sql(), draft.copy(source, applied, true)).isWhole())
            throw HomeFault.DAMAGED.exception(folder);
    }

    /** A file that changed while it was closed is made anew from its rows, if not one of them is harmed. */
    private void rewrite(Draft draft) throws IOException, SQLException {
        if (!new Rescue(folder).copyIfSound(draft)) throw HomeFault.DAMAGED.exception(folder);
    }

    @FunctionalInterface
    private interface Content {
        void writeTo(Draft draft) throws IOException, SQLException;
    }

    private void replace(Content content) throws IOException, SQLException {
        try {
            try (Draft draft = Draft.beside(file)) {
                content.writeTo(draft);
                draft.finish();
            }
            DataFolder.noteFormat(folder);
            file.adoptAside();
        } finally {
            Files.deleteIfExists(file.aside().data());
        }
    }

    private static Connection inMemory(Content content) throws IOException, SQLException {
        try (Draft draft = Draft.inMemory()) {
            content.writeTo(draft);
            draft.finish();
            return draft.connect();
        }
    }
}
