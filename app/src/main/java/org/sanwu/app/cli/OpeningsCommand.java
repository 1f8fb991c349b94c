package org.sanwu.app.cli;

import org.sanwu.analysis.engine.search.SearchLimit;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.values.service.Appraisal;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.app.text.Text;
import org.sanwu.db.games.GameFilter;
import org.sanwu.db.games.GameIndex;
import org.sanwu.db.games.Opening;
import org.sanwu.db.games.Score;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "openings")
final class OpeningsCommand extends PositionCommand {
    private static final SearchLimit ESTIMATES = SearchLimit.ofNodes(400_000);

    @Option(names = "--among", paramLabel = "WORDS")
    String among = "";

    @Override
    int answer(Position at) {
        Opening opening = GameIndex.of(folder()).explore(at, GameFilter.of(among), monitor());
        if (tsv()) opening.moves().forEach(this::row);
        else explain(opening);
        return DONE;
    }

    private void row(Opening.Played played) {
        Score score = played.score();
        row(played.move(), score.games(), score.white(), score.drawn(), score.black());
    }

    private void explain(Opening opening) {
        out().println(Text.of("games.reached", opening.reached().games()));
        if (opening.moves().isEmpty()) return;
        Appraisal appraisal = appraise(opening.position());
        Columns columns = new Columns(2);
        columns.addHeadings(Text.of("games.openingHeadings"));
        for (Opening.Played played : opening.moves()) {
            Score score = played.score();
            String worth =
                    appraisal.worth(played.move()).map(Text.values()::ofMove).orElse("");
            columns.add(played.move(), worth, score.games(), score.white(), score.drawn(), score.black());
        }
        columns.print(out());
    }

    private Appraisal appraise(Position at) {
        Values values = values();
        Appraisal known = Appraisal.of(at, values);
        if (known.isExact()) return known;
        return known.refinedBy(Appraisal.of(values.analyse(at, ESTIMATES, Integer.MAX_VALUE, each -> {})));
    }
}
