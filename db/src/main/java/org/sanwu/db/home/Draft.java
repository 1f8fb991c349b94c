package org.sanwu.db.home;

import java.io.IOException;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.h2.jdbc.JdbcConnection;
import org.sanwu.db.integrity.Connector;
import org.sanwu.db.integrity.RowChecks;
import org.sanwu.db.integrity.RowCopy;
import org.sanwu.db.integrity.Sql;

/** A new database that is being filled, in memory or in a file that nobody else uses. */
final class Draft implements AutoCloseable {
    private final Connector connector;
    private final Sql sql;

    private Draft(Connector connector) throws SQLException {
        this.connector = connector;
        sql = new Sql(connector.connect());
        sql.connection().setAutoCommit(false);
    }

    /** Its rows are gone with its last connection. */
    static Draft inMemory() throws SQLException {
        String url = "jdbc:h2:mem:" + UUID.randomUUID() + ";DB_CLOSE_ON_EXIT=FALSE";
        return new Draft(() -> new JdbcConnection(url, null, "sa", "", false));
    }

    /** One that {@link DatabaseFile#adoptAside} can put in the file's place. */
    static Draft beside(DatabaseFile file) throws IOException, SQLException {
        Files.deleteIfExists(file.aside().data());
        return new Draft(file.aside()::connectAlone);
    }

    Sql sql() {
        return sql;
    }

    Connection connect() throws SQLException {
        return connector.connect();
    }

    /** Makes the tables, without rows of the user's. */
    void create() throws IOException, SQLException {
        Schema.create(sql, Migration.bundled());
    }

    /**
     * Takes the sound rows of a database, and then the migrations that it had not had. So no schema of a damaged file is
     * trusted, and a migration that fails harms nothing. Returns the tables that have lost rows.
     */
    Set<String> copy(Connector source, List<Migration> applied, boolean rebuildableToo)
            throws IOException, SQLException {
        Schema.create(sql, applied);
        sql.update("SET REFERENTIAL_INTEGRITY FALSE");
        Set<String> lacking = RowCopy.run(source, sql, rebuildableToo);
        sql.connection().commit();
        if (applied.size() < Migration.bundled().size()) {
            // A migration may count on cascades, unless parents are missing anyway.
            sql.update("SET REFERENTIAL_INTEGRITY " + lacking.isEmpty());
            Schema.Upgrade.run(connector);
            sql.update("SET REFERENTIAL_INTEGRITY FALSE");
        }
        return lacking;
    }

    /** Makes it ready for use. */
    void finish() throws SQLException {
        sql.update("SET REFERENTIAL_INTEGRITY TRUE");
        RowChecks.install(sql);
        sql.connection().commit();
        sql.update("CHECKPOINT SYNC");
    }

    @Override
    public void close() throws SQLException {
        sql.connection().close();
    }
}
