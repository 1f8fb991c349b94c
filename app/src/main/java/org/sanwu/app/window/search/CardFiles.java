package org.sanwu.app.window.search;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Tablebase;
import org.sanwu.analysis.work.AtomicFile;
import org.sanwu.analysis.work.Monitor;

/** Hits as files for other programs. */
final class CardFiles {
    private CardFiles() {}

    /** Writes CSV if the name ends so, and else one PGN study. */
    static void write(Path file, String title, List<Card> cards, Tablebase tables, Monitor monitor) {
        boolean csv = file.toString().toLowerCase(Locale.ROOT).endsWith(".csv");
        AtomicFile.write(file, csv ? csv(cards) : Pgn.write(Study.of(title, chapters(cards, tables, monitor))));
    }

    static List<Chapter> chapters(List<Card> cards, Tablebase tables, Monitor monitor) {
        List<Chapter> chapters = new ArrayList<>();
        for (Card card : cards) {
            monitor.throwIfCancelled();
            chapters.add(card.chapter(tables));
            monitor.progress((double) chapters.size() / cards.size());
        }
        return chapters;
    }

    /** It begins with a byte order mark, without which spreadsheets misread Chinese. */
    static String csv(List<Card> cards) {
        StringBuilder text = new StringBuilder("\uFEFFposition,table,result,plies,source,place,comment\r\n");
        for (Card card : cards) {
            Position position = card.position();
            text.append(String.join(
                            ",",
                            cell(position.toString()),
                            position.phase() == Phase.PLACE
                                    ? ""
                                    : Material.of(position).toString(),
                            card.value()
                                    .map(value -> value.outcome().toString())
                                    .orElse("unknown"),
                            card.value()
                                    .filter(value -> value.outcome() != Outcome.DRAW && value.isExact())
                                    .map(value -> Integer.toString(value.plies()))
                                    .orElse(""),
                            cell(card.origin()),
                            cell(card.place()),
                            cell(card.comment())))
                    .append("\r\n");
        }
        return text.toString();
    }

    /** A spreadsheet runs a cell that begins like a formula, even in quotes, unless an apostrophe comes first. */
    private static String cell(String text) {
        if (text.isEmpty()) return text;
        boolean formula = Typing.fold(text).matches("(?s)\\p{Cntrl}*[=+@-].*");
        return '"' + (formula ? "'" : "") + text.replace("\"", "\"\"") + '"';
    }
}
