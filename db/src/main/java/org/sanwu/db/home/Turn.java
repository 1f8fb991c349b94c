package org.sanwu.db.home;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A write's hold on the one row that all writes lock. It raises the row's mark by a random step, so the mark tells both
 * how far the database has come and which write was the last.
 */
record Turn(long mine) {
    static Turn take(Connection connection) throws SQLException {
        long before = mark(connection, "SELECT mark FROM last_write FOR UPDATE");
        long mine = before + ThreadLocalRandom.current().nextLong(1, 1 << 24);
        try (PreparedStatement update = connection.prepareStatement("UPDATE last_write SET mark = ?")) {
            update.setLong(1, mine);
            update.execute();
        }
        return new Turn(mine);
    }

    static long last(Connection connection) throws SQLException {
        return mark(connection, "SELECT mark FROM last_write");
    }

    private static long mark(Connection connection, String query) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery(query)) {
            row.next();
            return row.getLong(1);
        }
    }
}
