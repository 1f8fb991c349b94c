package org.sanwu.db.search.saved;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.work.AtomicFile;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.home.BackupPart;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.search.query.QueryFault;
import org.sanwu.db.search.query.Scope;

/**
 * Saved queries as {@code queries.txt}, in four labelled lines each. It is no table, because a spreadsheet would change
 * a query's quotation marks and take its minus sign for a formula.
 */
public final class SavedQueryBackup implements BackupPart {
    private static final String FILE = "queries.txt";
    private static final List<String> LABELS = List.of("name", "rules", "scope", "query");

    @Override
    public void backUp(DataFolder folder, Path directory, Monitor monitor) {
        StringBuilder text = new StringBuilder();
        for (SavedQuery query : new SavedQueries(folder.database()).all()) {
            List<Object> values =
                    List.of(query.name(), query.rules(), query.scope().name().toLowerCase(Locale.ROOT), query.text());
            for (int i = 0; i < LABELS.size(); i++)
                text.append(LABELS.get(i)).append(": ").append(values.get(i)).append('\n');
            text.append('\n');
        }
        AtomicFile.write(directory.resolve(FILE), text.toString());
    }

    @Override
    public void restore(DataFolder folder, Path directory, Monitor monitor) {
        read(directory.resolve(FILE)).forEach(new SavedQueries(folder.database())::add);
    }

    static List<SavedQuery> read(Path file) {
        List<String> lines = BackupPart.lines(file);
        List<SavedQuery> queries = new ArrayList<>();
        List<String> values = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            if (Typing.fold(lines.get(i)).isEmpty()) continue;
            String[] parts = lines.get(i).split("[:：]", 2);
            if (parts.length < 2 || !Typing.fold(parts[0]).equals(LABELS.get(values.size())))
                throw QueryFault.BAD_BACKUP.exception(file, i + 1);
            values.add(parts[1]);
            if (values.size() < LABELS.size()) continue;
            try {
                Scope scope = Scope.valueOf(Typing.fold(values.get(2)).toUpperCase(Locale.ROOT));
                queries.add(new SavedQuery(values.get(0), Notation.rules(values.get(1)), scope, values.get(3)));
            } catch (FaultException | IllegalArgumentException e) {
                throw new FaultException(QueryFault.BAD_BACKUP.with(file, i + 1), e);
            }
            values.clear();
        }
        if (!values.isEmpty()) throw QueryFault.BAD_BACKUP.exception(file, lines.size());
        return queries;
    }
}
