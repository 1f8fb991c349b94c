package org.sanwu.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.sanwu.analysis.studies.games.PlayedGame;
import org.sanwu.analysis.studies.pgn.Tags;
import org.sanwu.app.text.GameCells;
import org.sanwu.app.text.Text;
import org.sanwu.db.games.GameColumn;
import org.sanwu.db.games.GameEntry;
import org.sanwu.db.games.GameFilter;
import org.sanwu.db.games.GameIndex;
import org.sanwu.db.games.GameList;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "games")
final class GamesCommand extends SanwuCommand {
    @Parameters(paramLabel = "WORD", descriptionKey = "words")
    List<String> words = new ArrayList<>();

    @Option(names = "--sort", paramLabel = "COLUMN")
    GameColumn sort = GameColumn.DATE;

    @Option(names = "--limit", paramLabel = "N")
    int limit = 1000;

    @Override
    int run() {
        CliFault.requireRange("--limit", limit, 0, Integer.MAX_VALUE);
        GameList list = GameIndex.of(folder())
                .find(GameFilter.of(String.join(" ", words)), sort, sort.descendsFirst(), limit, monitor());
        if (tsv()) list.first().forEach(this::row);
        else if (list.total() == 0) out().println(Text.of("games.noMatch"));
        else print(list.first());
        if (list.total() > list.first().size())
            tell(Text.of("games.firstOf", list.first().size(), list.total()));
        return DONE;
    }

    private void row(GameEntry entry) {
        PlayedGame game = entry.game();
        String result = game.result().map(Tags::score).orElse("*");
        row(game.white(), game.black(), result, game.moves(), game.event(), game.date(), game.rules(), entry.studyId());
    }

    private void print(List<GameEntry> entries) {
        Columns columns = new Columns(GameColumn.values().length);
        columns.add((Object[]) GameColumn.values());
        for (GameEntry entry : entries)
            columns.add(Stream.of(GameColumn.values())
                    .map(column -> oneLine(GameCells.cell(entry, column)))
                    .toArray());
        columns.print(out());
    }
}
