package org.sanwu.db.home;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.internal.jdbc.DriverDataSource;
import org.sanwu.db.integrity.Connector;
import org.sanwu.db.integrity.Sql;

/**
 * Brings a database to this release's schema. Flyway takes a second to load, so it is called only to upgrade: a new
 * database runs the scripts directly and records them in Flyway's history, which also tells when there is nothing to do.
 */
final class Schema {
    private static final String HISTORY = """
            CREATE TABLE "flyway_schema_history" (
                "installed_rank" INT PRIMARY KEY, "version" VARCHAR(50), "description" VARCHAR(200) NOT NULL,
                "type" VARCHAR(20) NOT NULL DEFAULT 'SQL', "script" VARCHAR(1000) NOT NULL, "checksum" INT,
                "installed_by" VARCHAR(100) NOT NULL DEFAULT 'SA', "installed_on" TIMESTAMP NOT NULL DEFAULT LOCALTIMESTAMP,
                "execution_time" INT NOT NULL DEFAULT 0, "success" BOOLEAN NOT NULL DEFAULT TRUE)""";

    private static final String RECORD = """
            INSERT INTO "flyway_schema_history" ("installed_rank", "version", "description", "script", "checksum")
            VALUES (?1, ?1, ?2, ?3, ?4)""";

    private Schema() {}

    static void create(Sql sql, List<Migration> migrations) throws SQLException {
        try (Statement statement = sql.connection().createStatement()) {
            statement.execute(HISTORY);
            for (Migration migration : migrations) {
                statement.execute(migration.sql());
                sql.update(
                        RECORD, migration.version(), migration.description(), migration.script(), migration.checksum());
            }
        }
        sql.connection().commit();
    }

    /** The migrations that have run. Throws if the database is not one that ours can bring up to date. */
    static List<Migration> applied(Path folder, Connection connection) throws IOException, SQLException {
        Map<Integer, Migration> known = new TreeMap<>();
        for (Migration migration : Migration.bundled()) known.put(migration.version(), migration);
        Set<Migration> applied = new HashSet<>();
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery("""
                        SELECT "version", "checksum", "success" FROM "flyway_schema_history"
                        WHERE "type" = 'SQL' ORDER BY "installed_rank\"""")) {
            while (row.next()) {
                Migration migration = known.get(row.getInt(1));
                // A released script never changes, and a later release's come after all of ours.
                if (migration == null && applied.size() == known.size())
                    throw HomeFault.NEWER_VERSION.exception(folder);
                if (migration == null
                        || migration.checksum() != row.getInt(2)
                        || !row.getBoolean(3)
                        || !applied.add(migration)) throw HomeFault.DAMAGED.exception(folder);
            }
        }
        if (applied.isEmpty()) throw HomeFault.DAMAGED.exception(folder);
        return known.values().stream().filter(applied::contains).toList();
    }

    /** Kept apart so that Flyway's classes load only when it runs. */
    static final class Upgrade {
        private static final Logger LOG = Logger.getLogger("org.flywaydb");

        private Upgrade() {}

        static void run(Connector database) {
            LOG.setLevel(Level.OFF);
            Flyway.configure()
                    .dataSource(
                            new DriverDataSource(
                                    Schema.class.getClassLoader(), "org.h2.Driver", "jdbc:h2:mem:", "", "") {
                                @Override
                                public Connection getConnection() throws SQLException {
                                    return database.connect();
                                }
                            })
                    .locations("classpath:" + Migration.LOCATION)
                    .outOfOrder(true)
                    .load()
                    .migrate();
        }
    }
}
