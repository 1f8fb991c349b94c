package org.sanwu.db.progress;

import static org.sanwu.db.schema.Tables.LESSON_ANSWER;
import static org.sanwu.db.schema.Tables.LESSON_BOOKMARK;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.sanwu.analysis.work.AtomicFile;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.home.BackupPart;
import org.sanwu.db.home.DataFolder;

/** The pupils' records as a file with one bookmark or solved question on each line. */
public final class ProgressBackup implements BackupPart {
    private static final String FILE = "lesson-progress.tsv";
    private static final String COLUMNS =
            "# pupil\tlesson\tat, unaided or helped\tchapter index and moves, or question\n";
    private static final String AT = "at";
    private static final String UNAIDED = "unaided";
    private static final String HELPED = "helped";

    @Override
    public void backUp(DataFolder folder, Path directory, Monitor monitor) {
        List<String> lines = folder.database()
                .read(sql -> Stream.concat(
                                sql.fetch(LESSON_BOOKMARK).stream()
                                        .map(row -> line(
                                                row.getPupilId(),
                                                row.getLesson(),
                                                AT,
                                                row.getChapter() + " " + row.getMoves())),
                                sql.fetch(LESSON_ANSWER).stream()
                                        .map(row -> line(
                                                row.getPupilId(),
                                                row.getLesson(),
                                                row.getUnaided() ? UNAIDED : HELPED,
                                                row.getQuestion())))
                        .sorted()
                        .toList());
        AtomicFile.write(directory.resolve(FILE), COLUMNS + String.join("", lines));
    }

    private static String line(String... cells) {
        return String.join("\t", cells).strip() + "\n";
    }

    @Override
    public void restore(DataFolder folder, Path directory, Monitor monitor) {
        Path file = directory.resolve(FILE);
        ProgressStore store = new ProgressStore(folder.database());
        List<String> lines = BackupPart.lines(file);
        for (int i = 0; i < lines.size(); i++) {
            monitor.throwIfCancelled();
            if (lines.get(i).isBlank() || lines.get(i).startsWith("#")) continue;
            if (!restore(store, lines.get(i).strip().split("\t", -1)))
                throw ProgressFault.BAD_LINE.exception(file, i + 1);
        }
    }

    /** Returns whether the cells make sense. */
    private static boolean restore(ProgressStore store, String[] cells) {
        if (cells.length != 4 || cells[0].length() > 36) return false;
        if (cells[2].equals(UNAIDED) || cells[2].equals(HELPED)) {
            store.solve(cells[0], cells[1], cells[3], cells[2].equals(UNAIDED));
            return true;
        }
        String[] place = cells[3].split(" ", 2);
        if (!cells[2].equals(AT) || !place[0].matches("[0-9]{1,9}")) return false;
        if (store.of(cells[0], cells[1]).bookmark().isEmpty())
            store.mark(
                    cells[0],
                    cells[1],
                    new Progress.Bookmark(Integer.parseInt(place[0]), place.length > 1 ? place[1] : ""));
        return true;
    }
}
