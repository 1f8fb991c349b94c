package org.sanwu.db.integrity;

import java.sql.Connection;
import java.sql.SQLException;

/** Opens connections to one database. */
@FunctionalInterface
public interface Connector {
    Connection connect() throws SQLException;
}
