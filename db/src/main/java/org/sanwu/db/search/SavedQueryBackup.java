package org.sanwu.db.search;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.records.Records;
import org.sanwu.analysis.work.AtomicFile;
import org.sanwu.analysis.work.FileFault;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.home.BackupPart;
import org.sanwu.db.home.DataFolder;

/** Saved queries as {@code queries.tsv}: a line for each, with its name, rules, scope and text. */
public final class SavedQueryBackup implements BackupPart {
    private static final String FILE = "queries.tsv";
    private static final String HEADINGS = "name\trules\tscope\tquery";

    @Override
    public void backUp(DataFolder folder, Path directory, Monitor monitor) {
        StringBuilder text = new StringBuilder(HEADINGS + "\n");
        for (SavedQuery query : new SavedQueries(folder.database()).all()) {
            String scope = query.scope().name().toLowerCase(Locale.ROOT);
            text.append(String.join("\t", query.name(), query.rules().toString(), scope, query.text()))
                    .append('\n');
        }
        AtomicFile.write(directory.resolve(FILE), text.toString());
    }

    @Override
    public void restore(DataFolder folder, Path directory, Monitor monitor) {
        read(directory.resolve(FILE)).forEach(new SavedQueries(folder.database())::add);
    }

    static List<SavedQuery> read(Path file) {
        if (!Files.exists(file)) return List.of();
        List<String> lines;
        try {
            lines = Records.text(Files.readAllBytes(file)).lines().toList();
        } catch (IOException e) {
            throw FileFault.CANNOT_READ.because(file, e);
        }
        List<SavedQuery> queries = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).isBlank() || lines.get(i).strip().equals(HEADINGS)) continue;
            try {
                String[] cells = lines.get(i).split("\t", 4);
                if (cells.length < 4) throw new IllegalArgumentException("too few cells");
                Scope scope = Scope.valueOf(cells[2].strip().toUpperCase(Locale.ROOT));
                queries.add(new SavedQuery(cells[0], Notation.rules(cells[1]), scope, cells[3]));
            } catch (FaultException | IllegalArgumentException e) {
                throw new FaultException(QueryFault.BAD_BACKUP.with(file, i + 1), e);
            }
        }
        return queries;
    }
}
