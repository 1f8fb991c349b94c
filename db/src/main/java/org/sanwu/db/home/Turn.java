package org.sanwu.db.home;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.concurrent.ThreadLocalRandom;
import org.sanwu.db.integrity.Sql;

/**
 * A write's entry in the one row that all writes lock. It raises the row's mark by a random step, so the mark tells both
 * how far the database has come and which write was the last.
 */
record Turn(long mine) {
    static Turn take(Connection connection, Instant now) throws SQLException {
        Sql sql = new Sql(connection);
        long mine = sql.number("SELECT mark FROM last_write FOR UPDATE")
                + ThreadLocalRandom.current().nextLong(1, 1 << 24);
        sql.update("UPDATE last_write SET mark = ?, written_millis = ?", mine, now.toEpochMilli());
        return new Turn(mine);
    }

    /** 0 if nothing was ever written. */
    static long last(Connection connection) throws SQLException {
        return new Sql(connection).number("SELECT mark FROM last_write");
    }

    static Instant lastTime(Connection connection) throws SQLException {
        return Instant.ofEpochMilli(new Sql(connection).number("SELECT written_millis FROM last_write"));
    }
}
