package org.sanwu.db.backup;

import java.util.List;
import java.util.Map;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Record;
import org.jooq.Table;
import org.jooq.exception.DataTypeException;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.fault.FaultException;

/**
 * One row of a backup.
 *
 * @param values by column; a column that the backup does not know is absent, and takes its default
 * @param blame says where the row stands, should it be wrong
 */
record Entry(Map<String, ? extends @Nullable Object> values, Fault blame) {
    /** The row, in which only the columns that the backup has count as changed. */
    <R extends Record> R into(DSLContext sql, Table<R> table) {
        R row = sql.newRecord(table);
        values.forEach((name, value) -> {
            Field<?> column = table.field(name);
            if (column == null)
                throw BackupFault.UNKNOWN_NAME.exception(blame.details().get(0), name);
            set(row, column, value);
        });
        return row;
    }

    private <T> void set(Record row, Field<T> column, @Nullable Object value) {
        try {
            T typed = column.getDataType().convert(value);
            if (typed == null && value != null) throw new FaultException(List.of(blame));
            row.set(column, typed);
        } catch (DataTypeException e) {
            throw new FaultException(blame, e);
        }
    }

    /** A value without which the row makes no sense. */
    <T> T require(Record row, Field<T> column) {
        T value = row.get(column);
        if (value == null) throw new FaultException(List.of(blame));
        return value;
    }
}
