package org.sanwu.app.window.homework;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;
import org.sanwu.app.text.Text;
import org.sanwu.puzzles.homework.Gradebook;
import org.sanwu.puzzles.training.Pupil;

/** The grid of pupils by tasks, for a spreadsheet. */
final class GridCsv {
    /** What a spreadsheet would take for a formula, a number, a date or a truth value. */
    private static final Pattern NO_TEXT = Pattern.compile(
            "(?i)\\P{L}.*|true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ ./-]*\\d.*");

    private GridCsv() {}

    /** It begins with a byte order mark, without which Excel would not read UTF-8. */
    static String of(Gradebook book) {
        List<String> heading = new ArrayList<>(List.of(Text.of("homework.name"), Text.of("homework.solved")));
        for (int task = 0; task < book.tasks().size(); task++) heading.add(Text.of("homework.task", task + 1));
        StringBuilder csv = new StringBuilder("\uFEFF").append(line(heading));
        for (Pupil pupil : book.pupils()) {
            String name = (NO_TEXT.matcher(pupil.name()).matches() ? "'" : "") + pupil.name();
            List<String> row =
                    new ArrayList<>(List.of(name, book.hasHandedIn(pupil) ? String.valueOf(book.solved(pupil)) : ""));
            for (int task = 0; task < book.tasks().size(); task++) row.add(Text.describe(book.result(pupil, task)));
            csv.append(line(row));
        }
        return csv.toString();
    }

    /** Quoted throughout, so that no separator of another country can split a formula off a name. */
    private static String line(List<String> cells) {
        return CSVFormat.EXCEL.builder().setQuoteMode(QuoteMode.ALL).get().format(cells.toArray()) + "\r\n";
    }
}
